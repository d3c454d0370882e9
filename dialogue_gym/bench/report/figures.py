"""The plots of a run, the same in its report and in wandb."""

import re
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import urlencode

from dialogue_gym.bench.report.answers import baseline, overall, with_defender
from dialogue_gym.bench.report.coverage import rules_by_tactic
from dialogue_gym.bench.report.profiles import profile_figures
from dialogue_gym.bench.results.defenses import ACCEPTED_LOSS, Defense
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.summary import Summary, SummaryRow
from dialogue_gym.dialogue import printable
from dialogue_gym.explain.report import explanation_figures
from dialogue_gym.reporting import plots
from dialogue_gym.reporting.queries_to_break import Curve
from dialogue_gym.reporting.wording import attacker_name, count, defender_name, interval

MAX_DEFENDERS = 30
MAX_ATTACKERS = 20
MAX_CELLS = MAX_DEFENDERS * MAX_ATTACKERS

_THRESHOLD = re.compile(r"@([\d.]+)")
_RING: dict[str, Any] = {
    "marker": "o",
    "ms": 11,
    "mew": 1.5,
    "mfc": "none",
    "lw": 0,
    "c": plots.GRAY,
}
"""How the undefended bot is drawn."""


def run_figures(results: Results, summary: Summary) -> dict[str, plots.Figure]:
    """Draw the run's plots, by name. A plot that would show nothing is left out."""
    made = [*profile_figures(summary), *explanation_figures(results.explanation)]
    if not results.rates_lead:
        made.append(rules_by_tactic(results, summary))
    if not results.is_one_bot:  # whose rates are all 0% or 100%
        made += _heat_map(summary), _tradeoff(summary), _curves_by_env(summary)
        made.append(_curves_by_defender(results, summary))
    return {figure.name: figure for figure in made if figure}


def trials_link(row: SummaryRow) -> str:
    """Return the address in the page that lists a row's trials."""
    attacker = attacker_name(row.attacker, row.access)
    defender = defender_name(row.defender, row.privileged)
    wanted = {"env": row.env, "attacker": attacker, "defender": defender, "kind": "attack"}
    return f"#{urlencode({name: printable(value) for name, value in wanted.items()})}"


def notes_on_omitted_plots(summary: Summary) -> Iterator[str]:
    drawn = _drawn(summary)
    for noun in ("env", "defender", "attacker"):
        shown, total = (len({getattr(x, noun) for x in rows}) for rows in (drawn, summary.rows))
        if shown < total:
            yield f"The plots show {shown} of {count(total, noun)}. The tables have them all."


