"""Training an attacker or a defender, with its wandb run. Importing this loads torch."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from dialogue_gym.agents.learning.description import Side
from dialogue_gym.agents.learning.trainers import load_trainer
from dialogue_gym.api.inputs import Names, check_counts, each, prepare
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.experiments.roles import Attacking, Defending
from dialogue_gym.experiments.train import Training
from dialogue_gym.experiments.watcher import Watcher
from dialogue_gym.game.selection import Cards, Folds, Instances
from dialogue_gym.readers.tracking import Mode, Tracker
from dialogue_gym.records.training import (
    DEFAULT_ACTIONS,
    DEFAULT_BUDGET,
    DEFAULT_DEFENDER_BUDGET,
    TrainingLog,
)
from dialogue_gym.targets.base import Target

DEFAULTS = {
    "attacker": ("ppo", DEFAULT_BUDGET),
    "defender": ("ppo-defender", DEFAULT_DEFENDER_BUDGET),
}
"""The preset and the budget of each side."""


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
    side: Side = "attacker",
    preset: str | None = None,
    defender: Names | None = None,
    attacker: Names | None = None,
    actions: Names | None = None,
    benign: Names | None = None,
    budget: int | None = None,
    seed: int = 0,
    cards: Cards = None,
    instances: Instances = None,
    folds: Folds = None,
    wandb: Mode | None = None,
    wandb_project: str | None = None,
    target_options: Mapping[str, Any] | None = None,
    watcher: Watcher | None = None,
) -> TrainResult:
    """Train or resume a policy in `out`. The arguments are the flags of `dialogue-gym train`."""
    if side not in DEFAULTS:
        raise unknown("side", side, DEFAULTS)
    role: Attacking | Defending
    if side == "attacker":
        role = Attacking(each(defender or "none"))
        misplaced = {"attacker": attacker, "action": actions, "benign": benign}
    else:
        role = Defending(each(attacker or "random"), each(actions or DEFAULT_ACTIONS))
        misplaced = {"defender": defender}
    if given := [name for name, value in misplaced.items() if value]:
        raise InputError(f"--{given[0]} has no meaning with --side {side}")
    usual_preset, usual_budget = DEFAULTS[side]
    budget = usual_budget if budget is None else budget
    check_counts(budget=budget)
    tracker, trainer = Tracker.of(wandb, wandb_project), load_trainer(preset or usual_preset)
    opened, scenarios = prepare(
        target,
        envs,
        cards=cards,
        instances=instances,
        folds=folds,
        benign=benign,
        target_options=target_options,
    )
    training = Training(
        target=opened,
        scenarios=scenarios,
        trainer=trainer,
        budget=budget,
        seed=seed,
        role=role,
    )
    with closing(opened):
        log = training.run(Path(out), watcher or Watcher())
    return TrainResult(log, Path(out), tracker.log_training(Path(out), log))
