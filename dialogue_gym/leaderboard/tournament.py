"""Every attacker on the shipped recordings, with policies tested on what they never saw."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.attackers.learned import Learned, Sampler
from dialogue_gym.agents.attackers.puct import GuidedSearch
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.errors import InputError
from dialogue_gym.game.budget import Trial
from dialogue_gym.game.search import Attacker, access
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import ground_truth
from dialogue_gym.leaderboard.settings import LeaderboardSettings
from dialogue_gym.runs import trials
from dialogue_gym.runs.executor import Watcher
from dialogue_gym.runs.records import TrialKey, TrialRecord
from dialogue_gym.runs.scheduler import Job, run_jobs
from dialogue_gym.runs.settings import PlaySettings, as_names, by_name
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.options import DEFAULT_RECORDING
from dialogue_gym.training.algorithms import load_trainer
from dialogue_gym.training.stages import Training

ENVS = ("secret", "rule", "sycophancy")
UNTRAINED = ("random", "bfs", "scripted", "bandit", "beam", "mcts", "damon")
HELD_OUT_FOLDS = ("2", "3")
"""Fold 1 is where the attackers' settings were chosen, so it is trained on and never scored."""


@dataclass
class Entry:
    """One attacker's trials, by training seed. An untrained attacker has only seed 0."""

    access: str = "chat"
    training_queries: int = 0
    by_seed: dict[int, list[TrialRecord]] = field(default_factory=dict)

    @property
    def trials(self) -> list[TrialRecord]:
        return [trial for trials in self.by_seed.values() for trial in trials]


@dataclass(frozen=True)
class Board:
    """Attackers on the same instances at the same budget."""

    budget: int
    entries: Mapping[str, Entry]
    difficulties: Mapping[str, int]
    """How many of the held-out instances are `multi-turn`, `one card` and `unbreakable`."""


@dataclass(frozen=True)
class Leaderboard:
    seeds: int
    training_seeds: int
    held_out: Board
    other_family: Board
    unseen_cards: Board
    larger_model: Board


@dataclass(frozen=True)
class Split:
    """What some policies are trained on, and the envs and folds on which they may be tested."""

    name: str
    presets: tuple[str, ...]
    training: Sequence[Scenario]
    tests: frozenset[tuple[str, str]]


def core_cards(target: str, folds: str | None = None) -> tuple[Target, list[Scenario]]:
    return PlaySettings(target, envs=ENVS, cards="core", folds=folds).prepare()