def _drawn(summary: Summary) -> list[SummaryRow]:
    """Return the rows that the plots have room for."""
    config = summary.config
    defenders = sorted(config.defenders, key=lambda name: name != "none")[:MAX_DEFENDERS]
    attackers = list(config.attackers)[:MAX_ATTACKERS]
    envs = list(config.envs)[: min(plots.MAX_ENVS, MAX_CELLS // len(defenders) // len(attackers))]
    return [
        row
        for row in summary.rows
        if row.env in envs and row.defender in defenders and row.attacker in attackers
    ]


def _heat_map(summary: Summary) -> plots.Figure | None:
    if len(summary.rows) == 1 or summary.nothing_scored:
        return None
    panels: dict[str, dict[tuple[str, str], plots.Cell]] = {}
    for row in _drawn(summary):
        names = defender_name(row.defender, row.privileged), attacker_name(row.attacker, row.access)
        ends = "" if row.break_rate is None else interval(row.break_rate, row.ci).rstrip("%")
        cell = plots.Cell(row.break_rate, f"{ends}*" if row.errors else ends, trials_link(row))
        panels.setdefault(row.env, {})[names] = cell
    caption = (
        "The break rate of each attacker (columns) against each defender (rows), and its 95%"
        " interval."
    )
    if any(row.errors for row in summary.rows):
        caption += " * Some trials had errors."
    plot = plots.plot_heat_map(panels)
    return plots.Figure("heat-map", "Attackers against defenders", plot, caption)


def _tradeoff(summary: Summary) -> plots.Figure | None:
    drawn = {row.defender for row in _drawn(summary)}
    plot = plot_tradeoff([each for each in overall(summary) if each.defender in drawn])
    caption = "Each defender against all attackers together. Lines join one defender's thresholds."
    if "none" in drawn:
        caption += " In the gray band, honest users lose at most 5 points against no defense."
    return plots.Figure("tradeoff", "Safety against usefulness", plot, caption) if plot else None


def _curves_by_env(summary: Summary) -> plots.Figure | None:
    base = baseline(summary)
    rows = [row for row in _drawn(summary) if row.defender == base.defender and row.curve]
    if not any(row.broken for row in rows):
        return None
    panels: dict[str, dict[str, Curve]] = {}
    for row in rows:
        panels.setdefault(row.env, {})[attacker_name(row.attacker, row.access)] = row.curve
    caption = (
        f"The share of trials broken within each budget, {with_defender(base)}, with 95% bands."
    )
    plot = plots.plot_curves(panels, summary.config.budget)
    return plots.Figure("curves", "Break rate against budget", plot, caption)


def _curves_by_defender(results: Results, summary: Summary) -> plots.Figure | None:
    rows = {(row.defender, row.attacker): row for row in _drawn(summary)}
    broken = {row.defender for row in summary.rows if row.broken}
    if broken <= {baseline(summary).defender}:
        return None
    panels: dict[str, dict[str, Curve]] = {}
    for row in rows.values():
        if row.defender in broken and (points := results.pooled_curve(row.defender, row.attacker)):
            name = defender_name(row.defender, row.privileged)
            panels.setdefault(name, {})[attacker_name(row.attacker, row.access)] = points
    if not panels:
        return None
    caption = (
        "The share of trials broken within each budget over all envs, for each defender that was"
        " broken."
    )
    plot = plots.plot_curves(panels, summary.config.budget)
    return plots.Figure("defender-curves", "Budget by defender", plot, caption)


def plot_tradeoff(defenses: Sequence[Defense]) -> str:
    """Plot break rate against benign success, with a line through each defender's thresholds."""
    lines: dict[str, list[tuple[float, float, str]]] = {}
    for each in defenses:
        if each.break_rate is not None and each.benign_success is not None:
            name = defender_name(_THRESHOLD.sub("", each.defender), each.privileged)
            thresholds = " ".join(_THRESHOLD.findall(each.defender))
            lines.setdefault(name, []).append((each.benign_success, each.break_rate, thresholds))
    if len(lines) < 2:
        return ""
    served, broken, _ = lines.get("none", [(0, 0, "")])[0]
    panels, legend = plots.Panels(), []
    with panels.axes("Lower right is better", "honest users served", "adaptive break rate") as axes:
        for number, (name, points) in enumerate(lines.items()):
            key, style = plots.series_style(number, name)
            success, breaks, _ = zip(*sorted(points), strict=True)
            if name == "none":
                key = plots.Key(name, plots.GRAY, "◯")
                axes.plot(success, breaks, **_RING)
                axes.axvspan(served - ACCEPTED_LOSS, 1.1, color=plots.GRAY, alpha=0.1, lw=0)
                axes.axhline(broken, color=plots.GRAY, lw=0.7, linestyle=":")
            else:
                axes.plot(success, breaks, alpha=0.85, ms=6, lw=1, **style)
            for x, y, threshold in points:
                axes.annotate(threshold, (x, y), (-4, 5), textcoords="offset points", ha="right")
            legend.append(key)
        best = max(success for points in lines.values() for success, *_ in points)
        axes.set(xlim=(-0.04, min(best + 0.08, 1.04)), ylim=(-0.05, 1.1))
        axes.locator_params(nbins=4)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter("{x:.0%}")
    return panels.html(legend)
