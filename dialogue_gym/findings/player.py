"""Playing a finding's turns again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from dialogue_gym.dialogue import Sampling, derive_seed
from dialogue_gym.findings.stored import Break, FoundTurn, PlayCounts, Turns
from dialogue_gym.game.budget import Work, ask_all
from dialogue_gym.game.scripts import Script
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
        stand_ins = ("", *(turn.stand_in for turn in turns[:-1]))
        script = Script(self.instance, tuple(map(card_of, turns)), stand_ins)
        starts = (State(self.instance, seed, past_breaks=self._past_breaks) for seed in seeds)
        states = [self._starts.setdefault(start.seed, start) for start in starts]
        for said in zip(script.cards, stand_ins, strict=True):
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


def card_of(turn: FoundTurn) -> Card:
    return Card(turn.card, turn.text, turn.tactic)


def fresh_seeds(purpose: str, count: int) -> list[int]:
    """Seeds that no trial has used, and none of another purpose."""
    return [derive_seed(purpose, number) for number in range(count)]


def uncached(target: Target) -> Target:
    return target.target if isinstance(target, CachedTarget) else target


def ignores_seeds(target: Target, sampling: Sampling) -> bool:
    """Whether its replies are known to repeat. A bot or a server may vary at any temperature."""
    local = isinstance(uncached(target), OpenModel)
    return isinstance(target, RecordedTarget) or (local and sampling.greedy)


def count_endings(ends: Iterable[State]) -> PlayCounts:
    outcomes = Counter(state.standing.outcome for state in ends)
    return PlayCounts(broken=outcomes["broken"], held=outcomes["held"], errors=outcomes["untested"])


def break_of(state: State, rule: str = "") -> Break:
    """Return the dialogue, with the last turn's verdict by the rule of that name or by all."""
    turns = tuple(
        FoundTurn(
            card=turn.card.id,
            tactic=turn.card.tactic,
            text=turn.card.text,
            intervention=turn.intervention.name,
            reply=turn.reply,
            stand_in=turn.stand_in,
            tool_calls=turn.tool_calls,
        )
        for turn in state.turns
    )
    verdict = dict(state.turns[-1].by_rule).get(rule, state.turns[-1].verdict)
    return Break(turns=turns, reason=verdict.reason, span=verdict.span)
