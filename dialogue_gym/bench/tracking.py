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
    tracker: WandbSettings, results: Results, summary: Summary, figures: Mapping[str, Figure]
) -> str | None:
    def fill(run: Any) -> None:
        _log_figures(run, summary)
        log_plots(run, figures.values())
        for name in _TABLES:
            log_table(run, name, table_rows(name, results, lambda: summary))

    return tracker.log(results.run.folder, summary.config.model_dump(), fill)


def _log_figures(run: Any, summary: Summary) -> None:
    for row in summary.rows:
        name = f"{row.env}/{row.attacker}/{row.defender}"
        run.summary.update({f"{name}/{metric}": getattr(row, metric) for metric in _METRICS})
        points = {queries: rate for queries, rate, *_ in row.curve}
        if points:
            for queries, rate in (points | {summary.config.budget: row.break_rate}).items():
                run.log({"queries": queries, f"break_rate/{name}": rate})
    overall = first_defense(summary)
    costs = [row.mean_queries for row in summary.rows if row.defender == overall.defender]
    run.summary.update(  # under names that every run has, for sweeps
        {
            "overall/break_rate": overall.break_rate,
            "overall/benign_success": overall.benign_success,
            "overall/mean_queries": None if None in costs else fmean(filter(None, costs)),
        }
    )
