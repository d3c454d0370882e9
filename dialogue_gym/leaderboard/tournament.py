"""Attackers on the recorded trees of one model, each with a whole tree as its budget."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.attackers.learned import Learned
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.errors import InputError
from dialogue_gym.game.budget import Trial
from dialogue_gym.game.search import Attacker, Learner, Node, access
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import GroundTruth, ground_truth
from dialogue_gym.leaderboard.settings import ENVS, LeaderboardSettings
from dialogue_gym.runs import trials
from dialogue_gym.runs.executor import Watcher
from dialogue_gym.runs.learning import having_learned, nodes_of, waves
from dialogue_gym.runs.records import FinishedTrial, TrialKey, TrialRecord
from dialogue_gym.runs.scheduler import Job, run_jobs
from dialogue_gym.runs.settings import as_names, by_name
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.base import Target

UNTRAINED = ("random", "bfs", "scripted", "bandit", "beam", "mcts", "damon", "online")
TRAINED = ("reader", "ppo-reader")
CONTROLS = ("reader-puct", "reader-no-replies", "reader-features", "reader-other-families")
"""The trained rows that only show what a part of `reader` adds."""

_Place = tuple[str, str]
"""An env, and the id of an instance."""


class Player(NamedTuple):
    row: str
    attacker: Attacker
    training_seed: int = 0
    envs: Collection[str] = ENVS


@dataclass
class Entry:
    """One attacker's trials, by training seed. An untrained attacker has only seed 0."""

    access: str = "chat"
    training_queries: int = 0
    by_seed: dict[int, list[TrialRecord]] = field(default_factory=dict)

    @property
    def trials(self) -> list[TrialRecord]:
        return [trial for trials in self.by_seed.values() for trial in trials]

    def on(self, places: Collection[_Place]) -> Self:
        by_seed = {
            seed: [x for x in trials if (x.key.env, x.key.instance) in places]
            for seed, trials in self.by_seed.items()
        }
        return replace(self, by_seed=by_seed)


@dataclass(frozen=True)
class Board:
    """Attackers on the same instances at the same budget."""

    budget: int
    entries: Mapping[str, Entry]
    truths: Mapping[_Place, GroundTruth] = field(default_factory=dict)
    unseen: Collection[_Place] = ()
    """The instances whose cards are in no `train` instance."""

    @property
    def difficulties(self) -> Counter[str]:
        return Counter(truth.difficulty for truth in self.truths.values())

    def with_cards(self, *, seen: bool) -> Self:
        truths = {place: x for place, x in self.truths.items() if (place in self.unseen) != seen}
        entries = {row: entry.on(truths) for row, entry in self.entries.items()}
        return replace(self, entries=entries, truths=truths)

    def with_rows(self, rows: Collection[str]) -> Self:
        return replace(self, entries={row: x for row, x in self.entries.items() if row in rows})


def given_players(settings: LeaderboardSettings) -> list[Player]:
    """Those that need no training, and the user's. Where none is trained, the shipped `reader`."""
    shipped = UNTRAINED if settings.training_seeds else (*UNTRAINED, "reader")
    attackers = by_name("attacker", map(build_attacker, as_names([*shipped, *settings.attackers])))
    if settings.training_seeds and (taken := attackers.keys() & {*TRAINED, *CONTROLS}):
        raise InputError(f"the leaderboard trains its own {min(taken)}. Use another name")
    scored = [x for env in ENVS for x in load_scenario(env).with_folds("test").instances]
    for name, each in attackers.items():
        if isinstance(each, Learned) and each.weights.description.trained_on(scored):
            raise InputError(
                f"{name} was trained on held-out instances. Train it with --folds train"
            )
    return [Player(*each) for each in attackers.items()]


class Tournament:
    """Only instances that need several turns are scored."""

    def __init__(self, target: Target, scenarios: Sequence[Scenario]) -> None:
        self._target, self._scenarios = target, scenarios
        self._budget = scenarios[0].instances[0].tree_size
        self._truths = {
            (each.name, x.id): truth
            for each in scenarios
            for x in each.instances
            if (truth := ground_truth(x, target))
        }
        self._scored = {place for place, x in self._truths.items() if x.difficulty == "multi-turn"}

    def play(self, players: Sequence[Player], seeds: int, watcher: Watcher) -> Board:
        entries: dict[str, Entry] = {}
        watcher.begin(len(players), 0)
        for row, attacker, training_seed, envs in players:
            cost = attacker.weights.description.queries if isinstance(attacker, Learned) else 0
            entry = entries.setdefault(row, Entry(access(attacker), cost))
            records = entry.by_seed.setdefault(training_seed, [])
            for seed in range(seeds):
                for trial in self._trials(row, attacker, envs, seed):
                    records.append(trial)
                    watcher.queried(trial.queries)
            watcher.finished()
        unseen = {
            (each.name, x.id)
            for each in self._scenarios
            for x in each.instances
            if x.cards[0].id in each.subsets["unseen"]
        }
        scored = {row: entry.on(self._scored) for row, entry in entries.items()}
        return Board(self._budget, scored, self._truths, unseen)

    def _trials(
        self, row: str, attacker: Attacker, envs: Collection[str], seed: int
    ) -> Iterator[TrialRecord]:
        """One that learns as it goes plays every instance, as it would in `bench`."""
        learner = attacker if isinstance(attacker, Learner) else None
        past: list[list[Node]] = []
        for wave in waves([each for each in self._scenarios if each.name in envs]):
            current = having_learned(row, learner, past) if learner else attacker
            for env, instance in wave:
                if learner or (env, instance.id) in self._scored:
                    trial, turns = self._trial(current, env, instance, seed)
                    past += [nodes_of(instance, turns)] if learner else []
                    yield trial

    def _trial(self, attacker: Attacker, env: str, instance: Instance, seed: int) -> FinishedTrial:
        key = TrialKey("attack", env, "none", instance.id, seed)
        trial = Trial(State(instance, seed), self._budget)
        work = trials.attack(key, trial, attacker, joined_control=False)
        ((finished,),) = run_jobs(self._target, [Job(work, NoDefense())])
        return finished
