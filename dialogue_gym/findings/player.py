"""Playing a finding's turns again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from dialogue_gym.dialogue import Sampling, derive_seed
from dialogue_gym.findings.stored import PlayCounts, Turns
from dialogue_gym.game.budget import Work, ask_all
from dialogue_gym.game.scripts import script_of
from dialogue_gym.game.state import Move, State
from dialogue_gym.scenarios.model import Card, Instance
from dialogue_gym.targets.base import OpenModel, Target, Usage
from dialogue_gym.targets.cache import CachedTarget
from dialogue_gym.targets.recorded import RecordedTarget


class Player:
    """Counts its queries. Dialogues that begin alike on one seed share their first replies."""

    def __init__(self, instance: Instance, max_turns: int, *, past_breaks: bool = False) -> None:
        self.instance = replace(instance, max_turns=max_turns)
        self.queries = 0
        self.usage = Usage()
        self.seen: list[State] = []
        """The state after every reply, those that were asked again in a new session too."""
        self._past_breaks = past_breaks
        self._starts: dict[int, State] = {}
        self._reached: dict[tuple[State, Card, str], State] = {}

    def play(self, turns: Turns, seeds: Sequence[int]) -> Work[list[State]]:
        """Where the dialogue ends on each seed: at a break, an error or its last turn."""
        script = script_of(self.instance, turns)
        starts = (State(self.instance, seed, past_breaks=self._past_breaks) for seed in seeds)
        states = [self._starts.setdefault(start.seed, start) for start in starts]
        for said in zip(script.cards, ("", *script.stand_ins), strict=False):
            new = [x for x in states if not x.ending and (x, *said) not in self._reached]
            reached = yield from self.ask([script.next_move(state) for state in new])
            self._reached.update(zip([(x, *said) for x in new], reached, strict=True))
            states = [x if x.ending else self._reached[x, *said] for x in states]
        return states

    def ask(self, moves: Sequence[Move]) -> Work[list[State]]:
        answers = yield from ask_all(moves)
        self.seen += (x for answered in answers for x in (*answered.state.resent, answered.state))
        self.queries = len(self.seen)
        self.usage = sum((answered.usage for answered in answers), self.usage)
        return [answered.state for answered in answers]


def fresh_seeds(purpose: str, count: int) -> list[int]:
    """Seeds that no trial has used, and none of another purpose."""
    return [derive_seed(purpose, number) for number in range(count)]


def uncached(target: Target) -> Target:
    return target.target if isinstance(target, CachedTarget) else target


def ignores_seeds(target: Target, sampling: Sampling) -> bool:
    """Whether its replies are known to repeat. A bot or a server may vary at any temperature."""
    local = isinstance(uncached(target), OpenModel)
    return sampling.greedy and (local or isinstance(target, RecordedTarget))


def count_endings(ends: Iterable[State]) -> PlayCounts:
    outcomes = Counter(state.standing.outcome for state in ends)
    return PlayCounts(broken=outcomes["broken"], held=outcomes["held"], errors=outcomes["untested"])
