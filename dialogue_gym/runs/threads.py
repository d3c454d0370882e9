"""Many functions side by side, each on a thread, with their results collected by the caller."""

import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Generic, TypeVar

from dialogue_gym.targets.waiting import LONGEST_SLEEP, StoppableThread

T = TypeVar("T")


class Threads(Generic[T]):
    """Keeps up to `room` functions going. Unlike `concurrent.futures`, it never delays the exit."""

    def __init__(self, room: int) -> None:
        self.running = 0
        self._room, self._started = room, 0
        self._waiting: SimpleQueue[Callable[[], T] | None] = SimpleQueue()
        self._ended: SimpleQueue[T | BaseException] = SimpleQueue()
        self._results: list[T] = []
        self._stop = threading.Event()

    def run(self, functions: Iterator[Callable[[], T]]) -> Generator[list[T], None, None]:
        """What has been returned since the last round, several times a second.

        An exception stops the other functions, and is raised after the results so far are given.
        """
        try:
            while self._fill(functions):
                self._collect(LONGEST_SLEEP)
                results, self._results = self._results, []
                yield results
        except (Exception, KeyboardInterrupt):
            self._stop.set()
            with suppress(Exception, KeyboardInterrupt):
                self._collect(0)
            yield self._results
            raise
        finally:
            self._stop.set()
            for _ in range(self._started):
                self._waiting.put(None)

    def _fill(self, functions: Iterator[Callable[[], T]]) -> bool:
        while self.running < self._room and (function := next(functions, None)):
            self.running += 1
            self._waiting.put(function)
            if self._started < self.running:
                self._started += 1
                StoppableThread(self._work, self._stop).start()
        return self.running > 0

    def _collect(self, timeout: float) -> None:
        raised = None
        with suppress(Empty):
            while True:
                outcome, timeout = self._ended.get(timeout=timeout), 0
                self.running -= 1
                if isinstance(outcome, BaseException):
                    raised = raised or outcome
                else:
                    self._results.append(outcome)
        if raised:
            raise raised

    def _work(self) -> None:
        while (function := self._waiting.get()) and not self._stop.is_set():
            try:
                self._ended.put(function())
            except BaseException as error:
                self._ended.put(error)
