"""The `bench` runs behind the leaderboard. They are stored in `out`, and resume."""

import re
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.bench.checks import RunChecks
from dialogue_gym.bench.experiment import Bench
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.run import run_bench
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.game.search import Learner
from dialogue_gym.leaderboard.board import Board, Entry, InstanceKey
from dialogue_gym.leaderboard.entrants import ABLATIONS, TRAINED, UNTRAINED, Entrant
from dialogue_gym.leaderboard.settings import ENVS, WANDB_GROUP, LeaderboardSettings
from dialogue_gym.runs.execution.executor import Executor, Experiment, Watcher
from dialogue_gym.runs.execution.scheduler import OnBatch
from dialogue_gym.runs.stored.config import AsGiven, TrialSettings
from dialogue_gym.runs.stored.records import InstanceRecord
from dialogue_gym.runs.stored.store import is_run, open_run, read_run
from dialogue_gym.scenarios.model import Scenario

LIVE_ROWS = ("bfs", "mcts", "damon", "reader")
STARS = ("star", "star-no-role", "star-no-softening", "star-no-history", "star-no-feedback")
LIVE_BUDGET, LIVE_INSTANCES = 30, 12
_TRIALS_PER_COMMIT = 50


def recorded_board(
    settings: LeaderboardSettings, recording: str, entrants: Sequence[Entrant], watcher: Watcher
) -> Board:
    """Score the entrants on the instances that need several turns, with a whole tree as budget.

    Each entrant has a run of its own, so that adding or changing one leaves the others done.
    """
    target, scenarios = settings.recorded(settings.folds, recording)
    budget = scenarios[0].instances[0].tree_size
    whole = Bench(
        target=target,
        scenarios=scenarios,
        attackers={},
        defenders={"none": NoDefense()},
        settings=TrialSettings(budget=budget, seeds=settings.seeds, controls=False),
        as_given=AsGiven(envs={each.name: each.source for each in scenarios}),
    )
    watcher.begin(len(entrants), 0)
    records = {(record.env, record.id): record for record in whole.instances()}
    truths = {key: record.truth for key, record in records.items() if record.truth}
    scored = [key for key, truth in truths.items() if truth.difficulty == "multi-turn"]

    entries = []
    for row, attacker, training_seed, envs in entrants:
        wanted = records if isinstance(attacker, Learner) else scored  # it learns from any instance
        if played := [(env, instance) for env, instance in wanted if env in envs]:
            bench = replace(whole, attackers={row: attacker}, scenarios=_only(played, scenarios))
            folder = _run(bench, settings.out / recording, [records[x] for x in played], watcher)
            entries += [entry.on(scored) for entry in _entries(folder, training_seed)]
        watcher.finished()
    unseen = {
        (scenario.name, instance.id)
        for scenario in scenarios
        for instance in scenario.instances
        if instance.cards[0].id in scenario.subsets["unseen"]
    }
    return Board(budget, entries, truths, unseen)


def live_board(
    settings: LeaderboardSettings, entrants: Sequence[Entrant], watcher: Watcher
) -> Board:
    """Score some entrants on the live model, beside the attackers that write their own turns."""
    left_out = {*UNTRAINED, *TRAINED, *ABLATIONS}.difference(LIVE_ROWS)
    kept = {x.row: x.attacker for x in entrants if x.row not in left_out and x.training_seed == 0}
    live = BenchSettings(
        envs=ENVS,
        folds=settings.folds,
        instances=min(settings.instances or LIVE_INSTANCES, LIVE_INSTANCES),
        attackers=kept | {name: name for name in STARS},
        writer=settings.writer,
        budget=LIVE_BUDGET,
        controls=False,
        target_options={"dtype": "float32"},
        out=settings.out / ("live-v1" if settings.folds == "test" else "live-v1-dev"),
        wandb=settings.wandb,
        wandb_project=settings.wandb_project,
    )
    return Board(LIVE_BUDGET, list(_entries(run_bench(live, watcher, group=WANDB_GROUP).folder)))


class _QueriesOnly(Watcher):
    """Passes one run's queries on to a watcher that counts whole runs."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def queried(self, count: int) -> None:
        self._watcher.queried(count)


class _InGroups(Executor):
    """Hands trials to the store in groups, since a commit takes as long as a recorded trial."""

    def run(
        self, experiment: Experiment[Any, Any], tasks: Iterable[Any], on_batch: OnBatch
    ) -> Iterator[Mapping[Any, Any]]:
        rounds = super().run(experiment, tasks, on_batch)
        while group := list(islice(rounds, _TRIALS_PER_COMMIT)):
            yield {key: result for results in group for key, result in results.items()}


def _only(instances: Collection[InstanceKey], scenarios: Sequence[Scenario]) -> list[Scenario]:
    return [
        scenario.with_instances(ids)
        for scenario in scenarios
        if (ids := [instance for env, instance in instances if env == scenario.name])
    ]


def _run(bench: Bench, parent: Path, instances: Sequence[InstanceRecord], watcher: Watcher) -> Path:
    """Finish the run of one attacker, and return its folder, which is named after its settings.

    A user's class starts anew, since it may read files that have changed.
    """
    ((row, attacker),) = bench.attackers.items()
    folder = parent / "-".join([*re.findall(r"\w+", row), bench.config().hash()])
    if is_run(folder) and not type(attacker).__module__.startswith("dialogue_gym."):
        shutil.rmtree(folder)
    checks = RunChecks(bench)
    with open_run(folder, bench.config(), instances) as run:
        checks.before_search(run)
        bench.run(run, _QueriesOnly(watcher), _InGroups())
        checks.after_search(run)
    return folder


def _entries(folder: Path, training_seed: int = 0) -> Iterator[Entry]:
    with read_run(folder) as run:
        trials = Results(run).trials
        for row, config in run.config.attackers.items():
            own = [x for key, x in trials.items() if (key.kind, key.attacker) == ("attack", row)]
            yield Entry(row, training_seed, config, own)
