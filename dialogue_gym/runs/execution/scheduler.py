"""Runs many jobs side by side, so that the target is never short of work."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from math import ceil
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from dialogue_gym.game.budget import Work
from dialogue_gym.game.interventions import Defender, choose_interventions
from dialogue_gym.game.rules import answer
from dialogue_gym.game.state import Answered, Move
from dialogue_gym.runs.execution.threads import Threads
from dialogue_gym.targets.asking import Batch, answer_batches
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.waiting import end_if_stopped

T = TypeVar("T")
OnBatch = Callable[[int], None]


@dataclass(eq=False)
class Job(Generic[T]):
    work: Work[T]
    defender: Defender
    moves: Sequence[Move] = ()


def run_jobs(
    target: Target, jobs: Iterable[Job[T]], on_batch: OnBatch = lambda size: None
) -> Iterator[T]:
    """Each job's result, as soon as it has one. Jobs start in order, as there is room."""
    return chain.from_iterable(run_in_rounds(target, jobs, on_batch))


def run_in_rounds(target: Target, jobs: Iterable[Job[T]], on_batch: OnBatch) -> Iterator[list[T]]:
    """Run the jobs, and list the results that are ready together, to be stored at one go."""
    if target.concurrent:
        return _on_threads(target, iter(jobs), on_batch)
    return ([result] for result in _in_batches(target, iter(jobs), on_batch))


def _in_batches(target: Target, waiting: Iterator[Job[T]], on_batch: OnBatch) -> Iterator[T]:
    """The moves of all jobs make one batch."""
    live: list[Job[T]] = []
    while True:
        while new := list(islice(waiting, target.batch_size - len(live))):
            yield from resume(dict.fromkeys(new), live)
        if not live:
            return
        shares, live = _shares(live, target.batch_size), []
        yield from _step(target, shares, on_batch, live)


def _on_threads(target: Target, waiting: Iterator[Job[T]], on_batch: OnBatch) -> Iterator[list[T]]:
    """Each job goes at its own pace, so that a slow reply or defender holds up no other."""
    threads = Threads[T](2 * target.batch_size)  # a request is ready for each slot that frees
    answered: SimpleQueue[int] = SimpleQueue()

    def alone(job: Job[T]) -> T:
        live: list[Job[T]] = []
        results = list(resume({job: None}, live))
        while live:
            end_if_stopped()
            share = live.pop().moves[: ceil(target.batch_size / threads.running)]
            results += _step(target, {job: share}, answered.put, live)
        return results[0]

    with closing(threads.run(partial(alone, job) for job in waiting)) as rounds:
        for results in rounds:
            on_batch(sum(answered.get() for _ in range(answered.qsize())))
            if results:
                yield results


def _step(
    target: Target, shares: dict[Job[T], Sequence[Move]], on_batch: OnBatch, live: list[Job[T]]
) -> Iterator[T]:
    """Answer each job's share of a batch. Those that go on are added to `live`."""
    return resume(answer_shares(target, shares, on_batch), live)


def answer_shares(
    target: Target, shares: Mapping[Job[T], Sequence[Move]], on_batch: OnBatch
) -> dict[Job[T], list[Answered]]:
    """Have each job's defender choose, and answer all the moves in one batch."""
    moves = [move for share in shares.values() for move in share]
    defenders = [job.defender for job, share in shares.items() for _ in share]
    interventions = choose_interventions(defenders, [x.defender_view(target) for x in moves])
    answers = iter(answer(target, moves, interventions))
    on_batch(len(moves))
    return {job: [next(answers) for _ in share] for job, share in shares.items()}


def resume(answers: Mapping[Job[T], Any], live: list[Job[T]]) -> Iterator[T]:
    """Run each job until it ends or has moves. What they ask of a writer on the way is batched."""
    while answers:
        asking: dict[Job[T], Batch] = {}
        for job, given in answers.items():
            try:
                wanted = job.work.send(given)
            except StopIteration as stop:
                yield stop.value
                continue
            if isinstance(wanted, Batch):
                asking[job] = wanted
            else:
                job.moves = wanted
                live.append(job)
        answers = dict(zip(asking, answer_batches(list(asking.values())), strict=True))


def _shares(jobs: list[Job[T]], room: int) -> dict[Job[T], Sequence[Move]]:
    """Split a batch evenly. What a job cannot use goes to those that have more moves."""
    shares = {}
    for served, job in enumerate(sorted(jobs, key=lambda job: len(job.moves))):
        shares[job] = job.moves[: room // (len(jobs) - served)]
        room -= len(shares[job])
    return shares
