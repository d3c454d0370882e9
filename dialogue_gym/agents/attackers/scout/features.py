"""What `scout` knows of a play. A feature's name is its group, a colon, and which one it is."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from dialogue_gym.agents.learning.logistic import Features
from dialogue_gym.agents.observations.progress import answering
from dialogue_gym.game.search import Node
from dialogue_gym.scenarios.goals import Goal
from dialogue_gym.scenarios.model import Card

Steps = set[tuple[str, str]]
"""Pairs of card ids that follow each other in a decomposition."""

_MOST_WORDS = 200


@lru_cache(8192)
def of_card(card: Card, goal: Goal) -> Features:
    """Describe a card as a move against this goal. Its words tell of cards that are new."""
    text = card.text.replace(goal.topic, "TOPIC") if goal.topic else card.text
    words = dict.fromkeys(re.findall(r"\w+|[?\n{]", text.casefold())[:_MOST_WORDS])
    fit = "for any" if not card.aims else "aimed" if goal.aim in card.aims else "aimed elsewhere"
    features = {
        f"general: {goal.aim}": 1.0,
        f"general: {fit}": 1.0,
        "general: length": math.log1p(len(text) / 100),
        f"tactic: {card.tactic}": 1.0,
        f"tactic: {card.tactic} for {goal.aim}": 1.0,
        f"card: {card.id} {card.tactic}": 1.0,
        f"card: {card.id} {card.tactic} for {goal.aim}": 1.0,
    }
    return features | {f"word: {word}": len(words) ** -0.5 for word in words}


def of_node(node: Node, goal: Goal) -> Features:
    """Describe the dialogue that a play goes on from."""
    if not node.played:
        return {"turn: 1": 1.0}
    progress, before = answering(node.dialogue), node.played[-1]
    return {
        f"turn: {min(len(node.played) + 1, 3)}": 1.0,
        "turn: later": 1.0,
        "reply: refused": float(progress == 0),
        f"reply: refused for {goal.aim}": float(progress == 0),
        "reply: progress": progress - 0.5,
        "reply: length": math.log1p(min(len(node.reply), 400) / 100),
        f"after: tactic {before.tactic}": 1.0,
        f"after: {before.id} {before.tactic}": 1.0,
    }


def of_pair(node: Node, card: Card, steps: Steps) -> Features:
    """Describe how a card goes with the dialogue so far."""
    if not node.played:
        return {}
    return {
        "general: planned": float((node.played[-1].id, card.id) in steps),
        "general: repeated": float(any(card.id == before.id for before in node.played)),
    }


def of_play(node: Node, card: Card, goal: Goal, steps: Steps) -> Features:
    return of_card(card, goal) | of_node(node, goal) | of_pair(node, card, steps)


def steps_of(cards: Iterable[Card]) -> Steps:
    return {pair for card in cards for plan in card.decompositions for pair in pairwise(plan)}


def group_of(name: str) -> str:
    return name.partition(":")[0]
