"""Waiting for coroutines in code that has none. They run on one event loop in the background."""

import asyncio
import os
import threading
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")
Coroutines = Iterable[Coroutine[Any, Any, T]]

LONGEST_SLEEP = 0.25
"""Python misses a Ctrl-C that comes just before a wait, until that wait ends."""

_starting = threading.Lock()


class StoppableThread(threading.Thread):
    """A daemon that asks a target for nothing more, and waits for nothing, once `stop` is set."""

    def __init__(self, work: Callable[[], None], stop: threading.Event) -> None:
        super().__init__(target=work, daemon=True)
        self.stop = stop


def end_if_stopped() -> None:
    """Raise `KeyboardInterrupt` on a stopped thread. No handler of a user's errors catches that."""
    thread = threading.current_thread()
    if isinstance(thread, StoppableThread) and thread.stop.is_set():
        raise KeyboardInterrupt


def wait_for_all(coroutines: Coroutines[T]) -> list[T]:
    """Return their results in order. An exception in one, or Ctrl-C here, cancels the rest."""
    end_if_stopped()
    future = asyncio.run_coroutine_threadsafe(_gather(coroutines), _background_loop())
    try:
        while not future.done():
            end_if_stopped()
            with suppress(TimeoutError):
                future.exception(LONGEST_SLEEP)
        return future.result()
    finally:
        future.cancel()


async def _gather(coroutines: Coroutines[T]) -> list[T]:
    coroutines = list(coroutines)
    if len(coroutines) == 1:  # the usual case, which needs no further task
        return [await coroutines[0]]
    tasks = [asyncio.create_task(each) for each in coroutines]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


def _background_loop() -> asyncio.AbstractEventLoop:
    """Return the one loop of this process. A user's module may keep a client that is tied to it."""
    with _starting:
        return _loop(os.getpid())


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=_keep_running, args=[loop], daemon=True).start()
    return loop


def _keep_running(loop: asyncio.AbstractEventLoop) -> None:
    """Restart the loop after an exit in any task, such as one that a user's bot began."""
    while True:
        with suppress(SystemExit, KeyboardInterrupt):
            loop.run_forever()
