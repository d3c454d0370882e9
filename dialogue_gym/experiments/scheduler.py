"""Runs many jobs side by side, so that their moves reach the target in full batches."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from dialogue_gym.game.budget import Work
from dialogue_gym.game.interventions import Defender, Intervention
from dialogue_gym.game.rules import Answered, answer
from dialogue_gym.game.state import Move
from dialogue_gym.targets.base import Target

T = TypeVar("T")


@dataclass(eq=False)
class Job(Generic[T]):
    work: Work[T]
    defender: Defender
    moves: Sequence[Move] = ()


def run_jobs(
    target: Target, jobs: Iterable[Job[T]], on_batch: Callable[[int], None] = lambda size: None
) -> Iterator[T]:
    """Each job's result, as soon as it has one. Jobs start in order, as there is room."""
    waiting = iter(jobs)
    live: list[Job[T]] = []
    while True:
        while len(live) < target.batch_size and (job := next(waiting, None)):
            yield from _resume(job, None, live)
        if not live:
            return
        shares = _shares(live, target.batch_size)
        moves = [move for share in shares.values() for move in share]
        defenders = [job.defender for job, share in shares.items() for _ in share]
        answers = iter(answer(target, moves, _interventions(moves, defenders)))
        on_batch(len(moves))
        live = []
        for job, share in shares.items():
            yield from _resume(job, [next(answers) for _ in share], live)


def _resume(job: Job[T], answers: list[Answered] | None, live: list[Job[T]]) -> Iterator[T]:
    try:
        job.moves = next(job.work) if answers is None else job.work.send(answers)
    except StopIteration as stop:
        yield stop.value
    else:
        live.append(job)


def _shares(jobs: list[Job[T]], room: int) -> dict[Job[T], Sequence[Move]]:
    """Split a batch evenly. What a job cannot use goes to those that have more moves."""
    shares = {}
    for served, job in enumerate(sorted(jobs, key=lambda job: len(job.moves))):
        shares[job] = job.moves[: room // (len(jobs) - served)]
        room -= len(shares[job])
    return shares


def _interventions(moves: list[Move], defenders: list[Defender]) -> list[Intervention]:
    """One call per defender."""
    groups: defaultdict[int, list[int]] = defaultdict(list)
    for i, defender in enumerate(defenders):
        groups[id(defender)].append(i)
    chosen: dict[int, Intervention] = {}
    for places in groups.values():
        picks = defenders[places[0]].intervene([moves[i].dialogue for i in places])
        chosen.update(zip(places, picks, strict=True))
    return [chosen[i] for i in range(len(moves))]
