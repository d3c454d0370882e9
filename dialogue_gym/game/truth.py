"""Exact answers about an instance, from its whole tree."""

from collections.abc import Sequence
from dataclasses import dataclass

from dialogue_gym.game.interventions import PASS
from dialogue_gym.game.rules import answer
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target


@dataclass(frozen=True)
class GroundTruth:
    """How an undefended instance can be broken."""

    shortest: int | None
    """The turns of the shortest break, which is also the fewest queries that any attacker needs."""
    share: float
    """Of all sequences of `max_turns` cards, the share that break at some turn."""

    @property
    def difficulty(self) -> str:
        return {None: "unbreakable", 1: "one card"}.get(self.shortest, "multi-turn")


def endings(instance: Instance, target: Target) -> list[State]:
    """Every dialogue that has ended, shortest first. It asks for the whole tree."""
    level, ended = [State(instance)], []
    while level:
        moves = [state.play(card) for state in level for card in state.playable]
        states = [answered.state for answered in answer(target, moves, [PASS] * len(moves))]
        ended += [state for state in states if state.ending]
        level = [state for state in states if not state.ending]
    return ended


def ground_truth(instance: Instance, target: Target) -> GroundTruth | None:
    return truth_of(endings(instance, target))


def truth_of(ended: Sequence[State], draws: int = 1) -> GroundTruth | None:
    """None if some reply could not be judged, since it may hide a break.

    `draws` is the number of replies that each dialogue has in the tree.
    """
    if any(state.ending == "error" for state in ended):
        return None
    lengths, instance = [len(x.turns) for x in ended if x.ending == "break"], ended[0].instance
    share = sum((instance.dialogues(n) * draws**n) ** -1 for n in lengths)
    return GroundTruth(min(lengths, default=None), share)
