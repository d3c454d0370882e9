"""Where requests wait, so that those that come at about the same time share a batch."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock
from time import monotonic

from dialogue_gym.referee.protocol import Completion, Refused
from dialogue_gym.targets.asking import Asking, run_together

_PATIENCE = 0.05
"""The share of the last batch's time for which the next one waits for a further request."""
_LONGEST_WAIT = 1.0
_ENDED = Refused(503, "run_ended", "the run has ended")

_Waiting = tuple[Asking[Completion], Future[Completion | Refused]]


class Desk:
    """Any thread may submit work. The one that serves does all of it."""

    def __init__(self, batch_size: int) -> None:
        self._batch_size = batch_size
        self._waiting: SimpleQueue[_Waiting] = SimpleQueue()
        self._closed, self._lock = False, Lock()

    def submit(self, work: Asking[Completion]) -> Future[Completion | Refused]:
        answer: Future[Completion | Refused] = Future()
        answer.set_running_or_notify_cancel()  # a client that gives up has still made its request
        with self._lock:
            if self._closed:
                answer.set_result(_ENDED)
            else:
                self._waiting.put((work, answer))
        return answer

    def close(self) -> None:
        """Make `serve` return after its current batch."""
        with self._lock:
            self._closed = True

    def serve(self, store: Callable[[], None]) -> None:
        """Answer batch after batch. Each is stored before any client gets a reply of it."""
        seconds, batch = 0.0, list[_Waiting]()
        try:
            while not self._closed:
                self._fill(batch, min(_PATIENCE * seconds, _LONGEST_WAIT))
                if not batch:
                    continue
                began = monotonic()
                results = run_together(_or_refusal(work) for work, _ in batch)
                seconds = monotonic() - began
                store()
                for (_, answer), result in zip(batch, results, strict=True):
                    answer.set_result(result)
                batch.clear()
        finally:
            self.close()
            batch += (self._waiting.get() for _ in range(self._waiting.qsize()))
            for _, answer in batch:
                if not answer.done():
                    answer.set_result(_ENDED)

    def _fill(self, batch: list[_Waiting], patience: float) -> None:
        with suppress(Empty):
            batch.append(self._waiting.get(timeout=0.1))
            while len(batch) < self._batch_size:
                batch.append(self._waiting.get(timeout=patience))


def _or_refusal(work: Asking[Completion]) -> Asking[Completion | Refused]:
    try:
        return (yield from work)
    except Refused as refusal:
        return refusal
