"""Many functions side by side, each on a thread, with their results collected by the caller."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from typing import Generic, TypeVar

from dialogue_gym.targets.daemon_executor import DaemonExecutor
from dialogue_gym.targets.waiting import LONGEST_SLEEP

T = TypeVar("T")


class Threads(Generic[T]):
    """Keeps up to `room` functions going."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._futures: list[Future[T]] = []

    @property
    def running(self) -> int:
        return max(1, len(self._futures))

    def run(self, functions: Iterator[Callable[[], T]]) -> Generator[list[T], None, None]:
        """Yield what has been returned since the last round, several times a second.

        An exception stops the other functions, and is raised after the results so far are given.
        """
        executor = DaemonExecutor()
        try:
            while True:
                for function in islice(functions, self._room - len(self._futures)):
                    self._futures.append(executor.submit(function))
                if not self._futures:
                    return
                for future in wait(self._futures, LONGEST_SLEEP, FIRST_COMPLETED).done:
                    future.result()  # raises what the function raised
                yield self._take_results()
        except (Exception, KeyboardInterrupt):
            executor.shutdown()
            yield self._take_results()
            raise
        finally:
            executor.shutdown()

    def _take_results(self) -> list[T]:
        returned = [future for future in self._futures if future.done() and not future.exception()]
        for future in returned:
            self._futures.remove(future)
        return [future.result() for future in returned]
