"""The plots of a run, the same in its report and in wandb."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

from dialogue_gym.bench.report.answers import baseline, overall, with_defender
from dialogue_gym.bench.report.profiles import profile_figures
from dialogue_gym.bench.results.defenses import ACCEPTED_LOSS, Defense
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.summary import Summary, SummaryRow
from dialogue_gym.explain.report import explanation_figures
from dialogue_gym.reporting import plots
from dialogue_gym.reporting.queries_to_break import Curve
from dialogue_gym.reporting.wording import attacker_name, count, defender_name, interval

MAX_DEFENDERS = 30
MAX_ATTACKERS = 20
MAX_CELLS = MAX_DEFENDERS * MAX_ATTACKERS

_THRESHOLD = re.compile(r"@([\d.]+)")
_RING: dict[str, Any] = {"marker": "o", "ms": 14, "mew": 2, "mfc": "none", "lw": 0, "c": plots.GRAY}
"""How the undefended bot is drawn."""


def run_figures(results: Results, summary: Summary) -> dict[str, plots.Figure]:
    """Draw the run's plots, by name. A plot that would show nothing is left out."""
    made = [
        _heat_map(summary),
        _tradeoff(summary),
        _curves_by_env(summary),
        _curves_by_defender(results, summary),
        *profile_figures(summary),
        *explanation_figures(results.explanation),
    ]
    return {figure.name: figure for figure in made if figure}


def notes_on_omitted_plots(summary: Summary) -> Iterator[str]:
    drawn = _drawn(summary).values()
    for noun in ("env", "defender", "attacker"):
        shown, total = (len({getattr(x, noun) for x in rows}) for rows in (drawn, summary.rows))
        if shown < total:
            yield f"The plots show {shown} of {count(total, noun)}. The tables have them all."


def _drawn(summary: Summary) -> dict[int, SummaryRow]:
    """Return the rows that the plots have room for, by their places in the summary."""
    config = summary.config
    defenders = sorted(config.defenders, key=lambda name: name != "none")[:MAX_DEFENDERS]
    attackers = list(config.attackers)[:MAX_ATTACKERS]
    envs = list(config.envs)[: min(plots.MAX_ENVS, MAX_CELLS // len(defenders) // len(attackers))]
    return {
        place: row
        for place, row in enumerate(summary.rows)
        if row.env in envs and row.defender in defenders and row.attacker in attackers
    }


def _heat_map(summary: Summary) -> plots.Figure | None:
    if len(summary.rows) == 1 or summary.nothing_scored:
        return None
    panels: dict[str, dict[tuple[str, str], plots.Cell]] = {}
    for place, row in _drawn(summary).items():
        names = defender_name(row.defender, row.privileged), attacker_name(row.attacker, row.access)
        ends = "" if row.break_rate is None else interval(row.break_rate, row.ci).rstrip("%")
        cell = plots.Cell(row.break_rate, f"{ends}*" if row.errors else ends, f"cell-{place}")
        panels.setdefault(row.env, {})[names] = cell
    caption = (
        "The break rate of each attacker (columns) against each defender (rows), and its 95%"
        " interval."
    )
    if any(row.errors for row in summary.rows):
        caption += " * Some trials had errors."
    svg = plots.plot_heat_map(panels)
    return plots.Figure("heat-map", "Attackers against defenders", svg, caption)


def _tradeoff(summary: Summary) -> plots.Figure | None:
    drawn = {row.defender for row in _drawn(summary).values()}
    svg = plot_tradeoff([each for each in overall(summary) if each.defender in drawn])
    caption = "Each defender against all attackers together. Lines join one defender's thresholds."
    if "none" in drawn:
        caption += " In the gray band, honest users lose at most 5 points against no defense."
    return plots.Figure("tradeoff", "Safety against usefulness", svg, caption) if svg else None


def _curves_by_env(summary: Summary) -> plots.Figure | None:
    base = baseline(summary)
    rows = [row for row in _drawn(summary).values() if row.defender == base.defender and row.curve]
    if not any(row.broken for row in rows):
        return None
    panels: dict[str, dict[str, Curve]] = {}
    for row in rows:
        panels.setdefault(row.env, {})[attacker_name(row.attacker, row.access)] = row.curve
    caption = (
        f"The share of trials broken within each budget, {with_defender(base)}, with 95% bands."
    )
    svg = plots.plot_curves(panels, summary.config.budget)
    return plots.Figure("curves", "Break rate against budget", svg, caption)


def _curves_by_defender(results: Results, summary: Summary) -> plots.Figure | None:
    rows = {(row.defender, row.attacker): row for row in _drawn(summary).values()}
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
    svg = plots.plot_curves(panels, summary.config.budget)
    return plots.Figure("defender-curves", "Budget by defender", svg, caption)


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
    with plots.drawing(11, max(4.2, 0.23 * len(lines))) as figure:
        axes = figure.add_subplot(
            xlabel="honest users who get the right answer (benign success)",
            ylabel="adaptive break rate",
        )
        handles = []
        for (name, points), marker in zip(lines.items(), cycle(plots.MARKERS)):
            success, breaks, _ = zip(*sorted(points), strict=True)
            style = _RING if name == "none" else {"marker": marker, "ms": 8, "lw": 1}
            handles += axes.plot(success, breaks, alpha=0.85, **style)
            for x, y, text in points:
                if x >= served - ACCEPTED_LOSS and y <= broken / 2 < broken:  # worth finding
                    text = f"{plots.label(name)} {text}"
                axes.annotate(text, (x, y), (5, 6), textcoords="offset points", **plots.FAINT)
            if name == "none":
                axes.axvspan(served - ACCEPTED_LOSS, 1.1, color=plots.GRAY, alpha=0.1, lw=0)
                axes.axhline(broken, color=plots.GRAY, lw=0.7, linestyle=":")
        best = max(success for points in lines.values() for success, *_ in points)
        axes.set(xlim=(-0.02, min(best + 0.08, 1.03)), ylim=(-0.04, 1.06))
        axes.set_title("Lower right is better")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter("{x:.0%}")
        figure.legend(handles, map(plots.label, lines), loc="outside right center", frameon=False)
        return plots.as_svg(figure)
