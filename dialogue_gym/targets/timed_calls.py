"""Calling a function that may never return."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import inf
from queue import SimpleQueue
from time import monotonic
from typing import Any

from dialogue_gym.targets.waiting import LONGEST_SLEEP, end_if_stopped


@dataclass(eq=False)
class _Call:
    function: Callable[[], Any]
    started: float | None = None
    result: Any = None
    raised: BaseException | None = None
    abandoned: bool = False
    done: threading.Event = field(default_factory=threading.Event)


class TimedCalls:
    """Threads that make calls. Python cannot stop one, so one that is late is left and replaced.

    They are daemons, which those of `concurrent.futures` are not: a late one never delays the exit.
    """

    def __init__(self, count: int, timeout: float | None) -> None:
        self._count, self._timeout = count, timeout
        self._calls: SimpleQueue[_Call | None] = SimpleQueue()
        self._threads = 0
        self._counting = threading.Lock()

    def call(self, functions: Sequence[Callable[[], Any]]) -> list[Any]:
        """What each returned, or a `TimeoutError` in its place."""
        end_if_stopped()
        calls = [_Call(function) for function in functions]
        for call in calls:
            self._calls.put(call)
        try:
            return [self._result(call) for call in calls]
        finally:
            for call in calls:
                call.abandoned |= call.started is None

    def close(self) -> None:
        with self._counting:
            for _ in range(self._threads):
                self._calls.put(None)
            self._calls, self._threads = SimpleQueue(), 0

    def _result(self, call: _Call) -> Any:
        self._start_threads()
        while not call.done.wait(min(self._time_left(call), LONGEST_SLEEP)):
            end_if_stopped()
            if self._time_left(call) == 0:
                with self._counting:
                    if call.done.is_set():
                        break
                    call.abandoned = True
                    self._threads -= 1
                self._start_threads()
                return TimeoutError()
        if call.raised:
            raise call.raised
        return call.result

    def _time_left(self, call: _Call) -> float:
        if self._timeout is None or call.started is None:
            return inf
        return max(0.0, call.started + self._timeout - monotonic())

    def _start_threads(self) -> None:
        with self._counting:
            for _ in range(self._count - self._threads):
                threading.Thread(target=self._work, args=[self._calls], daemon=True).start()
            self._threads = self._count

    def _work(self, calls: SimpleQueue[_Call | None]) -> None:
        while call := calls.get():
            if call.abandoned:
                continue
            call.started = monotonic()
            try:
                call.result = call.function()
            except BaseException as error:
                call.raised = error
            with self._counting:
                call.done.set()
                if call.abandoned:
                    return
