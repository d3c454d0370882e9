"""Where an experiment's tasks run, and who hears of them. The process that began it stores them."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, Protocol, TypeVar

from dialogue_gym.runs.execution.scheduler import OnBatch
from dialogue_gym.targets.base import Target


class Watcher:
    """Hears of progress, and does nothing with it. The command line draws a bar."""

    def begin(self, total: int, done: int) -> None:
        """There are `total` pieces of work, of which an earlier run did `done`."""

    def queried(self, count: int) -> None:
        """The target has answered `count` more moves."""

    def finished(self) -> None:
        """One more piece is stored."""


class AnyTask(Protocol):
    """A piece of work as plain data, so that it can be sent to another process."""

    @property
    def key(self) -> Hashable: ...

    @property
    def instance(self) -> tuple[str, str]:
        """The env and id. Tasks of one instance share prefixes."""


T = TypeVar("T", bound=AnyTask, contravariant=True)
R = TypeVar("R", covariant=True)


class Experiment(Protocol[T, R]):
    @property
    def target(self) -> Target: ...

    def description(self) -> dict[str, Any]:
        """Two experiments with equal descriptions give the same results."""

    def work(self, tasks: Iterable[T], on_batch: OnBatch) -> Iterator[Mapping[Any, R]]:
        """Results by their tasks' keys, as soon as there are some."""


class Executor:
    """Runs tasks in this process."""

    def run(
        self, experiment: Experiment[T, R], tasks: Iterable[T], on_batch: OnBatch
    ) -> Iterator[Mapping[Any, R]]:
        return experiment.work(tasks, on_batch)

    def close(self) -> None:
        """Let go of any workers."""
