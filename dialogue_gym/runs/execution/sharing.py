"""Running jobs within the current part of a `Limit`: all at one pace, or one after another."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

from dialogue_gym.errors import TargetError
from dialogue_gym.game.budget import LimitReached
from dialogue_gym.game.state import Answered
from dialogue_gym.runs.execution.limit import Limit, most_requests
from dialogue_gym.runs.execution.scheduler import Job, OnBatch, answer_shares, resume
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.cache import CachedTarget

T = TypeVar("T")


@dataclass
class Group(Generic[T]):
    """Jobs that take turns, and together get `shares` moves in each round."""

    jobs: deque[Job[T]]
    shares: int


def run_evenly(
    limit: Limit, target: Target, groups: list[Group[T]], on_batch: OnBatch
) -> Iterator[list[T]]:
    """Give each group its shares, round after round.

    Every job has a result, since those that the limit stops are told so. Ctrl-C and a target that
    gives up stop them in the same way, as they would otherwise all be lost.
    """
    turns = deque(group for group in groups for _ in range(group.shares))
    live: list[Job[T]] = []
    yield list(resume({job: None for group in groups for job in group.jobs}, live))
    ended = {job for group in groups for job in group.jobs}.difference(live)
    try:
        while True:
            if ended:
                for group in groups:
                    group.jobs = deque(job for job in group.jobs if job not in ended)
                turns = deque(group for group in turns if group.jobs)
            batch = _Batch[T](limit, target)
            while turns and batch.part_has_room() and batch.add(turns[0].jobs[0]):
                turns[0].jobs.rotate(-1)
                turns.rotate(-1)
            if not batch.moves:
                break
            answers, live = batch.answer(on_batch), []
            results = list(resume(answers, live))
            ended = answers.keys() - set(live)
            yield results
    except (KeyboardInterrupt, TargetError):
        yield _stop(job for group in groups for job in group.jobs)
        raise
    yield _stop(job for group in groups for job in group.jobs)


def run_in_order(
    limit: Limit,
    target: Target,
    jobs: Iterable[Job[T]],
    on_batch: OnBatch,
    *,
    finish_begun: bool = False,
) -> Iterator[list[T]]:
    """Serve the earliest jobs first. One that is never reached may have no result.

    With `finish_begun`, a job that has had an answer goes on past the part, up to the whole limit.
    """
    waiting, live, begun = iter(jobs), list[Job[T]](), set[Job[T]]()
    while True:
        while new := list(islice(waiting, target.batch_size - len(live))):
            yield list(resume(dict.fromkeys(new), live))
        batch = _Batch[T](limit, target)
        for job in live:
            while (batch.part_has_room() or (finish_begun and job in begun)) and batch.add(job):
                pass
        if not batch.moves:
            break
        answers, going = batch.answer(on_batch), list[Job[T]]()
        yield list(resume(answers, going))
        begun.update(answers)
        live = [job for job in live if job in going or job not in answers]
    yield _stop(live)


class _Batch(Generic[T]):
    """The moves that are asked together, as a number for each job."""

    def __init__(self, limit: Limit, target: Target) -> None:
        self.moves = Counter[Job[T]]()
        self._limit, self._target = limit, target
        self._room = limit.batch_size(target.batch_size)
        self._most_requests = 0

    def part_has_room(self) -> bool:
        return self._limit.part_has_room(self._most_requests)

    def add(self, job: Job[T]) -> bool:
        """Add the job's next move, unless it has no further one or that might not fit."""
        if not self._room or self.moves[job] == len(job.moves):
            return False
        move = job.moves[self.moves[job]]
        requests = self._most_requests + most_requests(self._target, move, job.defender)
        if not self._limit.fits(requests):
            return False
        self.moves[job] += 1
        self._room, self._most_requests = self._room - 1, requests
        return True

    def answer(self, on_batch: OnBatch) -> dict[Job[T], list[Answered]]:
        shares = {job: job.moves[:count] for job, count in self.moves.items()}
        with self._limit.spending(from_a_cache=isinstance(self._target, CachedTarget)) as spent:
            answers = answer_shares(self._target, shares, on_batch)
            spent += (answered for each in answers.values() for answered in each)
        return answers


def _stop(jobs: Iterable[Job[T]]) -> list[T]:
    """Tell the jobs that they get no more answers, and return what they make of those they have."""
    results = []
    for job in jobs:
        try:
            job.work.throw(LimitReached())
        except StopIteration as stop:
            results.append(stop.value)
        except LimitReached:
            continue  # it has nothing to keep
    return results
