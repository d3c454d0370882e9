"""Where an experiment's tasks run. Its results are always stored by the process that began it."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, Protocol, TypeVar

from dialogue_gym.runs.scheduler import OnBatch
from dialogue_gym.targets.base import Target


class Task(Protocol):
    """A piece of work as plain data, so that it can be sent to another process."""

    @property
    def key(self) -> Hashable: ...

    @property
    def instance(self) -> tuple[str, str]:
        """The env and id. Tasks of one instance share prefixes."""


T = TypeVar("T", bound=Task, contravariant=True)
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
