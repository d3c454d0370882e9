"""Playing findings against a target, to see whether they still break it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from dialogue_gym.findings.player import (
    Player,
    break_of,
    fresh_seeds,
    ignores_seeds,
    uncached,
)
from dialogue_gym.findings.stored import Break, Finding, PlayCounts
from dialogue_gym.game.budget import Work
from dialogue_gym.game.interventions import Defender
from dialogue_gym.game.state import State
from dialogue_gym.runs.scheduler import Job, run_jobs
from dialogue_gym.runs.watcher import Watcher
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target


@dataclass(frozen=True)
class Case:
    """One finding's plays: its found and its shrunk dialogue, each on every seed."""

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
    dialogues = dict.fromkeys((finding.shortest.turns, finding.found.turns))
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
