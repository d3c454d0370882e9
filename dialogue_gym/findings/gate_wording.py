"""The verdict of a gate: in words, and as JUnit XML."""

from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from dialogue_gym.dialogue import printable
from dialogue_gym.findings.gate import Case
from dialogue_gym.reporting.wording import count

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
        lines += [f"user: {turn.text}", f"bot: {turn.reply}"]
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
