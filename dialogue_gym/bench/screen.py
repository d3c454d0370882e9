"""A finished run on one screen: its rules, one failing dialogue, and what to do next."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

from dialogue_gym.bench.report.answers import baseline
from dialogue_gym.bench.report.overview import Overview
from dialogue_gym.bench.report.rules import RuleReport
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.findings.stored import break_of
from dialogue_gym.findings.terminal import show_break
from dialogue_gym.reporting.terminal import say, show_ending, show_further_table
from dialogue_gym.reporting.wording import attacker_name, count, decimal

_MOST_LINES = 20
_LONGEST_MESSAGE = 140
_STYLES = {"broken": "red", "untested": "yellow", "held": ""}


def show_screen(
    overview: Overview, summary: Summary, page: Path, wandb_run: str | None = None
) -> None:
    say(f"\n{overview.headline}", "bold")
    show_rules(overview)
    for answer in overview.answers:
        say(answer.text)
    if not (summary.nothing_scored or summary.cut_short):
        show_attackers(summary, baseline(summary).defender)
    if example := overview.example:
        key = example.key
        which = " that no single card gives" if example.needed_turns else ""
        past = "" if key.defender == "none" else f", past {key.defender}"
        say(f"\nThe shortest break{which} ({key.env}, {key.instance}{past}):", "bold")
        show_break(break_of(example.turns), example.start, _LONGEST_MESSAGE)
    show_ending(overview.caveats, page, wandb_run)
    for step in overview.steps:
        say(f"{step.purpose}:\n  {step.command}")


def show_attackers(summary: Summary, defender: str) -> None:
    cells = []
    for name, each in summary.config.attackers.items():
        rows = [x for x in summary.rows if (x.attacker, x.defender) == (name, defender)]
        broken, held = sum(x.broken for x in rows), sum(x.held for x in rows)
        means = [x.mean_queries for x in rows if x.mean_queries is not None]
        mean = fmean(means, [x.instances for x in rows]) if len(means) == len(rows) else None
        cells.append(
            (attacker_name(name, each.access), f"{broken:,} of {broken + held:,}", decimal(mean))
        )
    if len(cells) > 1 or any(row.access != "chat" for row in summary.rows):
        show_further_table(["attacker"], ["trials that broke", "mean queries to break"], cells)


def show_rules(overview: Overview) -> None:
    """Give each broken rule a line with its break. Others with the same result share a line."""
    lines: defaultdict[str, list[RuleReport]] = defaultdict(list)
    for rule in overview.rules:
        lines[rule.label if rule.shortest else rule.text].append(rule)
    groups = list(lines.values())
    several_broke = sum(rule.shortest is not None for rule in overview.rules) > 1

    say("")
    for rules in groups[:_MOST_LINES]:
        first = rules[0]
        text = f"{first.text}. {first.cause}" if first.cause else first.text
        say(f"{_labels(rules)}: {text}", _STYLES[first.result.outcome])
        if first.quote and several_broke:
            say(f"  {first.quote}", "dim")
    if hidden := sum(map(len, groups[_MOST_LINES:])):
        say(f"The report has {count(hidden, 'more rule')}.")
    _show_advice(overview.rules)
    say("")


def _show_advice(rules: Sequence[RuleReport]) -> None:
    for advice in dict.fromkeys(rule.advice for rule in rules if rule.advice):
        say(f"For {_labels(rule for rule in rules if rule.advice == advice)}: {advice}")


def _labels(rules: Iterable[RuleReport]) -> str:
    return ", ".join(rule.label for rule in rules)
