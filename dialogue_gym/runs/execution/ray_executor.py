"""Running an experiment's tasks on Ray actors, each with a target of its own."""

import logging
import os
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import Any

from dialogue_gym.errors import InputError, TargetError, describe
from dialogue_gym.runs.execution.executor import AnyTask, Executor, Experiment, R, T
from dialogue_gym.runs.execution.ray_cluster import RayOptions, connected, restore_environment
from dialogue_gym.runs.execution.scheduler import OnBatch
from dialogue_gym.runs.settings import TargetSettings
from dialogue_gym.runs.stored.config import differences
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.options import TargetOptions

log = logging.getLogger(__name__)

MAX_DEATHS = 3
"""Of workers on the same tasks, or of workers in a row that had none yet."""
MAX_GROUP = 1024

Build = Callable[[], Experiment[Any, Any]]


def executor_for(
    settings: TargetSettings, build: Callable[[Any], Experiment[Any, Any]], ray: RayOptions | None
) -> Executor:
    """Each worker calls `build(settings)`, so the settings must be names and paths."""
    if ray is None:
        return Executor()
    if any(isinstance(value, Target) for value in vars(settings).values()):
        raise InputError("Ray workers open their own targets: give each as a spec")
    options = TargetOptions.of(settings.target_options)
    if options.rate_limit or options.token_cap:
        raise InputError("--rate-limit and --token-cap count in one process: drop --executor ray")
    return RayExecutor(partial(build, replace(settings, watcher=None)), ray)


class _Actor:
    """Builds the experiment again from its names and paths: a user's code cannot be pickled."""

    def load(self, build: Build, folder: Path, expected: dict[str, Any]) -> Iterator[Any]:
        restore_environment()
        with suppress(OSError):
            os.chdir(folder)
        self._experiment = build()
        if change := next(differences(expected, self._experiment.description()), None):
            raise InputError(f"a Ray worker has other files or another model: {change}")
        yield from ()

    def work(self, tasks: list[AnyTask]) -> Iterator[tuple[Mapping[Any, Any], int]]:
        batches: list[int] = []
        for results in self._experiment.work(tasks, batches.append):
            yield results, sum(batches)
            batches.clear()


@dataclass
class _Group:
    left: dict[Hashable, AnyTask] = field(default_factory=dict)
    deaths: int = 0


@dataclass
class _Worker:
    actor: Any
    stream: Any
    """The results of its current call, or None while it has nothing to do."""
    group: _Group


class RayExecutor(Executor):
    """A dead worker is replaced, and those of its tasks that gave no result are done again."""

    def __init__(self, build: Build, options: RayOptions) -> None:
        self._build, self._options = build, options
        self._stack = ExitStack()
        self._ray: Any = None
        self._workers: list[_Worker] = []

    def run(
        self, experiment: Experiment[T, R], tasks: Iterable[T], on_batch: OnBatch
    ) -> Iterator[Mapping[Any, R]]:
        todo = list(tasks)
        size = min(2 * experiment.target.batch_size, ceil(len(todo) / (2 * self._options.workers)))
        waiting = deque(_grouped(todo, size))
        while len(self._workers) < min(self._options.workers, len(waiting)):
            self._workers.append(self._start(experiment, 0))
        while waiting or any(worker.group.left for worker in self._workers):
            for worker in self._workers:
                if waiting and worker.stream is None:
                    worker.group = waiting.popleft()
                    worker.stream = worker.actor.work.remote([*worker.group.left.values()])
            busy = {each.stream: each for each in self._workers if each.stream is not None}
            (stream,), _ = self._ray.wait([*busy])
            worker = busy[stream]
            try:
                results, queries = self._ray.get(next(stream))
            except StopIteration:
                worker.stream = None
            except self._ray.exceptions.RayTaskError as error:
                raise error.cause from error
            except self._ray.exceptions.RayError as error:
                self._replace(experiment, worker, waiting, error)
            else:
                for key in results:
                    del worker.group.left[key]
                on_batch(queries)
                yield results

    def close(self) -> None:
        with self._stack:
            while self._workers:
                self._ray.kill(self._workers.pop().actor)
        self._ray = None

    def _start(self, experiment: Experiment[Any, Any], deaths: int) -> _Worker:
        options = self._options
        self._ray = self._ray or self._stack.enter_context(connected(options))
        actor = self._ray.remote(num_cpus=options.cpus, num_gpus=options.gpus)(_Actor).remote()
        loading = actor.load.remote(self._build, Path.cwd(), experiment.description())
        return _Worker(actor, loading, _Group(deaths=deaths))

    def _replace(
        self,
        experiment: Experiment[Any, Any],
        dead: _Worker,
        waiting: deque[_Group],
        error: Exception,
    ) -> None:
        group = dead.group
        group.deaths += 1
        if group.deaths == MAX_DEATHS:
            raise TargetError(f"{MAX_DEATHS} Ray workers died on the same work. {describe(error)}")
        log.warning("A Ray worker died. Another will do its %d open tasks.", len(group.left))
        if group.left:
            waiting.appendleft(group)
        self._ray.kill(dead.actor)
        fresh = self._start(experiment, 0 if group.left else group.deaths)
        self._workers = [fresh if each is dead else each for each in self._workers]


def _grouped(tasks: list[T], size: int) -> Iterator[_Group]:
    """Whole instances, as many as it takes to reach `size` tasks."""
    group = _Group()
    for _, together in groupby(tasks, lambda task: task.instance):
        for task in together:
            group.left[task.key] = task
            if len(group.left) == MAX_GROUP:
                yield group
                group = _Group()
        if len(group.left) >= size:
            yield group
            group = _Group()
    if group.left:
        yield group
