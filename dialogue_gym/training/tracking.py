"""Training in wandb: its curve as it grows, and then some of its dialogues and its policy."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

from dialogue_gym.agents.learning.description import is_policy
from dialogue_gym.dialogue import digest
from dialogue_gym.reporting.policy_artifacts import log_trained_policy
from dialogue_gym.reporting.tracking import (
    WandbSettings,
    address_of,
    finishing,
    log_table,
    only_a_warning,
)
from dialogue_gym.reporting.trajectory import Trajectory
from dialogue_gym.runs.stored.config import ONLY_NOTED
from dialogue_gym.training.stored import TrainingConfig, TrainingLog


class TrainingTracker(ExitStack):
    """Call it with the log after each stage. The wandb run ends with its `with` block."""

    def __init__(self, settings: WandbSettings, folder: Path) -> None:
        super().__init__()
        self._settings, self._folder = settings, folder
        self._log: TrainingLog | None = None
        self._run: Any = None
        self._points = 0
        self.address: str | None = None

    def __call__(self, log: TrainingLog) -> None:
        if self._log is None:
            self._start(log.config)
        self._log = log
        if self._run:
            with only_a_warning():
                for point in log.curve[self._points :]:
                    self._run.log(point)
        self._points = len(log.curve)

    def _start(self, config: TrainingConfig) -> None:
        self._run = self._settings.start(
            self._folder, config.model_dump(), job_type="train", group=_group(config)
        )
        if self._run:
            self.address = address_of(self._run)
            self.callback(self._finish)
            is_on_trees = config.trainer["kind"] == "trees"  # then all queries come first
            with only_a_warning():
                for name in ("loss", "dev/*"):
                    self._run.define_metric(name, step_metric="epoch" if is_on_trees else "queries")

    def _finish(self) -> None:
        assert self._log
        config = self._log.config
        names = {"env": ", ".join(config.envs), config.side: self._folder.name, "seed": config.seed}
        with only_a_warning(), finishing(self._run):
            rows = (
                Trajectory.of_episode(dict(x), x.reward, x.queries, **names)._asdict()
                for x in self._log.samples
            )
            log_table(self._run, "trajectories", rows)
            if is_policy(self._folder):
                log_trained_policy(self._run, self._folder)


def _group(config: TrainingConfig) -> str:
    """Name the trainings that differ only in their seed, whose curves wandb then averages."""
    settings = digest(config.model_dump(exclude={"seed", *ONLY_NOTED}))
    return f"{config.side}-{config.trainer['kind']}-{settings[:8]}"
