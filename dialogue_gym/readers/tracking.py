"""A run in Weights & Biases: its configuration, its figures and every turn."""

import logging
import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from dialogue_gym.errors import describe
from dialogue_gym.readers.summary import Results, Summary
from dialogue_gym.records.model import Key, TurnRecord

log = logging.getLogger(__name__)

Mode = Literal["offline", "online", "disabled"]

ROWS_PER_TABLE = 10_000  # wandb cuts a longer table without a word
MAX_TABLES = 20
_TIMEOUT_SECONDS = 120
_METRICS = ("break_rate", "single_turn_rate", "benign_success", "over_refusal", "queries", "errors")


def track(results: Results, summary: Summary, mode: Mode, project: str) -> str | None:
    """Log the run, and return its address or folder. A failure is a warning, and returns None."""
    if mode == "disabled":
        return None
    try:
        with _start(results.run.folder.resolve(), summary, mode, project) as run:
            _log_figures(run, summary)
            _log_trajectories(run, results)
            return str(run.url if mode == "online" else Path(run.dir).parent)
    except Exception as error:
        log.warning("wandb failed, and the run is safe on disk: %s", describe(error))
        return track(results, summary, "offline", project) if mode == "online" else None


def _start(folder: Path, summary: Summary, mode: Mode, project: str) -> Any:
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
        project=project,
        name=folder.name,
        dir=folder,  # absolute: wandb's service may have started in another folder
        mode=mode,
        config=summary.config.model_dump(),
        reinit="create_new",
        settings=settings,
    )


def _log_figures(run: Any, summary: Summary) -> None:
    import wandb

    # Each curve starts again at query 0. wandb's own step cannot go back, so they get an axis.
    run.define_metric("queries")
    run.define_metric("break_rate/*", step_metric="queries")
    for row in summary.rows:
        name = f"{row.env}/{row.attacker}/{row.defender}"
        run.summary.update({f"{name}/{metric}": getattr(row, metric) for metric in _METRICS})
        if row.break_rate is not None:
            for queries, rate in {
                0: 0,
                **dict(row.curve),
                summary.config.budget: row.break_rate,
            }.items():
                run.log({"queries": queries, f"break_rate/{name}": rate})
    rows = [
        row.model_dump(mode="json", exclude={"curve", "replies", "optimum"}) for row in summary.rows
    ]
    run.log({"summary": wandb.Table(list(rows[0]), [list(row.values()) for row in rows])})


def _log_trajectories(run: Any, results: Results) -> None:
    import wandb

    rows = _trajectories(results)
    columns: list[str | int] = [*Key._fields, "outcome", *TurnRecord._fields]
    for number in range(1, MAX_TABLES + 1):
        if not (data := list(islice(rows, ROWS_PER_TABLE))):
            return
        run.log({"trajectories" + f"_{number}" * (number > 1): wandb.Table(columns, data)})
    if next(rows, None):
        log.warning("wandb has the first %d turns; all are on disk", MAX_TABLES * ROWS_PER_TABLE)


def _trajectories(results: Results) -> Iterator[list[Any]]:
    for key, trial in results.trials.items():
        for turn in results.run.turns(key):
            yield [*key, trial.outcome, *turn]
