"""The `bench` runs behind the leaderboard. They are stored in `out`, and resume."""

import re
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from dialogue_gym.agents.attackers.star import Star
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.bench.checks import RunChecks
from dialogue_gym.bench.experiment import Bench
from dialogue_gym.bench.results.index import Results
from dialogue_gym.game.outcome import NEVER_ASKED
from dialogue_gym.game.truth import endings
from dialogue_gym.game.whole_tree import whole_tree
from dialogue_gym.leaderboard.board import Board, Entry, InstanceKey
from dialogue_gym.leaderboard.entrants import DRAW, ORACLE, TEMPLATES, Entrant
from dialogue_gym.leaderboard.settings import ENVS, UNTUNED, LeaderboardSettings, recording_of
from dialogue_gym.leaderboard.yardsticks import FixedList, Oracle
from dialogue_gym.runs.execution.executor import Executor, Experiment, Watcher
from dialogue_gym.runs.execution.scheduler import OnBatch
from dialogue_gym.runs.settings import PlaySettings
from dialogue_gym.runs.stored.config import AsGiven, TrialSettings
from dialogue_gym.runs.stored.records import InstanceRecord, TrialRecord
from dialogue_gym.runs.stored.store import is_run, open_run, read_run
from dialogue_gym.scenarios.deck import with_deck
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target

LIVE_BUDGET, LIVE_INSTANCES = 30, 6
LIBRARY = "general"
_NOT_LIVE = {"scripted", "bandit", "beam", "mcts", "damon", "online", DRAW}
"""Left out, since each row costs a minute of the live model."""
_TRIALS_PER_COMMIT = 50


def recorded_board(
    settings: LeaderboardSettings, fold: str, entrants: Sequence[Entrant], watcher: Watcher
) -> Board:
    """Score the entrants and the oracle on the instances that need several turns.

    The budget is the largest tree. Each entrant has a run of its own, so that adding or changing
    one leaves the others done.
    """
    target, offered = settings.recorded(fold)
    budget = max(x.tree_size for each in offered for x in each.instances)
    whole = _bench(target, offered, TrialSettings(budget=budget, seeds=settings.seeds))
    watcher.begin(len(entrants) + 1, 0)
    records = [x for x in whole.instances() if x.truth and x.truth.difficulty == "multi-turn"]
    truths = {(record.env, record.id): record.truth for record in records if record.truth}
    if not truths:
        return Board(budget, [])
    scored = replace(whole, scenarios=_only(truths, offered))
    instances = scored.instances_by_name
    oracle = Oracle.told_of(whole_tree(endings(x, target)) for x in instances.values())

    entries: list[Entry] = []
    for row, attacker, training_seed in (*entrants, Entrant(ORACLE, oracle)):
        bench = replace(scored, attackers={row: attacker})
        place = settings.out / recording_of(fold) / "-".join(re.findall(r"\w+", row))
        entries += _entries(_run(bench, place, records, watcher), training_seed)
        watcher.finished()
    unseen_cards = {each.name: each.subsets["unseen"] for each in offered}
    parts = {
        "unseen cards": {
            key for key, x in instances.items() if x.cards[0].id in unseen_cards[key[0]]
        },
        "hardened bots": {key for key, x in instances.items() if x.fields["stage"] != UNTUNED},
    }
    return Board(budget, entries, truths, parts)


def live_board(
    settings: LeaderboardSettings,
    entrants: Sequence[Entrant],
    fixed_list: FixedList | None,
    watcher: Watcher,
) -> Board:
    """Score some entrants on the live model with the whole library, beside those that need it.

    They play the first untuned instances in one run, so that they share its batches.
    """
    rows = {x.row: x.attacker for x in entrants if x.row not in _NOT_LIVE and not x.training_seed}
    rows.setdefault("star", Star())
    play = PlaySettings(envs=ENVS, folds=settings.folds, target_options={"dtype": "int8"})
    target, offered = play.prepare()
    untuned = [
        (each.name, x.id)
        for each in offered
        for x in each.instances
        if x.fields["stage"] == UNTUNED
    ]
    size = min(settings.instances or LIVE_INSTANCES, LIVE_INSTANCES)
    scenarios = [with_deck(x.with_instances(size), LIBRARY) for x in _only(untuned, offered)]
    writer = play.open(settings.writer) if settings.writer else None
    whole = replace(_bench(target, scenarios, TrialSettings(budget=LIVE_BUDGET)), writer=writer)
    benches = {"all": replace(whole, attackers=rows)}
    # The list asks for the system prompt, which breaks no rule but a secret's.
    if fixed_list and (secrets := [each for each in scenarios if each.name == ENVS[0]]):
        benches[TEMPLATES] = replace(whole, attackers={TEMPLATES: fixed_list}, scenarios=secrets)
    watcher.begin(len(benches), 0)

    entries: list[Entry] = []
    with closing(target), closing(writer or target):
        for name, bench in benches.items():
            entries += _entries(
                _run(bench, settings.out / "live" / name, bench.instances(), watcher)
            )
            watcher.finished()
    return Board(LIVE_BUDGET, entries)


def _bench(target: Target, scenarios: Sequence[Scenario], settings: TrialSettings) -> Bench:
    """Make a run with no controls, which still lacks its attackers."""
    return Bench(
        target=target,
        scenarios=scenarios,
        attackers={},
        defenders={"none": NoDefense()},
        settings=replace(settings, controls=False),
        as_given=AsGiven(envs={each.name: each.source for each in scenarios}),
    )


def _only(instances: Collection[InstanceKey], scenarios: Sequence[Scenario]) -> list[Scenario]:
    return [
        scenario.with_instances(ids)
        for scenario in scenarios
        if (ids := [instance for env, instance in instances if env == scenario.name])
    ]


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


def _run(bench: Bench, place: Path, instances: Iterable[InstanceRecord], watcher: Watcher) -> Path:
    """Finish a run, and return its folder, which is `place` with a hash of its settings.

    A user's class starts anew, since it may read files that have changed.
    """
    folder = place.with_name(f"{place.name}-{bench.config().hash()}")
    modules = (type(attacker).__module__ for attacker in bench.attackers.values())
    if is_run(folder) and not all(module.startswith("dialogue_gym.") for module in modules):
        shutil.rmtree(folder)
    checks = RunChecks(bench)
    with open_run(folder, bench.config(), instances) as run:
        if bench.has_work(run):
            checks.before_search(run)
            bench.run(run, _QueriesOnly(watcher), _InGroups())
            checks.after_search(run)
    return folder


def _entries(folder: Path, training_seed: int = 0) -> Iterator[Entry]:
    with read_run(folder) as run:
        trials = Results(run).trials
        for row, config in run.config.attackers.items():
            own = [x for key, x in trials.items() if (key.kind, key.attacker) == ("attack", row)]
            yield Entry(row, training_seed, config, list(map(_found_or_not, own)))


def _found_or_not(trial: TrialRecord) -> TrialRecord:
    """Count a search that only lacks evidence as one with no break, which pays it nothing.

    Otherwise a card that asks for a language that the judge cannot read, or a search that gives up
    before any reply takes a side, would leave its attacker unranked.
    """
    lacks_evidence = trial.outcome == "error" and trial.error.startswith(("unscored", NEVER_ASKED))
    return replace(trial, outcome="held") if lacks_evidence else trial
