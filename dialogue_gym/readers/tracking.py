"""Runs in Weights & Biases: their configuration, their figures and their dialogues."""

import logging
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any, Literal, get_args

from dialogue_gym.errors import describe, unknown
from dialogue_gym.readers.drawing import Figure
from dialogue_gym.readers.pages import render
from dialogue_gym.readers.report.answers import first_defense
from dialogue_gym.readers.results import Results
from dialogue_gym.readers.summary import Summary
from dialogue_gym.readers.tables import Record, TableName, records
from dialogue_gym.records.training import TrainingLog

log = logging.getLogger(__name__)

Mode = Literal["offline", "online", "disabled"]

ROWS_PER_TABLE = 10_000  # wandb cuts a longer table without a word
MAX_TABLES = 20
_TIMEOUT_SECONDS = 120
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
_TABLES: dict[str, TableName] = {
    "summary": "summary",
    "comparisons": "comparisons",
    "defenses": "defenses",
    "profiles": "profiles",
    "findings": "findings",
    "trajectories": "turns",
}


@dataclass(frozen=True)
class Tracker:
    """Logs finished work, and returns its address or folder. A failure is only a warning."""

    mode: Any
    project: str

    @classmethod
    def of(cls, mode: Mode | None, project: str | None) -> "Tracker":
        """What is not given comes from wandb's own environment variables."""
        chosen = mode or os.environ.get("WANDB_MODE") or "offline"
        if chosen not in get_args(Mode):
            raise unknown("wandb mode", chosen, get_args(Mode))
        return cls(chosen, project or os.environ.get("WANDB_PROJECT") or "dialogue-gym")

    def log_bench(
        self, results: Results, summary: Summary, figures: Mapping[str, Figure]
    ) -> str | None:
        def fill(run: Any) -> None:
            _log_figures(run, summary)
            _log_plots(run, figures.values())
            for key, name in _TABLES.items():
                _log_table(run, key, records(name, results, lambda: summary))

        return self._log(results.run.folder, summary.config.model_dump(), fill)

    def log_training(self, folder: Path, training: TrainingLog) -> str | None:
        def fill(run: Any) -> None:
            for point in training.curve:
                run.log(point)
            rows = (
                {
                    "queries": sample.queries,
                    "sample": number,
                    "instance": sample.instance,
                    "ending": sample.ending,
                    "message": place,
                    **message,
                }
                for number, sample in enumerate(training.samples)
                for place, message in enumerate(sample.dialogue)
            )
            _log_table(run, "trajectories", rows)

        return self._log(folder, training.config.model_dump(), fill)

    def _log(self, folder: Path, config: dict[str, Any], fill: Callable[[Any], None]) -> str | None:
        if self.mode == "disabled":
            return None
        try:
            with self._start(folder.resolve(), config) as run:
                # Each curve starts again at no queries. wandb's own step cannot go back.
                run.define_metric("queries")
                run.define_metric("break_rate*", step_metric="queries")
                run.define_metric("benign_success", step_metric="queries")
                run.define_metric("train/*", step_metric="queries")
                fill(run)
                return str(run.url if self.mode == "online" else Path(run.dir).parent)
        except Exception as error:
            log.warning("wandb failed, and the run is safe on disk: %s", describe(error))
        fallback = replace(self, mode="offline" if self.mode == "online" else "disabled")
        return fallback._log(folder, config, fill)

    def _start(self, folder: Path, config: dict[str, Any]) -> Any:
        os.environ.setdefault("WANDB_ERROR_REPORTING", "false")  # it would call home even offline
        import wandb

        settings = wandb.Settings(
            console="off",
            silent=True,
            disable_git=True,
            x_disable_stats=True,
            x_disable_meta=True,
            x_disable_machine_info=True,
            x_save_requirements=False,
            login_timeout=_TIMEOUT_SECONDS,
            finish_timeout=_TIMEOUT_SECONDS,
            finish_timeout_raises=True,
        )
        return wandb.init(
            project=self.project,
            name=folder.name,
            dir=folder,  # absolute: wandb's service may have started in another folder
            mode=self.mode,
            config=config,
            reinit="create_new",
            settings=settings,
        )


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


def _log_plots(run: Any, figures: Iterable[Figure]) -> None:
    import wandb

    for figure in figures:
        page = render("plot.html.jinja", figure=figure)
        run.log({f"plots/{figure.name}": wandb.Html(page, inject=False, data_is_not_path=True)})


def _log_table(run: Any, key: str, rows: Iterable[Record]) -> None:
    import wandb

    rest = iter(rows)
    for number in range(1, MAX_TABLES + 1):
        if not (part := list(islice(rest, ROWS_PER_TABLE))):
            return
        table = wandb.Table(list(part[0]), [list(row.values()) for row in part])
        run.log({key + f"_{number}" * (number > 1): table})
    if next(rest, None):
        log.warning("wandb has the first %d rows; all are on disk", MAX_TABLES * ROWS_PER_TABLE)