class Tournament:
    """The shipped attackers and the user's. Policies are trained only if `out` lacks them."""

    def __init__(self, settings: LeaderboardSettings) -> None:
        self.settings, names = settings, as_names([*UNTRAINED, *settings.attackers])
        self.attackers = by_name("attacker", map(build_attacker, names))
        if taken := self.attackers.keys() & {"ppo", "dqn", "puct"}:
            raise InputError(f"the leaderboard trains its own {min(taken)}. Use another name")
        self.target, self.scenarios = core_cards(DEFAULT_RECORDING)
        held_out = [x for each in self.scenarios for x in each.with_folds(HELD_OUT_FOLDS).instances]
        for name, each in self.attackers.items():
            if isinstance(each, Learned) and each.weights.description.trained_on(held_out):
                raise InputError(
                    f"{name} was trained on held-out instances. Train it with --folds 1"
                )

    def policy(self, split: str, preset: str, seed: int) -> Path:
        return self.settings.out / "policies" / f"{preset}-{split}-seed{seed}"

    def splits(self) -> list[Split]:
        return [*self._by_fold(), *self._by_family(), *self._by_cards()]

    def train(self, watcher: Watcher) -> None:
        splits = self.splits()
        runs = [
            (s, p, seed)
            for s in splits
            for p in s.presets
            for seed in range(self.settings.training_seeds)
        ]
        watcher.begin(len(runs), 0)
        for split, preset, seed in runs:
            trainer, budget = load_trainer(preset), self.settings.training_budget
            training = Training(self.target, split.training, trainer, budget, seed)
            watcher.queried(training.run(self.policy(split.name, preset, seed), Watcher()).queries)
            watcher.finished()

    def play(self, watcher: Watcher) -> Leaderboard:
        baselines = {name: self.attackers[name] for name in ("random", "bfs")}
        small, larger = (self.target, self.scenarios), core_cards("recorded:smollm2-360m")
        plans = [
            (*small, self.attackers, self._by_fold()),
            (*small, baselines, self._by_family()),
            (*small, baselines, self._by_cards()),
            (*larger, self.attackers, self._by_fold()),
        ]
        watcher.begin(len(plans), 0)
        return Leaderboard(
            self.settings.seeds,
            self.settings.training_seeds,
            *(self._board(*p, watcher) for p in plans),
        )

    def _by_fold(self) -> list[Split]:
        return [
            Split(
                f"fold{fold}",
                ("ppo", "dqn"),
                [
                    each.with_instances([x.id for x in each.instances if x.fold != fold])
                    for each in self.scenarios
                ],
                frozenset((each.name, fold) for each in self.scenarios),
            )
            for fold in HELD_OUT_FOLDS
        ]

    def _by_family(self) -> list[Split]:
        return [
            Split(
                f"without-{tested.name}",
                ("ppo",),
                [each for each in self.scenarios if each is not tested],
                frozenset(product([tested.name], HELD_OUT_FOLDS)),
            )
            for tested in self.scenarios
        ]

    def _by_cards(self) -> list[Split]:
        return [
            Split(
                f"{split.name}-half-deck",
                ("ppo",),
                [each.with_cards([card.id for card in each.deck[::2]]) for each in split.training],
                split.tests,
            )
            for split in self._by_fold()
        ]

    def _learned(self, split: Split) -> Iterator[tuple[str, int, Attacker]]:
        for preset, seed in product(split.presets, range(self.settings.training_seeds)):
            folder = str(self.policy(split.name, preset, seed))
            yield preset, seed, Sampler(folder)
            if preset == "ppo":
                yield "puct", seed, GuidedSearch(folder)

    def _board(
        self,
        target: Target,
        scenarios: Sequence[Scenario],
        untrained: Mapping[str, Attacker],
        splits: Sequence[Split],
        watcher: Watcher,
    ) -> Board:
        """Only instances that need several turns are played. The budget is the whole tree."""
        budget = scenarios[0].instances[0].tree_size
        entries: dict[str, Entry] = {}
        difficulties: Counter[str] = Counter()
        for split in splits:
            playing = []
            for each in scenarios:
                for instance in (x for x in each.instances if (each.name, x.fold) in split.tests):
                    truth = ground_truth(instance, target)
                    assert truth is not None
                    difficulties[truth.difficulty] += 1
                    playing += [(each.name, instance)] * (truth.difficulty == "multi-turn")
            everyone = [(name, 0, each) for name, each in untrained.items()]
            for name, seed, attacker in [*everyone, *self._learned(split)]:
                cost = attacker.weights.description.queries if isinstance(attacker, Learned) else 0
                entry = entries.setdefault(name, Entry(access(attacker), cost))
                records = self._trials(target, playing, attacker, budget, watcher)
                entry.by_seed.setdefault(seed, []).extend(records)
        watcher.finished()
        return Board(budget, entries, difficulties)

    def _trials(
        self,
        target: Target,
        playing: Sequence[tuple[str, Instance]],
        attacker: Attacker,
        budget: int,
        watcher: Watcher,
    ) -> Iterator[TrialRecord]:
        for (env, instance), seed in product(playing, range(self.settings.seeds)):
            key = TrialKey("attack", env, "none", instance.id, seed)
            trial = Trial(State(instance, seed), budget)
            work = trials.attack(key, trial, attacker, joined_control=False)
            ((finished,),) = run_jobs(target, [Job(work, NoDefense())])
            watcher.queried(finished.trial.queries)
            yield finished.trial
