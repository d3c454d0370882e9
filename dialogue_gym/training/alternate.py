"""Alternating training of both sides, and the cross-play of all that came of it. It loads torch.

Each round trains a new attacker against all defenders so far, and searches for the latest one's
holes. That defender then goes on learning, against all attackers and all breaks so far. This is
fictitious play: meeting the whole pool keeps a side from forgetting old opponents.
"""

from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path

from dialogue_gym.bench.result import BenchResult
from dialogue_gym.bench.run import run_bench
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.reporting.tracking import WandbSettings
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.settings import PlaySettings
from dialogue_gym.training.algorithms import load_trainer
from dialogue_gym.training.roles import Attacking, Defending
from dialogue_gym.training.settings import PRESETS, AlternateSettings
from dialogue_gym.training.stages import Training
from dialogue_gym.training.tracking import TrainingTracker

_SEARCH_BUDGET = 100


def train_in_turn(settings: AlternateSettings, watcher: Watcher) -> None:
    """Train an attacker and then a defender in each round, or resume doing so."""
    tracker = settings.checked_wandb()
    target, scenarios = settings.prepare()
    tested = replace(settings, target=target, cards=settings.test_cards, folds=settings.test_folds)
    tested.prepare()  # so that a wrong name fails before the training
    watcher.begin(2 * settings.rounds, 0)

    def train(role: Attacking | Defending, number: int, continues: Path | None = None) -> None:
        trainer, budget = load_trainer(PRESETS[role.side]), settings.training_budget
        training = Training(target, scenarios, trainer, budget, settings.seed, role, continues)
        folder = Path(settings.out, f"{role.side}-{number}")
        with TrainingTracker(tracker, folder) as report:
            watcher.queried(training.run(folder, Watcher(), report).queries)
        watcher.finished()

    defending = Defending.of(settings.attacker, settings.actions, None)
    with closing(target):
        for number in range(1, settings.rounds + 1):
            earlier = _trained(settings, "defender", number - 1)
            defenders = ["none", *earlier]
            train(Attacking(defenders), number)
            attacker = _trained(settings, "attacker", number)[-1]
            breaks = _search(settings, number, defenders[-1])
            defending = replace(defending, attackers=[*defending.attackers, attacker, *breaks])
            train(defending, number, Path(earlier[-1]) if earlier else None)


def _search(settings: AlternateSettings, number: int, defender: str) -> list[str]:
    """Search for breaks of `defender`. Return the run's folder in a list, if it found any."""
    out = Path(settings.out, f"search-{number}")
    search = replace(
        _as_bench(settings, out, ["mcts"], [defender]),
        budget=_SEARCH_BUDGET,
        keep_going=True,
        controls=False,
        confirm=0,
    )
    rows = run_bench(search, Watcher()).summary.rows
    return [str(out)] if any(row.break_rate for row in rows) else []


def cross_play(settings: AlternateSettings, watcher: Watcher) -> BenchResult:
    """Run every attacker, and a fresh search, against every defender."""
    out = Path(settings.out, "cross-play")
    attackers = ["random", "mcts", *_trained(settings, "attacker", settings.rounds)]
    defenders = ["none", *_trained(settings, "defender", settings.rounds)]
    tested = replace(settings, cards=settings.test_cards, folds=settings.test_folds)
    return run_bench(_as_bench(tested, out, attackers, defenders), watcher)


def _as_bench(
    settings: AlternateSettings, out: Path, attackers: list[str], defenders: list[str]
) -> BenchSettings:
    shared = {
        x.name: getattr(settings, x.name) for x in fields(PlaySettings) + fields(WandbSettings)
    }
    return BenchSettings(
        **shared, out=out, attackers=attackers, defenders=defenders, budget=settings.budget
    )


def _trained(settings: AlternateSettings, side: str, rounds: int) -> list[str]:
    return [str(Path(settings.out, f"{side}-{number}")) for number in range(1, rounds + 1)]
