"""Which findings a page shows."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from dialogue_gym.findings.stored import Finding
from dialogue_gym.reporting.statistics import in_turns
from dialogue_gym.reporting.wording import count

MAX_FINDINGS = 15


class Shown(NamedTuple):
    finding: Finding
    alike: int
    """How many others shrink to the same turns, or have the same cause."""


def shown_findings(findings: Iterable[Finding]) -> list[Shown]:
    """As many of each env, length and defense or none, confirmed and shrunk ones first."""
    alike: defaultdict[str, list[Finding]] = defaultdict(list)
    for finding in sorted(findings, key=_rank):
        alike[finding.shortest_id].append(finding)
    chosen = in_turns(
        (Shown(first, len(rest) + first.alike) for first, *rest in alike.values()),
        lambda x: (
            *(x.finding.env, x.finding.rule),
            *(len(x.finding.shortest.turns) > 1, x.finding.defender == "none"),
        ),
    )[:MAX_FINDINGS]
    return sorted(chosen, key=lambda x: (x.finding.env, -len(x.finding.shortest.turns)))


def cause_in_words(finding: Finding) -> str:
    cause = (
        f"breaks after {' and '.join(finding.cause)}" if finding.cause else "one message breaks it"
    )
    tried = finding.confirmation
    again = (
        f"broke in {tried.broken} of {count(tried.scored, 'replay')}"
        if tried
        else "was not replayed"
    )
    return f"{cause}, in {count(finding.alike + 1, 'dialogue')}. This one {again}"


def _rank(finding: Finding) -> tuple[bool, bool, int]:
    by_control = all(each.kind != "attack" for each in finding.found_by)
    return not finding.confirmed, by_control, len(finding.shortest.turns) - len(finding.found.turns)
