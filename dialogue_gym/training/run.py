"""Training an attacker or a defender, with its wandb run. Importing this loads torch."""

from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from dialogue_gym.agents.defenders import build_defender
from dialogue_gym.agents.presets import build_agents
from dialogue_gym.reporting.terminal import watching
from dialogue_gym.settings import check_counts, takes
from dialogue_gym.training.algorithms import load_trainer
from dialogue_gym.training.roles import Attacking, Defending
from dialogue_gym.training.settings import BUDGETS, PRESETS, TARGETS, TrainSettings
from dialogue_gym.training.stages import Training
from dialogue_gym.training.stored import TrainingLog
from dialogue_gym.training.tracking import TrainingTracker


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
    role: Attacking | Defending = Attacking(
        [x for _, x in build_agents(build_defender, settings.defender or "none")],
        settings.observation or "features",
    )
    if side == "defender":
        role = Defending(*settings.opponents_and_actions)
    budget = BUDGETS[side] if settings.budget is None else settings.budget
    check_counts(budget=budget)
    trainer = load_trainer(settings.preset or PRESETS[side])
    settings = replace(settings, target=settings.target or TARGETS[side])
    target, scenarios = settings.prepare(settings.benign)
    training = Training(target, scenarios, trainer, budget, settings.seed, role)
    with (
        closing(target),
        watching(settings.watcher, "stages") as watcher,
        TrainingTracker(tracker, folder) as report,
    ):
        log = training.run(folder, watcher, report)
    return TrainResult(log, folder, report.address)
