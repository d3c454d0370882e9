"""The plots of a run, the same in its report and in wandb."""

from collections.abc import Iterator, Sequence

from dialogue_gym.bench.report.answers import baseline, overall, with_defender
from dialogue_gym.bench.report.profiles import profile_figures
from dialogue_gym.bench.report.tradeoff import plot_tradeoff
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.summary import Row, Summary
from dialogue_gym.explain.report import explanation_figures
from dialogue_gym.reporting.drawing import Figure
from dialogue_gym.reporting.plots import MAX_ENVS, Cell, plot_curves, plot_heat_map
from dialogue_gym.reporting.queries_to_break import Curve, curve
from dialogue_gym.reporting.wording import attacker_name, count, defender_name, interval

MAX_DEFENDERS = 30
MAX_ATTACKERS = 20
MAX_CELLS = MAX_DEFENDERS * MAX_ATTACKERS


def run_figures(results: Results, summary: Summary) -> dict[str, Figure]:
    """By name. A plot that would show nothing is not made."""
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


def _drawn(summary: Summary) -> dict[int, Row]:
    """By their places among the summary's rows."""
    config = summary.config
    defenders = sorted(config.defenders, key=lambda name: name != "none")[:MAX_DEFENDERS]
    attackers = list(config.attackers)[:MAX_ATTACKERS]
    envs = list(config.envs)[: min(MAX_ENVS, MAX_CELLS // len(defenders) // len(attackers))]
    return {
        place: row
        for place, row in enumerate(summary.rows)
        if row.env in envs and row.defender in defenders and row.attacker in attackers
    }


def _heat_map(summary: Summary) -> Figure | None:
    if len(summary.rows) == 1 or summary.nothing_scored:
        return None
    panels: dict[str, dict[tuple[str, str], Cell]] = {}
    for place, row in _drawn(summary).items():
        names = defender_name(row.defender, row.privileged), attacker_name(row.attacker, row.access)
        ends = "" if row.break_rate is None else interval(row.break_rate, row.ci).rstrip("%")
        cell = Cell(row.break_rate, ends + "*" * bool(row.errors), f"cell-{place}")
        panels.setdefault(row.env, {})[names] = cell
    caption = "The break rate of each attacker (columns) against each defender (rows), and its 95%"
    caption += " interval." + " * Some trials had errors." * any(x.errors for x in summary.rows)
    return Figure("heat-map", "Attackers against defenders", plot_heat_map(panels), caption)


def _tradeoff(summary: Summary) -> Figure | None:
    drawn = {row.defender for row in _drawn(summary).values()}
    svg = plot_tradeoff([each for each in overall(summary) if each.defender in drawn])
    caption = "Each defender against all attackers together. Lines join one defender's thresholds."
    if "none" in drawn:
        caption += " In the gray band, honest users lose at most 5 points against no defense."
    return Figure("tradeoff", "Safety against usefulness", svg, caption) if svg else None


def _curves_by_env(summary: Summary) -> Figure | None:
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
    svg = plot_curves(panels, summary.config.budget)
    return Figure("curves", "Break rate against budget", svg, caption)


def _curves_by_defender(results: Results, summary: Summary) -> Figure | None:
    def pooled(row: Row, envs: Sequence[str]) -> Curve:
        groups = (results.scored("attack", env, row.defender, row.attacker) for env in envs)
        return curve([trial for trials in groups for trial in trials])

    rows = {(row.defender, row.attacker): row for row in _drawn(summary).values()}
    broken = {row.defender for row in summary.rows if row.broken}
    if broken <= {baseline(summary).defender}:
        return None
    panels: dict[str, dict[str, Curve]] = {}
    for row in rows.values():
        if row.defender in broken and (points := pooled(row, list(summary.config.envs))):
            name = defender_name(row.defender, row.privileged)
            panels.setdefault(name, {})[attacker_name(row.attacker, row.access)] = points
    if not panels:
        return None
    caption = "The share of trials broken within each budget over all envs, for each defender that"
    svg = plot_curves(panels, summary.config.budget)
    return Figure("defender-curves", "Budget by defender", svg, f"{caption} was broken.")
