"""A trained attacker's view of a dialogue: the chance of each card, and of a break."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dialogue_gym.agents.learning.description import PolicyDescription
from dialogue_gym.agents.observations.attacker import Encode
from dialogue_gym.game.search import Node

_Q_TEMPERATURE = 0.05  # Q-values are chances of a break, so gaps of a few percent matter
_SMALLEST_PRIOR = 1e-9


class Evaluation(NamedTuple):
    """At one node: the chance of each card, the chance of a break, and each card's score."""

    prior: list[float]
    value: float
    scores: list[float]


class Policy(ABC):
    description: PolicyDescription
    name = ""
    """The name in results of a policy that has no folder."""

    def evaluator(self, root: Node) -> Callable[[Node], Evaluation]:
        """Return a function that evaluates the nodes of one trial, each only once."""
        encode = self.encoder(root)

        @cache
        def evaluate(node: Node) -> Evaluation:
            scores, value = self.scores(encode(node.played, node.dialogue, node.turns_left))
            scores = scores[: len(root.cards)]
            if self.description.algorithm == "dqn":
                scores, value = scores / _Q_TEMPERATURE, float(scores.max())
            weights = np.exp(scores - scores.max())
            prior = (weights / weights.sum()).clip(_SMALLEST_PRIOR)
            return Evaluation(prior.tolist(), min(max(value, 0), 1), scores.tolist())

        return evaluate

    @abstractmethod
    def encoder(self, root: Node) -> Encode: ...

    @abstractmethod
    def scores(self, observation: Any) -> tuple[NDArray[np.float32], float]:
        """Return each slot's logit or Q-value, and the value."""
