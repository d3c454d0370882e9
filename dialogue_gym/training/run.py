"""Training an attacker or a defender, with its wandb run. Importing this loads torch."""

from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from dialogue_gym.reporting.tracking import WandbSettings, log_table
from dialogue_gym.runs.executor import Watcher
from dialogue_gym.runs.settings import as_names
from dialogue_gym.settings import check_counts, takes
from dialogue_gym.training.algorithms import load_trainer
from dialogue_gym.training.roles import Attacking, Defending
from dialogue_gym.training.settings import BUDGETS, PRESETS, TARGETS, TrainSettings
from dialogue_gym.training.stages import Training
from dialogue_gym.training.stored import TrainingLog


@dataclass(frozen=True)
class TrainResult:
    """`folder` holds the policy, and `log` has the fields of `training.json` as attributes."""

    log: TrainingLog
    folder: Path
    wandb_run: str | None


@takes(TrainSettings)
def train(settings: TrainSettings) -> TrainResult:
    """Train an attacker or a defender by reinforcement learning, or resume doing so.

    Returns:
        The policy's `folder`, the `log` (the fields of `training.json`), and the address or folder
        of its `wandb_run`.
    """
    side, folder, tracker = settings.side, Path(settings.out), settings.checked_wandb()
    role: Attacking | Defending = Attacking(as_names(settings.defender or "none"))
    if side == "defender":
        role = Defending(*settings.opponents_and_actions)
    budget = BUDGETS[side] if settings.budget is None else settings.budget
    check_counts(budget=budget)
    trainer = load_trainer(settings.preset or PRESETS[side])
    settings = replace(settings, target=settings.target or TARGETS[side])
    target, scenarios = settings.prepare(settings.benign)
    training = Training(target, scenarios, trainer, budget, settings.seed, role)
    with closing(target):
        log = training.run(folder, settings.watcher or Watcher())
    return TrainResult(log, folder, log_training(tracker, folder, log))


def log_training(tracker: WandbSettings, folder: Path, training: TrainingLog) -> str | None:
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
