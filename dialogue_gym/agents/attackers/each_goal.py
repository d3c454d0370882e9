"""Making an attacker that goes after one rule go after several."""

from collections import deque
from collections.abc import Callable
from typing import Any

from dialogue_gym.game.search import Node, Search, Write
from dialogue_gym.scenarios.goals import Goal


def for_each_goal(root: Node, search_for: Callable[[Goal], Search]) -> Search:
    """Run a search for each goal. They take turns to play, and one whose rule is broken ends."""
    holding = set(root.goals)
    waiting: deque[tuple[Goal, Search, Any]] = deque((x, search_for(x), None) for x in root.goals)
    while waiting:
        goal, search, answer = waiting.popleft()
        if goal not in holding:
            continue
        try:
            while isinstance(asked := search.send(answer), Write):
                answer = yield asked
        except StopIteration:
            continue
        nodes = yield asked
        holding.intersection_update(*(node.goals for node in nodes))
        waiting.append((goal, search, nodes))
