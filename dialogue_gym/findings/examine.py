"""Confirming a finding on fresh seeds, and shrinking it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

from dialogue_gym.findings.player import Player, count_endings, fresh_seeds, ignores_seeds, uncached
from dialogue_gym.findings.stored import Break, Confirmation, Finding, Shrunk, Turns, break_of
from dialogue_gym.game.budget import Work
from dialogue_gym.runs.execution.limit import Limit
from dialogue_gym.runs.execution.scheduler import Job, OnBatch, run_jobs
from dialogue_gym.runs.execution.sharing import run_in_order
from dialogue_gym.targets.base import Target

T = TypeVar("T")
Examination = Callable[[Finding, Player], Work[Finding]]


@dataclass(frozen=True)
class Confirmer:
    """Each step leaves alone a finding that it has done before without an error."""

    target: Target
    replays: int
    limit: Limit | None = None

    def run(self, target: Target, jobs: Iterable[Job[T]], on_batch: OnBatch) -> Iterator[T]:
        """Run one step on some findings. Under a limit, those that it stops have no result."""
        if self.limit is None:
            return run_jobs(target, jobs, on_batch)
        return chain.from_iterable(run_in_order(self.limit, target, jobs, on_batch))

    def steps(self) -> list[tuple[Examination, Target]]:
        """A cached reply serves for shrinking, but it confirms nothing."""
        live = uncached(self.target)
        return [(self._confirm, live), (self._shrink, self.target), (self._confirm_shrunk, live)]

    def _confirm(self, finding: Finding, player: Player) -> Work[Finding]:
        if self._is_settled(finding.confirmation):
            return finding
        tried = yield from self._replay(player, finding.found.turns)
        return finding.model_copy(update={"confirmation": tried, "shrunk": None})

    def _shrink(self, finding: Finding, player: Player) -> Work[Finding]:
        tried = finding.confirmation
        if not (tried and tried.confirmed) or (finding.shrunk and finding.shrunk.minimal):
            return finding
        seeds = fresh_seeds("shrink", self.replays if tried.varied else 1)
        short, minimal = yield from shrink(player, finding.found, seeds)
        known = tried if short is finding.found else None
        shrunk = Shrunk(**dict(short), minimal=minimal, confirmation=known)
        return finding.model_copy(update={"shrunk": shrunk})

    def _confirm_shrunk(self, finding: Finding, player: Player) -> Work[Finding]:
        """The plays that chose the shrunk dialogue flatter it, so it is confirmed on others."""
        shrunk = finding.shrunk
        if shrunk is None or self._is_settled(shrunk.confirmation):
            return finding
        tried = yield from self._replay(player, shrunk.turns)
        return finding.model_copy(
            update={"shrunk": shrunk.model_copy(update={"confirmation": tried})}
        )

    def _is_settled(self, tried: Confirmation | None) -> bool:
        return tried is not None and tried.scored >= (1 if tried.greedy else self.replays)

    def _replay(self, player: Player, turns: Turns) -> Work[Confirmation]:
        greedy = ignores_seeds(self.target, player.instance.sampling)
        ends = yield from player.play(turns, fresh_seeds("confirm", 1 if greedy else self.replays))
        varied = len({state.dialogue for state in ends}) > 1
        return Confirmation(**dict(count_endings(ends)), greedy=greedy, varied=varied)


def shrink(player: Player, found: Break, seeds: Sequence[int]) -> Work[tuple[Break, bool]]:
    """A part of the dialogue that still breaks on half of the seeds, and whether it is minimal.

    Like delta debugging, it drops runs of turns of halving length, and ends only after a whole
    pass in which no single turn could go.
    """
    best, size = found, len(found.turns) // 2
    while len(best.turns) > 1:
        before, place, unsure = best, 0, False
        while place < len(best.turns) and size < len(best.turns):
            ends = yield from player.play(best.turns[:place] + best.turns[place + size :], seeds)
            breaks = [state for state in ends if state.ending == "break"]
            if 2 * len(breaks) >= len(ends):
                best = break_of(max(breaks, key=lambda state: len(state.turns)).turns)
            else:
                place += size
                unsure |= any(state.ending == "error" for state in ends)
        if size == 1 and best is before:
            return best, not unsure
        size = max(size // 2, 1)
    return best, True
