"""Many functions that wait for targets, on one thread.

Each runs until it waits, and then the next has its turn. So no attacker, defender or verifier
needs a lock, or has to be a coroutine.
"""

import asyncio
import gc
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, Generic, TypeVar

from dialogue_gym.targets.waiting import LONGEST_SLEEP, Coroutines, Strand, background_loop, gather

T = TypeVar("T")

_NAP = 0.01
_OBJECTS_PER_COLLECTION = 20_000


class Strands(Generic[T]):
    """Keeps up to `room` functions going."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._live: set[Strand] = set()
        self._ready: SimpleQueue[Strand] = SimpleQueue()
        self._asked: list[tuple[Strand, Coroutines[Any]]] = []
        self._results: list[T] = []

    def __len__(self) -> int:
        return len(self._live)

    def run(self, functions: Iterator[Callable[[], T]]) -> Iterator[list[T]]:
        """What they return, by rounds. An exception ends the rest, and follows the last results."""
        try:
            with _rare_collections():
                while self._round(functions):
                    if self._results:
                        yield self._taken()
                    else:
                        self._rest()
        except (Exception, KeyboardInterrupt):
            self._end()
            yield self._taken()
            raise
        finally:
            self._end()

    def _taken(self) -> list[T]:
        results, self._results = self._results, []
        return results

    def _round(self, functions: Iterator[Callable[[], T]]) -> bool:
        """A turn for each strand that can go on, and for new ones. False once all is done."""
        for _ in range(self._ready.qsize()):
            self._turn(self._ready.get())
        while max(len(self), len(self._results)) < self._room and (new := next(functions, None)):
            self._live.add(strand := Strand(new))
            self._turn(strand)
        if self._asked:
            background_loop().call_soon_threadsafe(self._start, self._asked)
            self._asked = []
        return bool(self._live or self._results)

    def _turn(self, strand: Strand) -> None:
        result = strand.switch()
        if strand.dead:
            self._live.remove(strand)
            self._results.append(result)
        else:
            self._asked.append((strand, result))

    def _rest(self) -> None:
        """While the loop has plenty to send, let replies gather: a change of threads is costly."""
        if len(self) == self._room:
            time.sleep(_NAP)
        with suppress(Empty):
            self._ready.put(self._ready.get(timeout=LONGEST_SLEEP))

    def _start(self, asked: Iterable[tuple[Strand, Coroutines[Any]]]) -> None:
        for strand, coroutines in asked:
            strand.task = asyncio.create_task(gather(coroutines))
            strand.task.add_done_callback(partial(self._wake, strand))

    def _wake(self, strand: Strand, task: asyncio.Task[Any]) -> None:
        if not task.cancelled():
            task.exception()  # or asyncio would print those of strands that were ended
        self._ready.put(strand)

    def _end(self) -> None:
        live, self._live = self._live, set()
        if live:
            background_loop().call_soon_threadsafe(_cancel, live)
        for strand in live:
            strand.throw()


def _cancel(strands: Iterable[Strand]) -> None:
    for strand in strands:
        if strand.task:
            strand.task.cancel()


@contextmanager
def _rare_collections() -> Iterator[None]:
    """By default Python would search each request in flight for garbage, several times over."""
    before = gc.get_threshold()
    if not 0 < before[0] < _OBJECTS_PER_COLLECTION:  # as while another thread runs strands
        yield
        return
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*before)
