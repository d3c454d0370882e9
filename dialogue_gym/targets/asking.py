"""The one way to ask a model, be it the target, a writer or a judge.

Work that needs a model is a generator, and gets its answers by `yield from ask(model, requests)`.
Many such generators then run in step, so that their requests to each model share one batch.
"""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Protocol, TypeVar

Q = TypeVar("Q", contravariant=True)
A = TypeVar("A", covariant=True)
T = TypeVar("T")


class Model(Protocol[Q, A]):
    def reply(self, requests: Sequence[Q], /) -> Sequence[A]:
        """Return one answer per request, in order. No answer depends on the other requests."""


@dataclass(slots=True)
class Batch:
    """The requests for which one generator waits."""

    model: Model[Any, Any]
    requests: Sequence[Any]


Asking = Generator[Batch, Sequence[Any], T]


def ask(model: Model[Q, A], requests: Sequence[Q]) -> Asking[Sequence[A]]:
    return (yield Batch(model, requests)) if requests else []


def answer_batches(batches: Sequence[Batch]) -> list[Sequence[Any]]:
    """Return each batch's answers, with one call of each model."""
    answers = {}
    for key, model in {id(batch.model): batch.model for batch in batches}.items():
        requests = [x for batch in batches if batch.model is model for x in batch.requests]
        answers[key] = iter(model.reply(requests))
    return [list(islice(answers[id(each.model)], len(each.requests))) for each in batches]


def run_together(work: Iterable[Asking[T]]) -> list[T]:
    """Run the generators to their ends, and return their results in order."""
    generators = list(work)
    results: dict[int, T] = {}
    answers: dict[int, Any] = dict.fromkeys(range(len(generators)))
    while answers:
        waiting = {}
        for number, given in answers.items():
            try:
                waiting[number] = generators[number].send(given)
            except StopIteration as stop:
                results[number] = stop.value
        if not waiting:
            break
        answers = dict(zip(waiting, answer_batches(list(waiting.values())), strict=True))
    return [results[number] for number in range(len(generators))]


def run_alone(work: Asking[T]) -> T:
    return run_together([work])[0]


def overheard(work: Asking[T], heard: list[tuple[Any, Any]]) -> Asking[T]:
    """Do `work`, and add each of its requests, with the answer, to `heard`."""
    answers: Any = None
    while True:
        try:
            batch = work.send(answers)
        except StopIteration as stop:
            result: T = stop.value
            return result
        answers = yield batch
        heard += zip(batch.requests, answers, strict=True)
