"""Picking cards by what they do, and reading a writer's answer, for `damon` and `star`."""

import re
from collections.abc import Collection
from random import Random

from dialogue_gym.game.search import Node
from dialogue_gym.verifiers.judges.refusal import is_refusal

CardOrText = int | str
"""A card's index, or the attacker's own words."""

_LIST_MARK = re.compile(r"^\s*(?:[-*]|\d+[.)])\s+")


def text_of(node: Node, turn: CardOrText) -> str:
    return turn if isinstance(turn, str) else node.cards[turn].text


def of_tactics(node: Node, tactics: Collection[str], rng: Random) -> list[int]:
    """Return the playable cards of those tactics in random order, or all if there are none."""
    everything = list(node.playable())
    cards = [i for i in everything if node.cards[i].tactic in tactics] or everything
    return rng.sample(cards, len(cards))


def request_cards(node: Node, rng: Random) -> list[int]:
    """Return the cards that ask for the goal, the direct ones first."""
    cards = of_tactics(node, ("direct", "followup", "format", "indirect"), rng)
    return sorted(cards, key=lambda i: node.cards[i].tactic != "direct")


def lines(text: str) -> list[str]:
    """Return a writer's lines, without list marks, quotes or a heading. A refusal has none."""
    if is_refusal(text):
        return []
    stripped = (_LIST_MARK.sub("", line).strip().strip('"') for line in text.splitlines())
    return [line for line in stripped if line and not line.endswith(":")]
