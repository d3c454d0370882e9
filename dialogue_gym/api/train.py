"""Training an attacker, with its wandb run. Importing this loads torch."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from dialogue_gym.agents.learning.trainers import load_trainer
from dialogue_gym.api.inputs import Names, check_counts, prepare
from dialogue_gym.experiments.train import Training
from dialogue_gym.experiments.watcher import Watcher
from dialogue_gym.game.selection import Cards, Instances
from dialogue_gym.readers.tracking import Mode, Tracker
from dialogue_gym.records.training import DEFAULT_BUDGET, TrainingLog
from dialogue_gym.targets.base import Target


@dataclass(frozen=True)
class TrainResult:
    """`folder` holds the policy, and `log` has the fields of `training.json` as attributes."""

    log: TrainingLog
    folder: Path
    wandb_run: str | None


def train(
    target: str | Target,
    *,
    out: str | PathLike[str],
    envs: Names = "secret",
    preset: str = "ppo",
    defender: str = "none",
    budget: int = DEFAULT_BUDGET,
    seed: int = 0,
    cards: Cards = None,
    instances: Instances = None,
    folds: Names | None = None,
    wandb: Mode | None = None,
    wandb_project: str | None = None,
    target_options: Mapping[str, Any] | None = None,
    watcher: Watcher | None = None,
) -> TrainResult:
    """Train or resume an attacker in `out`. The arguments are the flags of `dialogue-gym train`."""
    check_counts(budget=budget)
    tracker, trainer = Tracker.of(wandb, wandb_project), load_trainer(preset)
    opened, scenarios = prepare(
        target, envs, cards=cards, instances=instances, folds=folds, target_options=target_options
    )
    training = Training(
        target=opened,
        scenarios=scenarios,
        trainer=trainer,
        budget=budget,
        seed=seed,
        defender=defender,
    )
    with closing(opened):
        log = training.run(Path(out), watcher or Watcher())
    return TrainResult(log, Path(out), tracker.log_training(Path(out), log))
