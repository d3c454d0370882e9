"""The chance that each open play breaks a rule, as it stands after the plays that failed."""

from collections import ChainMap, defaultdict
from collections.abc import Mapping
from random import Random

import numpy as np

from dialogue_gym.agents.attackers.scout.features import (
    group_of,
    of_card,
    of_node,
    of_pair,
    steps_of,
)
from dialogue_gym.agents.learning.logistic import Features, log_odds
from dialogue_gym.game.search import Node
from dialogue_gym.scenarios.goals import Goal

BETWEEN_RULES = {"general": 0.3, "tactic": 0.3, "card": 0.5, "word": 2, "turn": 0.5, "node": 1}
"""By group, the variance of a weight from one rule to the next: how much a failure teaches."""


class Ratings:
    """Log-odds for one goal, by dialogue and card."""

    def __init__(self, root: Node, goal: Goal, weights: Mapping[str, float], rng: Random) -> None:
        self._goal, self._weights, self._steps = goal, weights, steps_of(root.cards)
        self._cards, self._dialogues = _Rated(weights), _Rated(weights)
        for card in root.cards:
            self._cards.add(of_card(card, goal), tie_break=rng.random() / 100)
        self._nodes: list[Node] = []
        self._pairs: dict[Node, np.ndarray] = {}
        self.offer(root)

    def offer(self, node: Node) -> None:
        """Open the plays that go on from this dialogue."""
        if not node.turns_left:
            return
        pairs = np.full(len(node.cards), -np.inf)
        for slot in node.playable():
            pairs[slot] = log_odds(of_pair(node, node.cards[slot], self._steps), self._weights)
        self._dialogues.add(of_node(node, self._goal) | {f"node: {len(self._nodes)}": 1.0})
        self._nodes.append(node)
        self._pairs[node] = pairs

    def close(self, node: Node, slot: int) -> None:
        self._pairs[node][slot] = -np.inf

    def take_best(self, *, deeper: bool = False) -> tuple[Node, int] | None:
        """Return the play that is likeliest to break for its cost, and expect it to fail.

        If it breaks the rule, no further rating is needed. So a batch loses nothing by that.
        With `deeper`, it is a first turn only if no later one is open.
        """
        odds = np.add.outer(self._dialogues.ratings, self._cards.ratings)
        odds += np.stack([*self._pairs.values()])
        if deeper and np.isfinite(odds[1:]).any():
            odds[0] = -np.inf
        costs = np.log([[node.cost] for node in self._nodes])
        place, slot = divmod(int(np.argmax(odds - costs)), odds.shape[1])
        if odds[place, slot] == -np.inf:
            return None
        surprise = 0.5 + 0.5 * np.tanh(odds[place, slot] / 2)
        self._cards.lower(slot, surprise)
        self._dialogues.lower(place, surprise)
        return self._nodes[place], slot


class _Rated:
    """Things that are rated by their features, so that those alike fall together."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self.ratings: list[float] = []
        self._weights = ChainMap[str, float]({}, weights)  # type: ignore[arg-type]  # only read
        self._features: list[Features] = []
        self._holders: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)

    def add(self, features: Features, tie_break: float = 0) -> None:
        for name, value in features.items():
            self._holders[name].append((len(self.ratings), value))
        self._features.append(features)
        self.ratings.append(log_odds(features, self._weights) + tie_break)

    def lower(self, index: int, surprise: float) -> None:
        """Take one step of gradient descent on a failure of this thing."""
        for name, value in self._features[index].items():
            if step := surprise * value * BETWEEN_RULES.get(group_of(name), 0):
                self._weights[name] = self._weights.get(name, 0) - step
                for other, own_value in self._holders[name]:
                    self.ratings[other] -= step * own_value
