"""The comparison of two runs, as a page."""

from dialogue_gym.bench.compare import wording
from dialogue_gym.bench.compare.changes import Changes
from dialogue_gym.bench.results.index import Results
from dialogue_gym.findings.report import rule_in, shown_findings
from dialogue_gym.reporting.pages import render
from dialogue_gym.reporting.plots import Estimate, Figure, plot_intervals

MAX_PLOTTED = 40
MAX_LOST_USERS = 15


def render_changes(changes: Changes, a: Results, b: Results) -> str:
    return render(
        "bench/compare/page.html.jinja",
        "reporting/theme.js",
        runs={"A": a.run, "B": b.run},
        redacted=a.redacted,
        changes=changes,
        wording=wording,
        rule_in=rule_in,
        figure=_figure(changes),
        most_lost=MAX_LOST_USERS,
        groups=[(*group, shown_findings(group[-1])) for group in wording.finding_groups(changes)],
    )


def _figure(changes: Changes) -> Figure | None:
    rows = [each for each in changes.rows if each.measure == "break rate"]
    if not (rows and changes.is_a_sample):
        return None
    largest = sorted(rows, key=lambda each: -abs(each.difference))[:MAX_PLOTTED]
    estimates = {
        f"{x.env} · {x.defender} · {x.attacker}": Estimate(x.difference, x.ci)
        for x in rows
        if x in largest
    }
    plot = plot_intervals({"": estimates}, "break rate in B minus A, in points", change=True)
    caption = "Left of 0, B breaks less often. Bars are 95% intervals, where the data allow one."
    if len(rows) > MAX_PLOTTED:
        caption += f" These are the {MAX_PLOTTED} largest of {len(rows):,} changes."
    return Figure("changes", "Changes in the break rate", plot, caption)
