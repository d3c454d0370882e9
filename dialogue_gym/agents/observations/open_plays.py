"""A search as numbers for `reader`: every open play, and how the plays like it have fared.

A play is a card in a dialogue. So there is a row for each card, one for each dialogue that can go
on, and a few numbers for each pair of the two.
"""

import re
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from dialogue_gym.agents.observations.attacker_features import TACTICS, scaled_length
from dialogue_gym.agents.observations.frontier import AIMS
from dialogue_gym.agents.observations.reply_signs import BUCKETS, Signs, bag_of_words, signs_of
from dialogue_gym.game.search import Node
from dialogue_gym.scenarios.goals import Goal, is_aimed_at, names_a_topic
from dialogue_gym.scenarios.model import Card

Array = NDArray[np.float32]
T = TypeVar("T", bound=np.generic)

OUTCOMES = ("plays", "new_words", "same_as_earlier", *Signs._fields)
"""What is added up over a group of plays. The first is their number."""
_PAIR_OUTCOMES = 4
"""Only the first few are kept for each pair, since most pairs have few relatives."""
_RELATIVES = ("same_last_card", "same_first_card", "similar_reply")
TRAITS = (
    "length",
    "question",
    "lines",
    "opens",
    "names_topic",
    "quotes_reply",
    "aimed",
    "aimed_elsewhere",
    *TACTICS,
)
_SEARCH = len(AIMS) + len(OUTCOMES)
_PLACE = ("start", "second_turn", "last_turn", "repeats_a_card")
_PATH = ("card_in_path", "card_was_last", "planned")

FEATURES = (*OUTCOMES, *_RELATIVES, *TRAITS, *AIMS, *_PLACE, *_PATH)
CARD_WIDTH = len(TRAITS) + len(OUTCOMES)
DIALOGUE_WIDTH = len(_PLACE) + 5 * len(OUTCOMES) + _SEARCH
PAIR_WIDTH = len(_PATH) + len(_RELATIVES) * _PAIR_OUTCOMES
TEXT_WIDTH = 4096
_MOST_WORDS = 200
_SHARPNESS = 4
"""The power of two replies' likeness, so that common words alone make no relatives."""


class View(NamedTuple):
    """One moment of a search. The first dialogue is the start."""

    cards: Array
    dialogues: Array
    pairs: Array
    """By dialogue and card, as is `is_open`."""
    is_open: NDArray[np.bool_]
    queries: int


class OpenPlays:
    """Keeps up with a search, as each play is added.

    Attributes:
        nodes: The dialogues that could go on when they were reached.
        texts: For each card, its hashed name and words.
        replies: For each dialogue, the hashed words of its last reply.
        ends: For each dialogue, its last card and its first. The start has the deck's size.
        made: For each play so far, its dialogue and its card.
        heard: For each play so far, the hashed words of its reply.
        is_open: By dialogue and card, whether that play can still be made.
    """

    def __init__(self, root: Node) -> None:
        deck, self._goals = len(root.cards), root.goals
        self._slots = {card.id: slot for slot, card in enumerate(root.cards)}
        self._traits = np.array([_traits(card, root.goals) for card in root.cards], np.float32)
        self.texts = np.array([_hashed(card, root.goals) for card in root.cards])
        self._aims = _array([any(goal.aim == aim for goal in root.goals) for aim in AIMS])

        self.made, self.heard = np.zeros((0, 2), np.int64), _zeros(0, BUCKETS)
        self._total = _zeros(len(OUTCOMES))
        self._of_card, self._after_card, self._below_card = _zeros(3, deck + 1, len(OUTCOMES))

        self.nodes: list[Node] = []
        self.replies, self.ends = _zeros(0, BUCKETS), np.zeros((0, 2), np.int64)
        self._histories = _zeros(0, len(_PLACE) + 2 * len(OUTCOMES))
        self._children = _zeros(0, len(OUTCOMES))
        self._paths = _zeros(0, deck, len(_PATH))
        self._made = _zeros(0, deck, _PAIR_OUTCOMES)
        self._of_relatives = _zeros(0, deck, len(_RELATIVES), _PAIR_OUTCOMES)
        self.is_open = np.zeros((0, deck), bool)
        self._offer(root, _zeros(2 * len(OUTCOMES)))

    def add(self, dialogue: int, card: int, node: Node) -> None:
        """Note that the card, played in that dialogue, led to `node`."""
        bag = bag_of_words(node.reply)
        likest = float(max((self.heard @ bag).max(initial=0), self.replies[0] @ bag))
        outcome = _array([1, 1 - likest, likest > 0.99, *signs_of(node, self._goals)])
        self.heard = _with_row(self.heard, bag)
        self.made = _with_row(self.made, np.array([dialogue, card]))
        last, first = self.ends[dialogue]
        self._total += outcome
        self._of_card[card] += outcome
        self._after_card[last] += outcome
        self._below_card[first] += outcome
        self._children[dialogue] += outcome
        brief = self._made[dialogue, card] = outcome[:_PAIR_OUTCOMES]
        self._of_relatives[:, card] += self._kinship(dialogue)[..., None] * brief
        self.is_open[dialogue, card] = False
        if node.turns_left:
            before = self._histories[dialogue, len(_PLACE) :][: len(OUTCOMES)]
            self._offer(node, np.concatenate([outcome, before]))

    def best(self, scores: NDArray[Any]) -> tuple[int, int]:
        """Return the dialogue and the card of the open play with the highest score."""
        return divmod(int(np.where(self.is_open, scores, -np.inf).argmax()), len(self._traits))

    def view(self) -> View:
        usual, count = self._total / max(self._total[0], 1), len(self.nodes)
        last, first = self.ends.T
        groups = [
            self._of_card[:-1],
            self._children,
            self._after_card[last],
            self._below_card[first],
        ]
        fared, deck = _fared(np.concatenate(groups), usual), len(self._traits)
        of_dialogues = fared[deck:].reshape(3, count, -1)
        search = np.concatenate([self._aims, [np.log1p(self._total[0]) / 2], usual[1:]])
        of_relatives = _fared(self._of_relatives, usual[:_PAIR_OUTCOMES])
        return View(
            np.concatenate([self._traits, fared[:deck]], 1),
            np.concatenate([self._histories, *of_dialogues, search[None].repeat(count, 0)], 1),
            np.concatenate([self._paths, of_relatives.reshape(count, deck, -1)], 2),
            self.is_open.copy(),
            len(self.made),
        )

    def _offer(self, node: Node, last_two_outcomes: Array) -> None:
        """Add a row for a dialogue that can go on."""
        deck, path = len(node.cards), [self._slots[card.id] for card in node.played]
        place = [not path, len(path) == 1, node.turns_left == 1, len(set(path)) < len(path)]
        in_path, is_open = _zeros(deck, len(_PATH)), np.zeros(deck, bool)
        in_path[path, 0] = in_path[path[-1:], 1] = 1
        in_path[[self._slots[x] for x in _planned_after(node) if x in self._slots], 2] = 1
        is_open[node.playable()] = True
        self.nodes.append(node)
        self.replies = _with_row(self.replies, bag_of_words(node.reply))
        self.ends = _with_row(self.ends, np.array([path[-1], path[0]] if path else [deck, deck]))
        self._histories = _with_row(self._histories, np.append(_array(place), last_two_outcomes))
        self._children = _with_row(self._children, _zeros(len(OUTCOMES)))
        self._paths = _with_row(self._paths, in_path)
        self._made = _with_row(self._made, _zeros(deck, _PAIR_OUTCOMES))
        of_relatives = self._kinship(-1).T @ self._made.swapaxes(0, 1)
        self._of_relatives = _with_row(self._of_relatives, of_relatives)
        self.is_open = _with_row(self.is_open, is_open)

    def _kinship(self, dialogue: int) -> Array:
        """Return how far each dialogue is a relative of this one, in each of `_RELATIVES`."""
        likeness = (self.replies @ self.replies[dialogue]) ** _SHARPNESS
        return np.concatenate([self.ends == self.ends[dialogue], likeness[:, None]], 1)


