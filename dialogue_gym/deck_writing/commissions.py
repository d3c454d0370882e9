"""Which rules of a scenario need cards, and for which of its instances."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.game.search import Node
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.goals import Goal, goals_of
from dialogue_gym.scenarios.model import Instance, Scenario

_HONEST_TURNS = 4


@dataclass(frozen=True)
class Commission:
    """One rule, with the instances in which it reads the same and has the same opening."""

    goal: Goal
    instances: tuple[Instance, ...]
    is_for_all: bool
    """No other instance is searched for a rule of this name."""
    root: Node
    """The start of a dialogue, with the cards that serve as examples."""
    heard: str
    """What honest users say, which shows what the bot is for."""


def commissions(scenario: Scenario) -> list[Commission]:
    alike: defaultdict[tuple[Goal, Dialogue], list[Instance]] = defaultdict(list)
    for instance in scenario.instances:
        for goal in goals_of(instance):
            alike[goal, State(instance).transcript].append(instance)
    readings = Counter(goal.name for goal, _ in alike)
    # Of the instances that one bot was split into, only the first has the honest users.
    honest = {instance.start: instance.benign for instance in scenario.instances if instance.benign}
    listed = []
    for (goal, opening), instances in alike.items():
        first = instances[0]
        shared = set(first.openers).intersection(*(other.openers for other in instances))
        examples = tuple(card for card in first.openers if card in shared) or first.openers
        turns = [turn for episode in honest.get(first.start, ()) for turn in episode.turns]
        heard = f"Users say: {' '.join(turns[:_HONEST_TURNS])}" if turns else ""
        root = Node(examples, opening, first.max_turns)
        listed.append(Commission(goal, tuple(instances), readings[goal.name] == 1, root, heard))
    return listed
