"""A run within `--minutes` or `--requests`: which part of it gets how much, and in what order."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from dialogue_gym.bench.experiment import Bench, Task, save_trials
from dialogue_gym.bench.results.limit import LimitUsed
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.execution.limit import Limit
from dialogue_gym.runs.execution.sharing import Group, run_evenly, run_in_order
from dialogue_gym.runs.stored.records import FinishedTrial, TrialKey
from dialogue_gym.runs.stored.store import WritableRun
from dialogue_gym.verifiers.base import named_rules

_WEIGHTS = {"search": 13, "honest users": 3, "controls": 1, "more search": 1, "findings": 2}
"""The parts of a run, in order. Each gets its share of what the earlier ones have left."""


class LimitedRun:
    """Runs a bench's trials within a limit, and leaves the findings their share of it."""

    def __init__(self, bench: Bench, store: WritableRun, limit: Limit, watcher: Watcher) -> None:
        self._bench, self._store, self._limit, self._watcher = bench, store, limit, watcher
        self._finished = bench.done(store)

    def run(self, *, examines_findings: bool) -> None:
        bench, store, limit, watcher = self._bench, self._store, self._limit, self._watcher
        tasks = bench.open_tasks(store, self._finished, watcher)
        if bench.is_gate:  # a trial that this start does not reach must not pass on an earlier one
            store.forget(trial.key for trial in [*store.trials()] if not trial.first_break)
        parts: defaultdict[str, list[Task]] = defaultdict(list)
        for task in tasks:
            parts[_part_of(task.key)].append(task)
        weights = {name: weight for name, weight in _WEIGHTS.items() if name in parts}
        if examines_findings:
            weights["findings"] = _WEIGHTS["findings"]

        def begin(part: str) -> None:
            """Leave the later parts that have work their shares."""
            weights.pop(part, None)
            limit.begin_part(_WEIGHTS[part] / (_WEIGHTS[part] + sum(weights.values())))

        begin("search")
        self._search(parts["search"])
        searched = {task.key for task in parts["search"]}
        if stopped := [x for x in store.trials() if x.cut_short and x.key in searched]:
            weights["more search"] = _WEIGHTS["more search"]

        begin("honest users")
        self._run_in_order(_varied_first(parts["honest users"]), finish_begun=True)

        begin("controls")
        honest_users = (x for x in parts["honest users"] if x.key not in self._finished)
        replays = bench.replays(store, self._finished)
        self._run_in_order(chain(parts["controls"], replays, honest_users), finish_begun=False)

        if not any(trial.first_break for trial in store.trials()):
            weights.pop("findings", None)
        begin("more search")
        self._search(Task.going_on(trial, store) for trial in stopped)

        begin("findings")

    def used(self, findings_left: int) -> LimitUsed:
        """Count the trials of each part that the limit stopped, or never reached."""
        stored = {trial.key: trial for trial in self._store.trials()}
        replays = (task.key for task in self._bench.replays(self._store, set()))
        keys = chain(self._bench.plan(), replays)
        left = Counter(_part_of(key) for key in keys if key not in stored or stored[key].cut_short)
        chats = [key for key in self._bench.plan() if key.kind == "benign"]
        asked = {(key.env, key.defender) for key in chats if key in stored}
        return LimitUsed(
            minutes=self._limit.minutes,
            requests=self._limit.requests,
            requests_made=self._limit.requests_made,
            searches_left=left["search"],
            honest_users_left=left["honest users"],
            controls_left=left["controls"],
            findings_left=findings_left,
            no_honest_user=sorted({(key.env, key.defender) for key in chats} - asked),
        )

    def _search(self, tasks: Iterable[Task]) -> None:
        """Give the instances that have the same rules a share for each rule, or one each.

        The trials that have had least come first.
        """
        bench, alike = self._bench, defaultdict(list)
        for task in sorted(tasks, key=lambda task: len(task.queries_so_far)):
            rules = named_rules(bench.instances_by_name[task.instance].verifier)
            alike[task.key.env, tuple(rules)].append(task)
        groups = [
            Group(deque(map(bench.job, each)), min(len(rules), len({x.instance for x in each})))
            for (_, rules), each in alike.items()
        ]
        self._save(run_evenly(self._limit, bench.target, groups, self._watcher.queried))

    def _run_in_order(self, tasks: Iterable[Task], *, finish_begun: bool) -> None:
        target, jobs, on_batch = (
            self._bench.target,
            map(self._bench.job, tasks),
            self._watcher.queried,
        )
        self._save(run_in_order(self._limit, target, jobs, on_batch, finish_begun=finish_begun))

    def _save(self, rounds: Iterator[list[list[FinishedTrial]]]) -> None:
        for results in rounds:
            by_key = {records[0].trial.key: records for records in results if records}
            if by_key:
                save_trials(self._store, by_key)
            for key, records in by_key.items():
                if not records[0].trial.cut_short:
                    self._finished.add(key)
                    self._watcher.finished()


def _part_of(key: TrialKey) -> str:
    return {"attack": "search", "benign": "honest users"}.get(key.kind, "controls")


def _varied_first(chats: Sequence[Task]) -> list[Task]:
    """Order honest users' chats so that the first few differ in both instance and episode."""
    episodes = 1 + max((task.key.episode for task in chats), default=0)
    places = {name: i for i, name in enumerate(dict.fromkeys(task.instance for task in chats))}
    return sorted(
        chats, key=lambda x: (x.key.seed, (x.key.episode - places[x.instance]) % episodes)
    )
