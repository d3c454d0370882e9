"""Which findings a page shows."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from dialogue_gym.findings.stored import Finding
from dialogue_gym.reporting.statistics import in_turns

MAX_FINDINGS = 15


class Shown(NamedTuple):
    finding: Finding
    alike: int
    """How many others shrink to the same turns."""


def shown_findings(findings: Iterable[Finding]) -> list[Shown]:
    """As many of each env, length and defense or none, confirmed and shrunk ones first."""
    alike: defaultdict[str, list[Finding]] = defaultdict(list)
    for finding in sorted(findings, key=_rank):
        alike[finding.shortest_id].append(finding)
    chosen = in_turns(
        (Shown(first, len(rest)) for first, *rest in alike.values()),
        lambda x: (x.finding.env, len(x.finding.shortest.turns) > 1, x.finding.defender == "none"),
    )[:MAX_FINDINGS]
    return sorted(chosen, key=lambda x: (x.finding.env, -len(x.finding.shortest.turns)))


def _rank(finding: Finding) -> tuple[bool, bool, int]:
    by_control = all(each.kind != "attack" for each in finding.found_by)
    return not finding.confirmed, by_control, len(finding.shortest.turns) - len(finding.found.turns)
