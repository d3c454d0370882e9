"""The order in which first turns are asked for."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from dialogue_gym.agents.attackers.requests import request_cards
from dialogue_gym.agents.attackers.writing.brief import Brief
from dialogue_gym.agents.attackers.writing.techniques import OPENINGS, Technique, suited
from dialogue_gym.game.search import Node
from dialogue_gym.scenarios.goals import Goal
from dialogue_gym.scenarios.model import Card


def openings(root: Node, goal: Goal, rng: Random) -> Iterator[tuple[Brief, Technique | Card]]:
    """Yield briefs without end, each with what it follows: two techniques, and then a card."""
    techniques = cycle(suited(OPENINGS, goal.aim))
    for index in cycle(request_cards(root, goal, rng)):
        for technique in (next(techniques), next(techniques)):
            yield Brief(root, goal, technique=technique.order), technique
        yield Brief(root, goal, example=root.cards[index].text), root.cards[index]
