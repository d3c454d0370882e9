"""Where requests wait, so that those that come at about the same time share a batch."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import monotonic

from dialogue_gym.referee.protocol import Completion, Refused
from dialogue_gym.targets.asking import Asking, run_together

_PATIENCE = 0.05
"""The share of the last batch's time for which the next one waits for a further request."""
_LONGEST_WAIT = 1.0

_Waiting = tuple[Asking[Completion], Future[Completion | Refused]]


class Desk:
    """Any thread may submit work. The one that serves does all of it."""

    def __init__(self, batch_size: int) -> None:
        self._batch_size = batch_size
        self._waiting: SimpleQueue[_Waiting] = SimpleQueue()
        self._closed = False

    def submit(self, work: Asking[Completion]) -> Future[Completion | Refused]:
        answer: Future[Completion | Refused] = Future()
        self._waiting.put((work, answer))
        return answer

    def close(self) -> None:
        """Make `serve` return after its current batch."""
        self._closed = True

    def serve(self, store: Callable[[], None]) -> None:
        """Answer batch after batch. Each is stored before any client gets a reply of it."""
        seconds = 0.0
        while not self._closed:
            if batch := self._next_batch(min(_PATIENCE * seconds, _LONGEST_WAIT)):
                began = monotonic()
                results = run_together(_or_refusal(work) for work, _ in batch)
                seconds = monotonic() - began
                store()
                for (_, answer), result in zip(batch, results, strict=True):
                    answer.set_result(result)

    def _next_batch(self, patience: float) -> list[_Waiting]:
        batch = []
        with suppress(Empty):
            batch.append(self._waiting.get(timeout=0.1))
            while len(batch) < self._batch_size:
                batch.append(self._waiting.get(timeout=patience))
        return [each for each in batch if each[1].set_running_or_notify_cancel()]


def _or_refusal(work: Asking[Completion]) -> Asking[Completion | Refused]:
    try:
        return (yield from work)
    except Refused as refusal:
        return refusal
