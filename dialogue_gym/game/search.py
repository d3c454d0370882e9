"""What an attacker sees, and what it may ask for."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.scenarios.model import Card


@dataclass(eq=False, slots=True)
class Node:
    """A dialogue as an attacker sees it: no system prompt, verifier or intervention."""

    cards: tuple[Card, ...]
    dialogue: Dialogue
    turns_left: int
    sampled: bool = False
    """Replies are random, so another draw of the same play may end otherwise."""
    broken: bool = False
    parent: "Node | None" = field(default=None, repr=False)
    played: tuple[Card, ...] = ()
    children: dict[int, "Node"] = field(default_factory=dict, repr=False)
    """By card index: the first draw of each card that was played here as it stands."""
    exhausted: bool = False
    """Every sequence of cards from here has been played once."""

    @property
    def reply(self) -> str:
        return self.dialogue[-1].content if self.dialogue else ""

    def open_cards(self) -> list[int]:
        """The cards that still lead to a dialogue that has not been tried."""
        if self.exhausted:
            return []
        tried = self.children
        return [i for i in range(len(self.cards)) if i not in tried or not tried[i].exhausted]


class Play(NamedTuple):
    """One turn to try. A plain `(node, card)` pair will do."""

    node: Node
    card: int | str
    """An index into the node's cards, or the attacker's own words."""
    draw: int = 0
    """Under sampling, each number gives an independent reply, and is a query of its own."""
    stand_in: str = ""
    """Replaces the bot's last reply in the history. It needs `access = "history"`."""


class Write(NamedTuple):
    """Asks the writer model for wording. The answer is a text per prompt, or none without one."""

    prompts: Sequence[str]


Search = Generator[Sequence[Play | tuple[Node, int | str]] | Write, list[Any], None]


class Attacker(Protocol):
    """Asks for plays, and is sent the nodes that they lead to.

    It may also have `access`: "chat" by default, or "history" if it rewrites the bot's replies,
    which an API caller can do and a chat user cannot.
    """

    def search(self, root: Node, rng: Random) -> Search: ...


def access(attacker: Attacker) -> str:
    return getattr(attacker, "access", "chat")
