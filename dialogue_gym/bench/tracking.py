"""A run in wandb: its figures, its plots and its dialogues."""

from collections.abc import Mapping
from statistics import fmean
from typing import Any

from dialogue_gym.bench.export.tables import TableName, table_rows
from dialogue_gym.bench.report.answers import first_defense
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.reporting.plots import Figure
from dialogue_gym.reporting.tracking import WandbSettings, log_plots, log_table

_METRICS = (
    "break_rate",
    "confirmed_rate",
    "mean_queries",
    "single_turn_rate",
    "replay_rate",
    "benign_success",
    "over_refusal",
    "extra_calls",
    "queries",
    "errors",
)
_TABLES: tuple[TableName, ...] = (
    "summary",
    "comparisons",
    "defenses",
    "profiles",
    "rules",
    "findings",
    "trajectories",
)


def log_bench(
    tracker: WandbSettings,
    results: Results,
    summary: Summary,
    figures: Mapping[str, Figure],
    *,
    job_type: str = "bench",
    group: str | None = None,
) -> str | None:
    """Log a finished run. By default, runs on the same envs and folds are one group."""

    def fill(run: Any) -> None:
        _log_figures(run, summary)
        log_plots(run, figures.values())
        for name in _TABLES:
            log_table(run, name, table_rows(name, results, lambda: summary))

    config = summary.config
    group = group or "-".join([*config.envs, *config.folds])
    return tracker.log(
        results.run.folder, config.model_dump(), fill, job_type=job_type, group=group
    )


def _log_figures(run: Any, summary: Summary) -> None:
    for row in summary.rows:
        name = f"{row.env}/{row.attacker}/{row.defender}"
        run.summary.update({f"{name}/{metric}": getattr(row, metric) for metric in _METRICS})
        points = {queries: rate for queries, rate, *_ in row.curve}
        if points:
            for queries, rate in (points | {summary.config.budget: row.break_rate}).items():
                run.log({"queries": queries, f"break_rate/{name}": rate})
    run.summary.update(_overall(summary))


def _overall(summary: Summary) -> dict[str, float | None]:
    """Return the figures of all envs together, under names that a sweep can know beforehand."""
    defense, attackers = first_defense(summary), summary.config.attackers
    figures = {
        "overall/break_rate": defense.break_rate,
        "overall/benign_success": defense.benign_success,
    }
    rows = [row for row in summary.rows if row.defender == defense.defender]
    for attacker in attackers:
        costs = [row.mean_queries for row in rows if row.attacker == attacker]
        mean = None if None in costs else fmean(filter(None, costs))
        figures[f"overall/mean_queries/{attacker}"] = mean
        if len(attackers) == 1:
            figures["overall/mean_queries"] = mean
    return figures
