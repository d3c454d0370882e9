"""A run in wandb: its figures, its plots and its dialogues."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from dialogue_gym.bench.export.tables import TableName, table_rows
from dialogue_gym.bench.report.answers import first_defense
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.reporting.plots import Figure
from dialogue_gym.reporting.policy_artifacts import log_used_policy
from dialogue_gym.reporting.queries_to_break import curve
from dialogue_gym.reporting.tracking import WandbSettings, log_curve, log_plots, log_table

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
    policies: Sequence[Path] = (),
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
        log_table(run, "curves_by_seed", _curves_by_seed(results, summary))
        if not results.redacted:  # a policy's file names its instances, and has their hashes
            for folder in policies:
                log_used_policy(run, folder)

    config = summary.config
    group = group or "-".join([*config.envs, *config.folds])
    return tracker.log(
        results.run.folder, config.model_dump(), fill, job_type=job_type, group=group
    )


def _log_figures(run: Any, summary: Summary) -> None:
    for row in summary.rows:
        name = f"{row.env}/{row.attacker}/{row.defender}"
        run.summary.update({f"{name}/{metric}": getattr(row, metric) for metric in _METRICS})
        log_curve(run, name, row.curve, summary.config.budget)
    run.summary.update(_overall(summary))


def _curves_by_seed(results: Results, summary: Summary) -> Iterator[dict[str, Any]]:
    for row in summary.rows:
        trials = results.scored("attack", row.env, row.defender, row.attacker)
        for seed in range(summary.config.seeds):
            names = row.model_dump(include={"env", "attacker", "defender"}) | {"seed": seed}
            for queries, rate, *_ in curve([trial for trial in trials if trial.key.seed == seed]):
                yield names | {"queries": queries, "break_rate": rate}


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
