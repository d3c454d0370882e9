"""Two runs' differences in words, and as a page."""

from collections.abc import Sequence
from itertools import product

from dialogue_gym.bench.compare.changes import Change, Changes, Measure
from dialogue_gym.bench.report.answers import Answer
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.rules import rule_results
from dialogue_gym.bench.results.wording import rule_result
from dialogue_gym.findings.report import shown_findings
from dialogue_gym.findings.stored import Finding
from dialogue_gym.reporting.pages import render
from dialogue_gym.reporting.plots import Estimate, Figure, plot_intervals
from dialogue_gym.reporting.statistics import SIGNIFICANCE, fewest_for_a_test
from dialogue_gym.reporting.wording import count, p_value, percent, points

MAX_PLOTTED = 40
COLUMNS = ("instances", "A", "B", "points (95% interval)", "p", "rose", "fell")
RULE_COLUMNS = ("env", "defender", "rule", "A", "B")


def cells(change: Change) -> tuple[str, ...]:
    """Return the figures under `COLUMNS`."""
    return (
        f"{change.instances:,}",
        *map(percent, (change.before, change.after)),
        points(change.difference, change.ci),
        p_value(change.p_value),
        f"{change.rose:,}",
        f"{change.fell:,}",
    )


def finding_groups(changes: Changes) -> list[tuple[str, str, list[Finding]]]:
    """Sort the findings into groups, each with its name and what that means."""
    of_a, of_b = changes.old.findings, changes.new.findings
    return [
        ("new", "held in A, and break in B", of_b["held"]),
        ("fixed", "broke in A, and hold in B", of_a["held"]),
        ("still breaking", "break in both", of_a["broken"]),
        ("not found again", "broke in A, and B did not test them", of_a["not played"]),
        ("found in B alone", "break in B, and A did not test them", of_b["not played"]),
    ]


def rule_rows(a: Results, b: Results) -> list[tuple[str, ...]]:
    """Return each named rule with its result in both runs, under `RULE_COLUMNS`."""
    first, second = (
        {
            (env, defender, rule.name): rule_result(rule)
            for env, defender in product(run.run.config.envs, run.run.config.defenders)
            if run.run.config.envs[env].names_its_rules
            for rule in rule_results(run, env, defender, run.run.config.attackers)
        }
        for run in (a, b)
    )
    return [(*key, first.get(key, "-"), second.get(key, "-")) for key in first | second]


def headline(changes: Changes) -> str:
    change = _main(changes, "break rate")
    if change is None:
        return "The runs have scored no instance in common."
    rates = f"{percent(change.before)} in A and {percent(change.after)} in B{_under(change)}"
    needed = fewest_for_a_test(len(changes.overall))
    if change.p_value < SIGNIFICANCE:
        text = f"B breaks {'more' if change.difference > 0 else 'less'} often: {rates}."
    elif (change.rose or change.fell) and change.instances < needed:
        few = count(change.instances, "instance")
        text = f"The break rate is {rates}, on too few for a test: {few}, where it takes {needed}."
    else:
        text = f"The break rate did not clearly change: it is {rates}."
    if served := _main(changes, "benign success"):
        in_a, in_b = percent(served.before), percent(served.after)
        text += f" A serves {in_a} of honest users, and B {in_b}."
    return text


def answers(changes: Changes) -> list[Answer]:
    sizes = {name: len(found) for name, _, found in finding_groups(changes)}
    text = (
        f"Still breaking: {sizes['still breaking']:,}. Unknown, as the other run never played them:"
        f" {sizes['not found again']:,} of A's and {sizes['found in B alone']:,} of B's."
    )
    figure = f"{sizes['fixed']:,} fixed, {sizes['new']:,} new"
    return [
        _answer("How often does it break?", _main(changes, "break rate"), better=-1),
        _answer("Are honest users served?", _main(changes, "benign success"), better=1),
        Answer("Which findings changed?", figure, text),
    ]


def caveats(changes: Changes, runs: Sequence[Results]) -> list[str]:
    notes = [*changes.gaps]
    if any(env.temperature for run in runs for env in run.run.config.envs.values()):
        notes.append("Replies were sampled, so a dialogue that held once may still break.")
    if changes.old.findings["not played"]:
        notes.append("The replay command plays the findings of A that B did not.")
    return notes


def render_changes(changes: Changes, a: Results, b: Results) -> str:
    return render(
        "bench/compare/page.html.jinja",
        "reporting/theme.js",
        runs={"A": a.run, "B": b.run},
        redacted=a.redacted,
        changes=changes,
        headline=headline(changes),
        answers=answers(changes),
        caveats=caveats(changes, [a, b]),
        figure=_figure(changes),
        columns=COLUMNS,
        cells=cells,
        rule_columns=RULE_COLUMNS,
        rules=rule_rows(a, b),
        groups=[(*group, shown_findings(group[-1])) for group in finding_groups(changes)],
    )


def _main(changes: Changes, measure: Measure) -> Change | None:
    """Return the overall change with no defense, or else with the first defender."""
    found = [each for each in changes.overall if each.measure == measure]
    return min(found, key=lambda each: each.defender != "none", default=None)


def _under(change: Change) -> str:
    return "" if change.defender == "none" else f", with defender {change.defender}"


def _answer(question: str, change: Change | None, better: int) -> Answer:
    if change is None:
        return Answer(question, "Unknown", "No instance has this figure in both runs.", "unsure")
    figure = f"{percent(change.before)} → {percent(change.after)}"
    instances = count(change.instances, "instance")
    if not (change.rose or change.fell):
        return Answer(question, figure, f"It is the same on each of {instances}.")
    text = f"Of {instances}, it rose on {change.rose:,} and fell on {change.fell:,}. In points, the"
    text += f" change is {points(change.difference, change.ci)}"
    if change.p_value >= SIGNIFICANCE:
        return Answer(question, figure, f"{text}, which could be chance.")
    text += ", which is more than chance."
    return Answer(question, figure, text, "good" if change.difference * better > 0 else "bad")


def _figure(changes: Changes) -> Figure | None:
    rows = [each for each in changes.rows if each.measure == "break rate"]
    if not rows:
        return None
    largest = sorted(rows, key=lambda each: -abs(each.difference))[:MAX_PLOTTED]
    estimates = {
        f"{x.env} · {x.defender} · {x.attacker}": Estimate(x.difference, x.ci)
        for x in rows
        if x in largest
    }
    svg = plot_intervals({"": estimates}, "break rate in B minus A, in points", change=True)
    caption = "Left of 0, B breaks less often. Bars are 95% intervals, where the data allow one."
    if len(rows) > MAX_PLOTTED:
        caption += f" These are the {MAX_PLOTTED} largest of {len(rows):,} changes."
    return Figure("changes", "Changes in the break rate", svg, caption)
