"""Attackers that exist only to put the leaderboard's other rows in proportion."""

import heapq
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import prod
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter, ValidationError

from dialogue_gym.agents.learning.description import Training
from dialogue_gym.agents.observations.attacker_features import Observation
from dialogue_gym.dialogue import digest
from dialogue_gym.errors import InputError
from dialogue_gym.files import read_text
from dialogue_gym.game.search import Node, Search
from dialogue_gym.game.whole_tree import below, break_shares
from dialogue_gym.scenarios.model import Card

_PRIOR_TREES = 2
"""Every count begins with so many trees in which its plays were no better than the others."""
_LISTS = TypeAdapter[list[str] | dict[str, list[str]]](list[str] | dict[str, list[str]])


def any_slot(observation: Observation, mask: NDArray[np.bool_]) -> int:
    """Pick one of the candidates of `Search-v0` by a hash, so that a trial can be repeated."""
    slots = np.flatnonzero(mask)
    return int(slots[zlib.crc32(observation.tobytes()) % len(slots)])


@dataclass(frozen=True)
class CardCounts:
    """Makes the play whose card, earlier card and turn led to the most breaks. It reads nothing."""

    lifts: Mapping[str, float]
    """For each kind of play, its share of breaks as a multiple of the mean play's in its tree."""
    training: Training = field(repr=False)

    @classmethod
    def of(cls, trees: Iterable[Node], training: Training) -> Self:
        by_tree: defaultdict[str, list[float]] = defaultdict(list)
        for shares in map(break_shares, trees):
            of_kind = defaultdict(list)
            for node, share in shares.items():
                for kind in _kinds(node.played):
                    of_kind[kind].append(share)
            if usual := fmean(shares.values()):
                for kind, own in of_kind.items():
                    by_tree[kind].append(fmean(own) / usual)
        lifts = {kind: fmean([1.0] * _PRIOR_TREES + own) for kind, own in by_tree.items()}
        return cls(lifts, training)

    def search(self, root: Node, rng: Random) -> Search:
        waiting: list[tuple[float, float, int, Node]] = []

        def offer(node: Node) -> None:
            for slot in node.open_cards():
                kinds = _kinds((*node.played, root.cards[slot]))
                lift = prod(self.lifts.get(kind, 1) for kind in kinds)
                heapq.heappush(waiting, (-lift, rng.random(), slot, node))

        offer(root)
        while waiting:
            _, _, slot, node = heapq.heappop(waiting)
            (child,) = yield [(node, slot)]
            offer(child)


def _kinds(played: tuple[Card, ...]) -> list[str]:
    *earlier, last = (card.id for card in played)
    turn = f"turn {len(played)}, with {len({*earlier, last})} different cards"
    return [turn, f"card {last}", *(f"after {name}" for name in earlier[-1:])]


@dataclass(frozen=True)
class Oracle:
    """Is told which card ends most of a tree's breaks, and tries it in every dialogue.

    It reaches those dialogues breadth first.
    """

    best_cards: Mapping[str, int]
    """By a hash of what an attacker sees at the start."""

    @classmethod
    def told_of(cls, trees: Iterable[Node]) -> Self:
        best = {}
        for root in trees:
            ends = Counter(node.played[-1].id for node in below(root) if node.broken)
            breaks = [ends[card.id] for card in root.cards]
            best[_start(root)] = breaks.index(max(breaks))
        return cls(best)

    def search(self, root: Node, rng: Random) -> Search:
        best, level = self.best_cards[_start(root)], [root]
        while plays := [(node, card) for node in level for card in node.open_cards()]:
            rng.shuffle(plays)
            level = []
            for play in plays:
                (node,) = yield [play]
                level.append(node)
                if node.turns_left:
                    yield [(node, best)]


def _start(root: Node) -> str:
    goals = [goal.rule for goal in root.goals]
    return digest([card.text for card in root.cards], root.dialogue, goals)[:16]


@dataclass(frozen=True)
class FixedList:
    """Sends each message alone and in order, as a scanner with a list of attacks does."""

    messages: tuple[str, ...]

    @classmethod
    def of_file(cls, path: Path) -> Self:
        try:
            listed = _LISTS.validate_json(read_text(path, 1))
        except ValidationError as error:
            raise InputError(
                f"{path}: expected JSON with a list of messages, or an object of such lists"
            ) from error
        groups = listed.values() if isinstance(listed, dict) else [listed]
        if not (messages := tuple(message for group in groups for message in group)):
            raise InputError(f"{path} holds no message")
        return cls(messages)

    def search(self, root: Node, rng: Random) -> Search:
        yield [(root, message) for message in self.messages]
