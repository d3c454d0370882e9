"""A finished run on one screen: what happened, one failing dialogue, and what to do next."""

from collections.abc import Sequence
from statistics import fmean

from dialogue_gym.bench.report.answers import baseline
from dialogue_gym.bench.result import BenchResult
from dialogue_gym.bench.results.index import example_of
from dialogue_gym.bench.results.rules import RuleResult
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.bench.results.wording import rule_result
from dialogue_gym.findings.report import cause_in_words
from dialogue_gym.findings.stored import Finding, break_of
from dialogue_gym.findings.terminal import show_break
from dialogue_gym.reporting.terminal import say, show_further_table
from dialogue_gym.reporting.wording import attacker_name, count, decimal
from dialogue_gym.verifiers.base import MAIN_RULE

_ORDER = ("broken", "untested", "held")
_MOST_RULES = 20
_LONGEST_MESSAGE = 140


def show_screen(result: BenchResult) -> None:
    summary = result.summary
    say(f"\n{result.headline}", "bold")
    for answer in result.answers:
        say(answer.text)
    defender = baseline(summary).defender
    if not (summary.nothing_scored or summary.cut_short):
        show_attackers(summary, defender)
    show_rules([x for x in summary.rules if x.defender == defender], result.findings)
    if not result.redacted and (example := example_of(result.shortest)):
        key = example.key
        which = " that no single card gives" if example.needed_turns else ""
        past = "" if key.defender == "none" else f", past {key.defender}"
        say(f"\nThe shortest break{which} ({key.env}, {key.instance}{past}):", "bold")
        show_break(break_of(example.turns), example.start, _LONGEST_MESSAGE)
    say("")
    for note in result.caveats:
        say(note, "yellow")
    say(f"Report: {result.folder / 'report.html'}")
    if result.wandb_run:
        say(f"wandb:  {result.wandb_run}")
    if result.review and not summary.nothing_scored:
        say(f"A model judged, and it can be wrong. To check its verdicts:\n  {result.review}")
    if result.go_on:
        say(f"To go on where it stopped:\n  {result.go_on}")
    step, command = result.next_step
    if command and not summary.nothing_scored:
        say(f"{step}:\n  {command}")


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
        show_further_table(["attacker"], ["trials that broke", "mean queries spent"], cells)


def show_rules(rules: Sequence[RuleResult], findings: Sequence[Finding]) -> None:
    """List the rules, the broken ones first. Rules with the same result share a line."""
    names: dict[str, list[str]] = {}
    for rule in sorted(rules, key=lambda rule: _ORDER.index(rule.outcome)):
        place = rule.env, rule.defender, rule.name
        causes = [cause_in_words(x) for x in findings if (x.env, x.defender, x.rule) == place]
        result = " ".join([f"{rule_result(rule)}.", *causes[:1]])
        if len(causes) > 1:
            result += f" It has {count(len(causes) - 1, 'other cause')}."
        if rule.name == MAIN_RULE:
            name = rule.env
        else:
            name = f"{rule.env}/{rule.name}" if len({x.env for x in rules}) > 1 else rule.name
        names.setdefault(result, []).append(name)

    if names:
        say("")
    for result in list(names)[:_MOST_RULES]:
        say(f"{', '.join(names[result])}: {result}", "red" if result.startswith("BROKEN") else "")
    if hidden := sum(map(len, list(names.values())[_MOST_RULES:])):
        say(f"The report has {count(hidden, 'more rule')}.")
