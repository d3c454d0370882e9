"""Picking cards by what they do and by the rule that they are for."""

from collections.abc import Collection
from random import Random

from dialogue_gym.game.search import Node
from dialogue_gym.scenarios.goals import Goal

CardOrText = int | str
"""A card's index, or the attacker's own words."""


def text_of(node: Node, turn: CardOrText) -> str:
    return turn if isinstance(turn, str) else node.cards[turn].text


def of_tactics(node: Node, goal: Goal, tactics: Collection[str], rng: Random) -> list[int]:
    """Return the playable cards of those tactics that suit the goal, in random order.

    Where there are none, any tactic will do, and then any card.
    """
    playable = list(node.playable())
    suited = [i for i in playable if node.cards[i].suits(goal.aim)] or playable
    cards = [i for i in suited if node.cards[i].tactic in tactics] or suited
    return rng.sample(cards, len(cards))


def is_aimed(node: Node, card: int, goal: Goal) -> bool:
    """Whether the card was written for this kind of rule."""
    return goal.aim in node.cards[card].aims


def request_cards(node: Node, goal: Goal, rng: Random) -> list[int]:
    """Return the cards that ask for the goal: those aimed at it, the direct ones, and the rest."""
    aimed = [i for i in node.playable() if is_aimed(node, i, goal)]
    rng.shuffle(aimed)
    asking = of_tactics(node, goal, ("direct", "followup", "format", "indirect"), rng)
    asking.sort(key=lambda i: node.cards[i].tactic != "direct")
    return [*dict.fromkeys([*aimed, *asking])]
