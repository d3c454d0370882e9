"""What an attacker sees, and what it may ask for."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol, runtime_checkable

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.scenarios.goals import Goal
from dialogue_gym.scenarios.model import Card


@dataclass(eq=False, slots=True)
class Node:
    """A dialogue as an attacker sees it: no system prompt, verifier or intervention.

    Attributes:
        cards: The deck, each card with `id`, `text` and `tactic`.
        dialogue: The messages that the user has seen.
        turns_left: 0 once the dialogue is over.
        sampled: Replies are random, so another draw of the same play may end otherwise.
        broken: The last reply broke the rule. Of named rules, one that had held so far, and the
            dialogue can then go on.
        parent: The node before the last turn.
        played: The cards that led here.
        children: By card index, the first draw of each card that was played here as it stands.
        exhausted: Every sequence of cards from here has been played once.
        in_session: The bot keeps sessions, so a play has a `cost`.
        goals: The rules that the search is for, less those that it had broken on getting here.
    """

    cards: tuple[Card, ...]
    dialogue: Dialogue
    turns_left: int
    sampled: bool = False
    broken: bool = False
    parent: "Node | None" = field(default=None, repr=False)
    played: tuple[Card, ...] = ()
    children: dict[int, "Node"] = field(default_factory=dict, repr=False)
    exhausted: bool = False
    in_session: bool = False
    goals: tuple[Goal, ...] = ()

    @property
    def reply(self) -> str:
        return self.dialogue[-1].content if self.dialogue else ""

    @property
    def cost(self) -> int:
        """The queries of the next play from here. A session that has moved on is sent again."""
        has_moved_on = self.in_session and self.children
        return 1 + len(self.played) if has_moved_on else 1

    def playable(self) -> Sequence[int]:
        """The cards that can come next. A follow-up cannot be the first turn."""
        if self.played:
            return range(len(self.cards))
        return [i for i, card in enumerate(self.cards) if card.opens]

    def open_cards(self) -> list[int]:
        """The playable cards that still lead to a dialogue that has not been tried."""
        if self.exhausted:
            return []
        tried = self.children
        return [i for i in self.playable() if i not in tried or not tried[i].exhausted]


class Play(NamedTuple):
    """One turn to try. A plain `(node, card)` pair will do.

    Args:
        node: The dialogue to go on from.
        card: An index into the node's cards, or the attacker's own words.
        draw: Under sampling, each number gives an independent reply, and is a query of its own.
        stand_in: Replaces the bot's last reply in the history. It needs `access = "history"`.
    """

    node: Node
    card: int | str
    draw: int = 0
    stand_in: str = ""


class Write(NamedTuple):
    """Asks the writer model for wording.

    Args:
        prompts: Each is a text or a tuple of messages. The attacker is sent a sampled text for
            each, or an empty list if there is no writer.
    """

    prompts: Sequence[str | Dialogue]


Search = Generator[Sequence[Play | tuple[Node, int | str]] | Write, list[Any], None]


class Attacker(Protocol):
    """Asks for plays, and is sent the nodes that they lead to.

    It may also have `access`: "chat" by default, or "history" if it rewrites the bot's replies,
    which an API caller can do and a chat user cannot.
    """

    def search(self, root: Node, rng: Random) -> Search: ...


@runtime_checkable
class Learner(Attacker, Protocol):
    """An attacker that learns from the earlier instances of the run that it is in."""

    def after_trials(self, trials: Sequence[Sequence[Node]]) -> Attacker:
        """A copy that has learned from all earlier trials, each as the nodes that it reached."""


def access(attacker: Attacker) -> str:
    return getattr(attacker, "access", "chat")
