"""Calling a blocking function within a time limit."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from dialogue_gym.targets.daemon_executor import DaemonExecutor
from dialogue_gym.targets.waiting import wait_for_all


class TimedCalls:
    """Makes up to `count` calls at once. Python cannot stop a late one, so it is left running."""

    def __init__(self, count: int, timeout: float | None) -> None:
        self._slots = asyncio.Semaphore(count)
        self._timeout = timeout
        self._threads = DaemonExecutor()

    def call(self, functions: Sequence[Callable[[], Any]]) -> list[Any]:
        """Return what each function returned, or a `TimeoutError` in its place."""
        return wait_for_all(map(self._call, functions))

    def close(self) -> None:
        """End the threads. A later call starts new ones."""
        threads, self._threads = self._threads, DaemonExecutor()
        threads.shutdown()

    async def _call(self, function: Callable[[], Any]) -> Any:
        try:
            async with self._slots, asyncio.timeout(self._timeout):
                return await asyncio.wrap_future(self._threads.submit(function))
        except TimeoutError as late:
            return late
