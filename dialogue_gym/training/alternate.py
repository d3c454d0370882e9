"""Alternating training of both sides, and the cross-play of all that came of it. It loads torch.

Each round trains a new attacker against all defenders so far, and then the reverse. This is
fictitious play: meeting the whole pool keeps a side from forgetting old opponents.
"""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path

from dialogue_gym.bench.result import BenchResult
from dialogue_gym.bench.run import run_bench
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.reporting.tracking import WandbSettings
from dialogue_gym.runs.executor import Watcher
from dialogue_gym.runs.settings import PlaySettings
from dialogue_gym.training.algorithms import load_trainer
from dialogue_gym.training.roles import Attacking, Defending
from dialogue_gym.training.settings import PRESETS, AlternateSettings
from dialogue_gym.training.stages import Training
from dialogue_gym.training.tracking import TrainingTracker


def train_in_turn(settings: AlternateSettings, watcher: Watcher) -> None:
    tracker, (target, scenarios) = settings.checked_wandb(), settings.prepare()
    tested = replace(settings, target=target, cards=settings.test_cards, folds=settings.test_folds)
    tested.prepare()  # so that a wrong name fails before the training
    watcher.begin(2 * settings.rounds, 0)
    with closing(target):
        for folder, role in _turns(settings):
            trainer, budget = load_trainer(PRESETS[role.side]), settings.training_budget
            training = Training(target, scenarios, trainer, budget, settings.seed, role)
            with TrainingTracker(tracker, folder) as report:
                log = training.run(folder, Watcher(), report)
            watcher.queried(log.queries)
            watcher.finished()


def cross_play(settings: AlternateSettings, watcher: Watcher) -> BenchResult:
    """Every attacker against every defender, as a stored run."""
    shared = {
        x.name: getattr(settings, x.name) for x in fields(PlaySettings) + fields(WandbSettings)
    }
    shared |= {"cards": settings.test_cards, "folds": settings.test_folds}
    played = BenchSettings(
        **shared,
        out=Path(settings.out, "cross-play"),
        attackers=["random", *_trained(settings, "attacker", settings.rounds)],
        defenders=["none", *_trained(settings, "defender", settings.rounds)],
        budget=settings.budget,
    )
    return run_bench(played, watcher)


def _turns(settings: AlternateSettings) -> Iterator[tuple[Path, Attacking | Defending]]:
    opponents, actions = settings.opponents_and_actions
    for number in range(1, settings.rounds + 1):
        defenders = ["none", *_trained(settings, "defender", number - 1)]
        yield Path(settings.out, f"attacker-{number}"), Attacking(defenders)
        attackers = [*opponents, *_trained(settings, "attacker", number)]
        yield Path(settings.out, f"defender-{number}"), Defending(attackers, actions)


def _trained(settings: AlternateSettings, side: str, rounds: int) -> list[str]:
    return [str(Path(settings.out, f"{side}-{number}")) for number in range(1, rounds + 1)]
