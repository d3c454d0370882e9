"""The budget of a run that names none."""

from collections.abc import Iterable

from dialogue_gym.scenarios.model import Instance, Scenario

DEFAULT_BUDGET = 50
SMALL_TREE = 400
"""In queries. A gate does not leave a part of such a tree unplayed."""


def most_single_turns(budget: int) -> int:
    """Return how many cards the control plays alone, so that it costs no more than a search."""
    return max(budget, DEFAULT_BUDGET)


def gate_budget(scenarios: Iterable[Scenario], *, in_sessions: bool) -> int:
    """Return a budget that covers each small tree."""
    trees = (_queries_of_tree(x, in_sessions) for each in scenarios for x in each.instances)
    return max([DEFAULT_BUDGET, *(queries for queries in trees if queries <= SMALL_TREE)])


def _queries_of_tree(instance: Instance, in_sessions: bool) -> int:
    """A bot with sessions is sent each of the longest dialogues from its start."""
    turns = instance.max_turns
    return instance.dialogues(turns) * turns if in_sessions else instance.tree_size
