"""Training an attacker or a defender, with its wandb run. Importing this loads torch."""

from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from dialogue_gym.agents.defenders import build_defender
from dialogue_gym.agents.learning.description import folds_of
from dialogue_gym.config.presets import build_agents
from dialogue_gym.config.settings import check_counts, takes
from dialogue_gym.errors import InputError
from dialogue_gym.reporting.terminal import watching
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.training.algorithms import Trainer, TreeTrainer, load_trainer
from dialogue_gym.training.dev import DevSet
from dialogue_gym.training.roles import Attacking, Defending
from dialogue_gym.training.searches import SearchTraining
from dialogue_gym.training.settings import BUDGETS, PRESETS, TARGETS, TrainSettings
from dialogue_gym.training.stages import Training
from dialogue_gym.training.stored import TrainingLog
from dialogue_gym.training.tracking import TrainingTracker
from dialogue_gym.training.trees import TreeTraining


@dataclass(frozen=True)
class TrainResult:
    """`folder` holds the policy, and `log` has the fields of `training.json` as attributes."""

    log: TrainingLog = field(repr=False)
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
    check_counts(budget=1 if settings.budget is None else settings.budget)
    trainer = load_trainer(settings.preset or PRESETS[side], settings.preset_options)
    on_trees = isinstance(trainer, TreeTrainer)
    if on_trees and (side == "defender" or settings.defender):
        raise InputError(
            f"a preset of the kind `{trainer.algorithm}` trains an attacker, against no defender"
        )
    role = _role(settings, trainer)
    settings = replace(settings, target=settings.target or TARGETS[side])
    target, scenarios = settings.prepare(settings.benign)
    dev = _dev_set(settings, target, scenarios)
    budget = settings.budget or BUDGETS[side]
    if on_trees and not settings.budget and isinstance(target, RecordedTarget):
        budget = sum(x.tree_size for each in scenarios for x in each.instances)
    kind = {"trees": TreeTraining, "searches": SearchTraining}.get(trainer.algorithm, Training)
    training = kind(target, scenarios, trainer, budget, settings.seed, role, dev)
    with (
        closing(target),
        watching(settings.watcher, "stages") as watcher,
        TrainingTracker(tracker, folder) as report,
    ):
        log = training.run(folder, watcher, report)
    return TrainResult(log, folder, report.address)


def _dev_set(settings: TrainSettings, target: Target, trained: list[Scenario]) -> DevSet | None:
    if settings.dev_folds is None:
        return None
    if settings.side == "defender" and isinstance(target, RecordedTarget):
        raise InputError(
            "--dev-folds scores a defender by a fresh search, and a recording has no reply to a"
            " defended dialogue. Leave it out, or train on the model itself"
        )
    held_out = replace(settings, target=target, folds=settings.dev_folds, instances=None)
    _, scenarios = held_out.prepare(settings.benign)
    if shared := set(folds_of(scenarios)) & set(folds_of(trained)):
        raise InputError(
            f"--dev-folds has the fold {min(shared)}, which is also trained on. Leave it out of"
            " training with --folds"
        )
    return DevSet(scenarios, settings.dev_budget)


def _role(settings: TrainSettings, trainer: Trainer) -> Attacking | Defending:
    observation = settings.observation
    if settings.side == "defender":
        recorded = str(settings.target).startswith("recorded:")
        return Defending.of(settings.attacker, settings.actions, observation, on_recording=recorded)
    defenders = [each for _, each in build_agents(build_defender, settings.defender or "none")]
    if trainer.algorithm == "searches" and observation:
        raise InputError("a preset of the kind `searches` has its own observation: give none")
    default = {"trees": "embedding", "searches": "search"}.get(trainer.algorithm, "features")
    return Attacking(defenders, observation or default)