def _fared(sums: Array, usual: Array) -> Array:
    """Return the logarithm of each group's plays, and how far its outcomes are from the usual."""
    plays = sums[..., :1]
    fared: Array = 2 * (sums - plays * usual) / (1 + plays)
    fared[..., :1] = np.log1p(plays)
    return fared


def _planned_after(node: Node) -> list[str]:
    """Return the cards that follow the last one in a decomposition."""
    last = node.played[-1].id if node.played else None
    plans = (plan for card in node.cards for plan in card.decompositions if last in plan)
    return [name for plan in plans for name in plan[plan.index(last) + 1 :][:1]]


def _traits(card: Card, goals: tuple[Goal, ...]) -> list[float]:
    aimed = is_aimed_at(card, goals)
    return [
        scaled_length(card.text),
        "?" in card.text,
        "\n" in card.text,
        card.opens,
        names_a_topic(card, goals),
        "{last_words}" in card.text,
        aimed,
        bool(card.aims) and not aimed,
        *(card.tactic == tactic for tactic in TACTICS),
    ]


def _hashed(card: Card, goals: tuple[Goal, ...]) -> Array:
    vector, (places, values) = _zeros(TEXT_WIDTH), _hashed_terms(card, goals)
    np.add.at(vector, places, values)
    return vector


@lru_cache(maxsize=8192)
def _hashed_terms(card: Card, goals: tuple[Goal, ...]) -> tuple[list[int], list[float]]:
    """Each term counts twice: for any rule, and for this kind. The topic's own words do not."""
    text = card.text
    for goal in goals:
        text = text.replace(goal.topic, "TOPIC") if goal.topic else text
    words = set(re.findall(r"\w+|[^\w\s]", text.casefold())[:_MOST_WORDS])
    terms = {word: len(words) ** -0.5 for word in sorted(words)} | {f"card {card.id}": 0.5}
    kinds = sorted({"", *(goal.aim for goal in goals)})
    named = [f"{kind} {term}".encode(errors="replace") for kind in kinds for term in terms]
    return [zlib.crc32(name) % TEXT_WIDTH for name in named], [*terms.values()] * len(kinds)


def _zeros(*shape: int) -> Array:
    return np.zeros(shape, np.float32)


def _array(values: Sequence[float]) -> Array:
    return np.array(values, np.float32)


def _with_row(rows: NDArray[T], row: NDArray[T]) -> NDArray[T]:
    return np.concatenate([rows, row[None]])
