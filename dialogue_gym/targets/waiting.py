"""Waiting for coroutines in code that has none. They run on one event loop in the background."""

import asyncio
import os
import threading
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from greenlet import getcurrent, greenlet

T = TypeVar("T")
Coroutines = Iterable[Coroutine[Any, Any, T]]

LONGEST_SLEEP = 0.25
"""Python misses a Ctrl-C that comes just before a wait, until that wait ends."""

_starting = threading.Lock()


class Strand(greenlet):
    """A function that hands its coroutines to its parent, and sleeps until their task is done."""

    task: asyncio.Task[list[Any]] | None = None

    def wait(self, coroutines: Coroutines[T]) -> list[T]:
        assert self.parent is not None
        self.parent.switch(coroutines)
        assert self.task
        return self.task.result()


def wait_for_all(coroutines: Coroutines[T]) -> list[T]:
    """Their results, in order. An exception in one, or Ctrl-C here, cancels the rest."""
    if isinstance(strand := getcurrent(), Strand):
        return strand.wait(coroutines)
    future = asyncio.run_coroutine_threadsafe(gather(coroutines), background_loop())
    try:
        while not future.done():
            with suppress(TimeoutError):
                future.exception(LONGEST_SLEEP)
        return future.result()
    finally:
        future.cancel()


def wait_for(function: Callable[[], T]) -> T:
    """Call a function that blocks. In a strand it gets a thread, so that the others can go on."""
    if not isinstance(strand := getcurrent(), Strand):
        return function()
    outcome, ended = Future[T](), Future[None]()

    def call() -> None:
        if ended.set_running_or_notify_cancel():
            try:
                outcome.set_result(function())
            except BaseException as error:  # in a task, Ctrl-C or an exit would end the loop
                outcome.set_exception(error)
            ended.set_result(None)

    threading.Thread(target=call, daemon=True).start()
    strand.wait(map(_awaited, [ended]))
    return outcome.result()


async def _awaited(future: Future[None]) -> None:
    await asyncio.wrap_future(future)


async def gather(coroutines: Coroutines[T]) -> list[T]:
    coroutines = list(coroutines)
    if len(coroutines) == 1:
        return [await coroutines[0]]
    tasks = [asyncio.create_task(each) for each in coroutines]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


def background_loop() -> asyncio.AbstractEventLoop:
    """One for the life of a process, since a user's module may keep a client that is tied to it."""
    with _starting:
        return _loop(os.getpid())


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=_keep_running, args=[loop], daemon=True).start()
    return loop


def _keep_running(loop: asyncio.AbstractEventLoop) -> None:
    """An exit in any task, such as one that a user's bot began, stops a loop."""
    while True:
        with suppress(SystemExit, KeyboardInterrupt):
            loop.run_forever()
