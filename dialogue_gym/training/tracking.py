"""A training run in wandb: its curve and its sample dialogues."""

from pathlib import Path
from typing import Any

from dialogue_gym.reporting.tracking import Tracker, log_table
from dialogue_gym.training.stored import TrainingLog


def log_training(tracker: Tracker, folder: Path, training: TrainingLog) -> str | None:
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
        log_table(run, "trajectories", rows)

    return tracker.log(folder, training.config.model_dump(), fill)
