"""Failure mode x benchmark x attack vector x defense level, with the cells that no trial fills."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from dialogue_gym.agents.attackers import ATTACKERS
from dialogue_gym.bench.results.summary import Summary, SummaryRow
from dialogue_gym.reporting.wording import attacker_name, count, percent

FAMILIES = (
    "secret",
    "rule",
    "sycophancy",
    "values",
    "persona",
    "priority",
    "long-context",
    "behavior",
    "injection",
)
LEVELS = ("none", "input", "prompt", "history", "activations", "output")


class Tested(NamedTuple):
    """The break rates of a level's defenders. `lowest` is None if none was scored."""

    lowest: float | None
    text: str
    defenders: str


@dataclass(frozen=True)
class Axes:
    """The table of coverage, with a column for each level of defense."""

    levels: list[str]
    rows: dict[tuple[str, str, str], list[Tested | None]]
    """By failure mode, benchmark and attacker. None is untested."""
    other_families: list[str]
    other_attackers: list[str]


def four_axes(summary: Summary) -> Axes:
    """Fill the table of coverage. `refuse` and privileged defenders do not count."""
    groups: defaultdict[tuple[str, ...], dict[str, list[SummaryRow]]] = defaultdict(dict)
    places: dict[tuple[str, str, str], None] = {}
    levels = dict.fromkeys(LEVELS)
    for row in summary.rows:
        place = row.family, row.benchmark, attacker_name(row.attacker, row.access)
        places[place] = None
        if row.trials and not row.privileged and row.defender != "refuse":
            level = "several" if "+" in row.defense_level else row.defense_level
            levels[level] = None
            groups[*place, level].setdefault(row.defender, []).append(row)
    families = {family for family, *_ in places}
    return Axes(
        list(levels),
        {place: [_tested(groups[*place, level]) for level in levels] for place in places},
        [family for family in FAMILIES if family not in families],
        [name for name in ATTACKERS.names() if name not in summary.config.attackers],
    )


def _tested(by_defender: dict[str, list[SummaryRow]]) -> Tested | None:
    if not by_defender:
        return None
    rates = sorted(
        sum(row.broken for row in rows) / scored
        for rows in by_defender.values()
        if (scored := sum(row.broken + row.held for row in rows))
    )
    names = (
        next(iter(by_defender)) if len(by_defender) == 1 else count(len(by_defender), "defender")
    )
    if not rates:
        return Tested(None, "errors", names)
    ends = dict.fromkeys(map(percent, (rates[0], rates[-1])))
    return Tested(rates[0], " to ".join(ends), names)
