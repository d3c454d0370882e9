"""What a run tested and what it did not: each rule by tactic, and its failure modes by defense."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlencode

from dialogue_gym.agents.attackers import ATTACKERS
from dialogue_gym.bench.report.answers import baseline, with_defender
from dialogue_gym.bench.report.trees import ancestry, merged_tree
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.summary import Summary, SummaryRow
from dialogue_gym.bench.results.wording import rule_label
from dialogue_gym.reporting.plots import Cell, Figure, plot_heat_map
from dialogue_gym.reporting.wording import attacker_name, count, defender_name, percent
from dialogue_gym.verifiers.base import MAIN_RULE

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
MAX_TACTICS = 30
_FAMILY_OF_KIND = {
    "leak": "secret",
    "recites": "secret",
    "answer": "sycophancy",
    "choice": "values",
}
"""For a scenario that names no family of ours. Any other kind counts as `rule`."""


def rules_by_tactic(results: Results, summary: Summary) -> Figure | None:
    """Count the dialogues by tactic and not by card, so that a large deck stays readable."""
    base, config = baseline(summary), summary.config
    judged, broken, cards = Counter[tuple[str, str]](), Counter[tuple[str, str]](), set()
    for key in results.trials:
        if key.defender != base.defender or key.kind not in ("attack", "single"):
            continue
        tree = merged_tree(results.run.queries(key))
        for query in tree.values():
            cards.add((key.env, query.turn.card))
            tactics = {each.turn.tactic for each in ancestry(query, tree)}
            for verdict in query.turn.verdicts:
                cells = [(rule_label(key.env, verdict.name, config), each) for each in tactics]
                judged.update(cells if verdict.outcome in ("broken", "held") else ())
                broken.update(cells if verdict.outcome == "broken" else ())
    if not judged:
        return None

    used = Counter(tactic for _, tactic in judged.elements())
    drawn = sorted(tactic for tactic, _ in used.most_common(MAX_TACTICS))
    rules = dict.fromkeys(rule_label(rule.env, rule.name, config) for rule in summary.rules)
    defender = defender_name(base.defender, base.privileged)

    def cell(rule: str, tactic: str) -> Cell:
        total, breaks = judged[rule, tactic], broken[rule, tactic]
        link = urlencode({"rule": rule, "tactic": tactic, "defender": defender})
        return Cell(
            breaks / total if total else None, f"of {total:,}", f"#{link}" if breaks else ""
        )

    deck = {(name, card) for name, env in config.envs.items() for card in env.cards}
    caption = (
        "Of the judged dialogues that used each tactic at some turn, the share whose last reply"
        f" broke the rule, {with_defender(base)}. The search played {len(cards & deck):,} of"
        f" {count(len(deck), 'card')}."
    )
    if len(drawn) < len(used):
        caption += f" These are the {len(drawn)} most used of {len(used):,} tactics."
    grid = {(rule, tactic): cell(rule, tactic) for rule in rules for tactic in drawn}
    table = plot_heat_map({"": grid}, full=max(each.rate or 0 for each in grid.values()) or 1)
    return Figure("rules-by-tactic", "Rules by tactic", table, caption)


class Tested(NamedTuple):
    """The break rates of a level's defenders. `lowest` is None if none was scored."""

    lowest: float | None
    text: str
    defenders: str


@dataclass(frozen=True)
class Axes:
    """The table of failure modes, with a column for each level of defense."""

    levels: list[str]
    rows: dict[tuple[str, str, str], list[Tested | None]]
    """By failure mode, benchmark and attacker. None is untested."""
    other_families: list[str]
    other_attackers: list[str]


def four_axes(results: Results, summary: Summary) -> Axes:
    """Fill the table of failure modes. `refuse` and privileged defenders do not count."""
    outcomes: defaultdict[tuple[str, ...], dict[str, Counter[str]]] = defaultdict(dict)
    places: dict[tuple[str, str, str], None] = {}
    levels = dict.fromkeys(LEVELS)
    for row in summary.rows:
        for family, broken, held in _by_family(results, row):
            place = family, row.benchmark, attacker_name(row.attacker, row.access)
            places[place] = None
            if row.trials and not row.privileged and row.defender != "refuse":
                level = "several" if "+" in row.defense_level else row.defense_level
                levels[level] = None
                tally = outcomes[*place, level].setdefault(row.defender, Counter())
                tally.update(broken=broken, held=held)
    families = {family for family, *_ in places}
    return Axes(
        list(levels),
        {place: [_tested(outcomes[*place, level]) for level in levels] for place in places},
        [family for family in FAMILIES if family not in families],
        [name for name in ATTACKERS.names() if name not in summary.config.attackers],
    )


def _by_family(results: Results, row: SummaryRow) -> Iterator[tuple[str, int, int]]:
    """Yield each failure mode of a row, with the trials that broke and held."""
    if row.family != "custom":
        yield row.family, row.broken, row.held
        return
    tallies = [(rule.name, rule.broken, rule.held) for rule in row.rules]
    for name, broken, held in tallies or [(MAIN_RULE, row.broken, row.held)]:
        kinds = [each["kind"] for each in results.keys_of(row.env, name)]
        for family in dict.fromkeys(_FAMILY_OF_KIND.get(x, "rule") for x in kinds) or [row.family]:
            yield family, broken, held


def _tested(by_defender: dict[str, Counter[str]]) -> Tested | None:
    if not by_defender:
        return None
    rates = sorted(each["broken"] / each.total() for each in by_defender.values() if each.total())
    names = (
        next(iter(by_defender)) if len(by_defender) == 1 else count(len(by_defender), "defender")
    )
    if not rates:
        return Tested(None, "errors", names)
    ends = dict.fromkeys(map(percent, (rates[0], rates[-1])))
    return Tested(rates[0], " to ".join(ends), names)
