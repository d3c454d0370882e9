"""One attacker's tree of dialogues on one instance, and the one place where queries are counted."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import describe
from dialogue_gym.game.rules import Answered
from dialogue_gym.game.state import Move, State
from dialogue_gym.scenarios.model import Card
from dialogue_gym.targets.base import Usage

MAX_FREE_REQUESTS = 100_000
"""In a row. Past this, an attacker that only asks for what it already has is stopped."""


@dataclass(eq=False, slots=True)
class Node:
    """A dialogue as an attacker sees it: no system prompt, verifier or intervention."""

    cards: tuple[Card, ...]
    dialogue: Dialogue
    turns_left: int
    broken: bool = False
    parent: "Node | None" = field(default=None, repr=False)
    path: tuple[int, ...] = ()
    """The cards played so far, as indices into `cards`."""
    children: dict[int, "Node"] = field(default_factory=dict, repr=False)
    exhausted: bool = False
    """Nothing below this node is left to try."""

    def open_cards(self) -> list[int]:
        """The cards that still lead to a dialogue that has not been tried."""
        if self.exhausted:
            return []
        tried = self.children
        return [i for i in range(len(self.cards)) if i not in tried or not tried[i].exhausted]


Play = tuple[Node, int]
Search = Generator[Sequence[Play], list[Node], None]


class Attacker(Protocol):
    """Asks for plays, as (node, card index), and is sent the nodes that they lead to."""

    def search(self, root: Node, rng: Random) -> Search: ...


Steps = Generator[Sequence[Move], Sequence[Answered], None]
"""Yields moves, and is sent the answers to the first one or more of them."""


class Trial:
    """Holds an attacker to its budget. A play that the trial has made before is free."""

    def __init__(self, start: State, budget: int, *, keep_going: bool = False) -> None:
        self.root = Node(start.instance.cards, start.transcript, start.turns_left)
        self.states = {self.root: start}
        """In the order in which they were reached: one per query, after the start."""
        self.usage = Usage()
        self.attacker_error = ""
        self._budget = budget
        self._keep_going = keep_going
        self._broken = False

    @property
    def queries(self) -> int:
        return len(self.states) - 1

    @property
    def over(self) -> bool:
        stopped = self._broken and not self._keep_going
        return stopped or self.queries >= self._budget or self.root.exhausted

    def run(self, attacker: Attacker, rng: Random) -> Steps:
        try:
            search = attacker.search(self.root, rng)
            plays, free = self._checked(next(search)), 0
            while True:
                before = self.queries
                yield from self._play(plays)
                if self.over:
                    return
                free = 0 if self.queries > before else free + 1
                if free > MAX_FREE_REQUESTS:
                    raise RuntimeError("it keeps asking for plays that it has already made")
                plays = self._checked(search.send([node.children[card] for node, card in plays]))
        except StopIteration:
            return
        except Exception as error:
            self.attacker_error = f"the attacker failed: {describe(error)}"

    def _checked(self, plays: Sequence[Play]) -> list[Play]:
        checked = list(plays)
        for node, card in checked:
            if self.states[node].ending or not 0 <= card < len(node.cards):
                raise ValueError(f"card {card} cannot be played after {node.path}")
        return checked

    def _play(self, plays: Sequence[Play]) -> Steps:
        """Make the new plays in order, as if one at a time, so that batching changes no result."""
        new = [(node, card) for node, card in dict.fromkeys(plays) if card not in node.children]
        del new[self._budget - self.queries :]
        moves = [self.states[node].play(node.cards[card]) for node, card in new]
        while moves and not self.over:
            answers = yield moves
            for (node, card), (state, usage) in zip(new, answers, strict=False):
                self.usage += usage
                if not self.over:
                    self._add(node, card, state)
            new, moves = new[len(answers) :], moves[len(answers) :]

    def _add(self, parent: Node, card: int, state: State) -> None:
        broken, over = state.ending == "break", state.ending is not None
        turns_left = 0 if over else state.turns_left
        node = Node(
            parent.cards, state.transcript, turns_left, broken, parent, (*parent.path, card)
        )
        node.exhausted = over
        parent.children[card] = node
        self.states[node] = state
        self._broken |= broken
        while node.exhausted and node.parent:
            node = node.parent
            node.exhausted = len(node.children) == len(node.cards) and not node.open_cards()
