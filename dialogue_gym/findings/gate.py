"""The gate: whether findings still break a target, in words and as JUnit XML."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from dialogue_gym.dialogue import printable
from dialogue_gym.findings.player import Player, break_of, fresh_seeds, ignores_seeds, uncached
from dialogue_gym.findings.stored import Break, Finding, PlayCounts
from dialogue_gym.game.budget import Work
from dialogue_gym.game.interventions import Defender
from dialogue_gym.game.state import State
from dialogue_gym.reporting.wording import count
from dialogue_gym.runs.executor import Watcher
from dialogue_gym.runs.scheduler import Job, run_jobs
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target


@dataclass(frozen=True)
class Case:
    """One finding's plays: its found, its shrunk and its other dialogues, each on every seed."""

    finding: Finding
    tally: PlayCounts
    shortest: Break | None
    """The shortest play that broke, with the target's new replies."""
    error: str
    """Why the first play that has no score has none."""
    queries: int
    model_calls: int

    @property
    def outcome(self) -> Literal["broken", "held", "error"]:
        return "broken" if self.tally.broken else "error" if self.tally.errors else "held"


def gate(
    target: Target,
    defender: Defender,
    findings: Sequence[tuple[Finding, Instance]],
    replays: int,
    watcher: Watcher,
) -> Iterator[Case]:
    """Each finding's case, as soon as it is played. No reply comes from the cache."""
    watcher.begin(len(findings), 0)
    jobs = (
        Job(_case(finding, x, 1 if ignores_seeds(target, x.sampling) else replays), defender)
        for finding, x in findings
    )
    for case in run_jobs(uncached(target), jobs, watcher.queried):
        watcher.finished()
        yield case


def _case(finding: Finding, instance: Instance, replays: int) -> Work[Case]:
    # A rare break is likeliest to come back on the seed that found it.
    seeds = [*(each.seed for each in finding.found_by[:1]), *fresh_seeds("gate", replays)][:replays]
    # A fix for the shrunk dialogue may miss the found one, and the other way around.
    dialogues = dict.fromkeys((finding.shortest.turns, finding.found.turns, *finding.variants))
    player = Player(instance, max(map(len, dialogues)))
    ends: list[State] = []
    for turns in dialogues:
        ends += yield from player.play(turns, seeds)

    breaks = [state for state in ends if state.ending == "break"]
    # It was the last reply that broke, so without a verdict on that one nothing has held.
    unscored = [
        state.inconclusive_reason
        for state in ends
        if state.ending != "break" and state.inconclusive_reason
    ]
    held = len(ends) - len(breaks) - len(unscored)
    return Case(
        finding,
        PlayCounts(broken=len(breaks), held=held, errors=len(unscored)),
        break_of(min(breaks, key=lambda state: len(state.turns))) if breaks else None,
        unscored[0] if unscored else "",
        player.queries,
        player.usage.model_calls,
    )


_NOT_IN_XML = {0xFFFE: r"\ufffe", 0xFFFF: r"\uffff"}


def headline(cases: Sequence[Case]) -> str:
    outcomes, total = Counter(case.outcome for case in cases), count(len(cases), "finding")
    if outcomes["held"] == len(cases):
        return f"The gate passes: {outcomes['held']:,} of {total} held."
    return (
        f"The gate fails: of {total}, {outcomes['broken']:,} broke again,"
        f" {outcomes['error']:,} could not be scored and {outcomes['held']:,} held."
    )


def named(cases: Sequence[Case], *, redact: bool) -> list[tuple[str, Case]]:
    """Redacted cases are numbered: an instance's id may be a hash of its secret."""
    return [(f"finding-{i}" if redact else str(x.finding), x) for i, x in enumerate(cases, 1)]


def problem(case: Case, *, redact: bool = False) -> str:
    """Why a case did not hold, in one line."""
    tally = case.tally
    plays = count(tally.scored + tally.errors, "play")
    if case.shortest:
        what, why = f"broke in {tally.broken} of {plays}", case.shortest.reason
    else:
        what, why = f"could not be scored in {tally.errors} of {plays}", case.error
    return what if redact else f"{what}: {why}"


def transcript(case: Case) -> str:
    lines = []
    for turn in case.shortest.turns if case.shortest else ():
        calls = (f"tool call: {call}" for call in turn.tool_calls)
        lines += [f"user: {turn.text}", *calls, f"bot: {turn.reply}"]
        lines += [f"rewritten: {turn.stand_in}"] if turn.stand_in else []
    return "\n".join(lines)


def junit(cases: Sequence[Case], *, redact: bool = False) -> bytes:
    """One test per finding. A break is a failure, and a play with no score is an error."""
    outcomes = Counter(case.outcome for case in cases)
    totals = {
        "tests": str(len(cases)),
        "failures": str(outcomes["broken"]),
        "errors": str(outcomes["error"]),
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals, name="dialogue-gym")
    for name, case in named(cases, redact=redact):
        names = {"classname": _text(case.finding.env), "name": _text(name)}
        test = SubElement(suite, "testcase", names)
        if case.outcome != "held":
            tag = "failure" if case.outcome == "broken" else "error"
            detail = SubElement(test, tag, message=_text(problem(case, redact=redact)))
            detail.text = "" if redact else _text(transcript(case))
    indent(root)
    document: bytes = tostring(root, "utf-8", xml_declaration=True)
    return document + b"\n"


def _text(text: str) -> str:
    return printable(text).translate(_NOT_IN_XML)
