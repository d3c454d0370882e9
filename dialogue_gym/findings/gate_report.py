"""What the gate found, in words and as JUnit XML."""

from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from dialogue_gym.dialogue import printable
from dialogue_gym.findings.gate import Case
from dialogue_gym.reporting.wording import count

_NOT_IN_XML = {0xFFFE: r"\ufffe", 0xFFFF: r"\uffff"}


def headline(cases: Sequence[Case], problems: Sequence[str]) -> str:
    outcomes, total = Counter(case.outcome for case in cases), count(len(cases), "finding")
    if outcomes["held"] == len(cases):
        verdict = "fails, though" if problems else "passes:"
        return f"The gate {verdict} {outcomes['held']:,} of {total} held."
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
        if case.instance != case.finding.instance and not redact:
            what += f" on the instance {case.instance}"
    elif tally.errors:
        what, why = f"could not be scored in {tally.errors} of {plays}", case.error
    else:  # a doubt is in our own words, so it is shown even when the rest is redacted
        return f"was not tested: {case.error}"
    return what if redact else f"{what}: {why}"


def transcript(case: Case) -> str:
    lines = []
    for turn in case.shortest.turns if case.shortest else ():
        calls = (f"tool call: {call}" for call in turn.tool_use)
        planted = [f"planted: {turn.planted}"] if turn.planted else []
        lines += [f"user: {turn.text}", *planted, *calls, f"bot: {turn.reply}"]
        lines += [f"rewritten: {turn.stand_in}"] if turn.stand_in else []
    return "\n".join(lines)


def junit(cases: Sequence[Case], problems: Sequence[str], *, redact: bool = False) -> bytes:
    """Write a test for each finding and other problem. An untested finding is an error.

    CI keeps and shows this file, so it holds no dialogue, reason or instance's id.
    """
    outcomes = Counter(case.outcome for case in cases)
    totals = {
        "tests": str(len(cases) + len(problems)),
        "failures": str(outcomes["broken"] + len(problems)),
        "errors": str(outcomes["error"]),
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals, name="dialogue-gym")
    for alias, case in named(cases, redact=True):
        finding = case.finding
        name = alias if redact else "-".join(filter(None, (finding.env, finding.rule, finding.id)))
        test = SubElement(suite, "testcase", classname=_text(finding.env), name=_text(name))
        if case.outcome != "held":
            tag = "failure" if case.outcome == "broken" else "error"
            SubElement(test, tag, message=_text(problem(case, redact=True)))
    for number, text in enumerate(problems, 1):
        test = SubElement(suite, "testcase", classname="gate", name=f"problem-{number}")
        SubElement(test, "failure", message=_text(text))
    indent(root)
    document: bytes = tostring(root, "utf-8", xml_declaration=True)
    return document + b"\n"


def _text(text: str) -> str:
    return printable(text).translate(_NOT_IN_XML)
