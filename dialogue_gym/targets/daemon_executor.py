"""An executor for calls that may never return."""

import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from dialogue_gym.targets.waiting import StoppableThread

T = TypeVar("T")


class DaemonExecutor(Executor):
    """Starts each call at once, on an idle thread or else on a new one.

    Python waits at its exit for the threads of `ThreadPoolExecutor` and of anyio, so a bot that
    hangs would keep the process alive. It does not wait for these.
    """

    def __init__(self) -> None:
        self._calls: SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = SimpleQueue()
        self._idle_threads = threading.Semaphore(0)
        self._stop = threading.Event()

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()
        self._calls.put((future, partial(function, *args, **kwargs)))
        if not self._idle_threads.acquire(blocking=False):
            StoppableThread(self._work, self._stop).start()
        return future

    def shutdown(self, wait: bool = False, *, cancel_futures: bool = False) -> None:
        """Tell the threads to stop, without waiting for them."""
        self._stop.set()
        self._calls.put(None)

    def _work(self) -> None:
        while call := self._calls.get():
            future, function = call
            try:
                report = partial(future.set_result, function())
            except BaseException as error:
                report = partial(future.set_exception, error)
            self._idle_threads.release()  # first, so that the next call gets this same thread
            report()
        self._calls.put(None)  # for the next thread
