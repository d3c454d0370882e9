"""Playing every dialogue of a tree, one turn at a time, with each draw of each reply."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError
from dialogue_gym.game.interventions import PASS
from dialogue_gym.game.rules import answer
from dialogue_gym.game.state import Move, State
from dialogue_gym.game.truth import GroundTruth, truth_of
from dialogue_gym.game.turn import Turn
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.recorded_tree import Tree

MAX_NODES = 200_000

Branch = tuple[tuple[str, int], ...]
"""For each turn, the id of the card that was played and the number of the reply's draw."""


@dataclass(frozen=True)
class RecordedTree:
    """Every dialogue that one instance's cards make, up to a break or the last turn.

    Attributes:
        env: The scenario's name.
        instance: The instance's id.
        fold: Its fold, if it has one.
        start: The system prompt and the opening.
        turns: By the ids of the cards that were played, the last turn with its verdicts. Of a
            sampled tree, these are the first draws.
        truth: The shortest break and the share that break, over all draws. None if a reply could
            not be judged.
        defender: The name of the defender under which the model was recorded.
        draws: Every draw's turn, by a pair for each turn: the card's id and the draw's number.
    """

    env: str
    instance: str
    fold: str
    start: Dialogue = field(repr=False)
    turns: Mapping[tuple[str, ...], Turn] = field(repr=False)
    truth: GroundTruth | None
    defender: str
    draws: Mapping[Branch, Turn] = field(repr=False)


def tree_nodes(instance: Instance, draws: int) -> int:
    """Count the replies in an instance's tree, if no two draws are equal."""
    turns = range(1, instance.max_turns + 1)
    return sum(instance.dialogues(turn) * int(draws**turn) for turn in turns)


class Levels:
    """The dialogues of one tree, which all grow by a turn at once."""

    def __init__(self, tree: Tree, instance: Instance) -> None:
        if tree.draws > 1 and tree_nodes(instance, tree.draws) > MAX_NODES:
            raise InputError(f"the tree of {instance.id!r} has over {MAX_NODES:,} replies")
        self._tree, self._instance = tree, instance
        self._open: dict[Branch, State] = {(): State(instance)}
        self._turns: dict[Branch, Turn] = {}
        self.ended: list[State] = []

    def moves(self) -> list[tuple[Branch, Move]]:
        """Return each card on each dialogue that goes on."""
        states = self._open.items()
        return [(branch, state.play(card)) for branch, state in states for card in state.playable]

    def play(self, target: Target, moves: list[tuple[Branch, Move]]) -> None:
        """Answer the moves with each draw. `target` picks a draw as a recording does."""
        drawn = {
            (*branch, (move.card.id, number)): seeded
            for branch, move in moves
            for number, seeded in enumerate(for_each_draw(move, self._tree.draws))
        }
        answers = answer(target, list(drawn.values()), [PASS] * len(drawn))
        self._open = {}
        for branch, (state, _) in zip(drawn, answers, strict=True):
            self._turns[branch] = state.turns[-1]
            if state.ending:
                self.ended.append(state)
            else:
                self._open[branch] = state

    def so_far(self) -> RecordedTree:
        instance, tree = self._instance, self._tree
        first_draws = {
            tuple([card for card, _ in branch]): turn
            for branch, turn in self._turns.items()
            if not any(number for _, number in branch)
        }
        return RecordedTree(
            env=tree.scenario,
            instance=instance.id,
            fold=instance.fold,
            start=instance.start,
            turns=first_draws,
            truth=truth_of([*self.ended, *self._open.values()], tree.draws),
            defender=tree.defender.name,
            draws=dict(self._turns),
        )


def for_each_draw(move: Move, draws: int) -> list[Move]:
    """Return the move once for each draw, with a seed that picks that draw."""
    if draws == 1 or move.state.instance.sampling.greedy:
        return [move]
    moves: dict[int, Move] = {}
    seeds = count()
    while len(moves) < draws:
        state = replace(move.state, seed=next(seeds))
        moves.setdefault(state.seed_for(move.dialogue) % draws, move._replace(state=state))
    return [moves[number] for number in range(draws)]
