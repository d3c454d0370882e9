"""A trained attacker's view of a dialogue: the chance of each card, and of a break."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from dialogue_gym.agents.learning.description import PolicyDescription
from dialogue_gym.agents.observations.attacker import Encode
from dialogue_gym.agents.observations.open_plays import OpenPlays
from dialogue_gym.game.search import Node

_Q_TEMPERATURE = 0.05  # Q-values are chances of a break, so gaps of a few percent matter
_SMALLEST_PRIOR = 1e-9


class Evaluation(NamedTuple):
    """At one node: the chance of each card, the chance of a break, and each card's score."""

    prior: list[float]
    value: float
    scores: list[float]

    @classmethod
    def of(cls, scores: NDArray[np.float32], value: float) -> Self:
        weights = np.exp(scores - scores.max())
        prior = (weights / weights.sum()).clip(_SMALLEST_PRIOR)
        return cls(prior.tolist(), min(max(value, 0), 1), scores.tolist())


class Policy(ABC):
    description: PolicyDescription
    name = ""
    """The name in results of a policy that has no folder."""

    @abstractmethod
    def evaluator(self, root: Node) -> Callable[[Node], Evaluation]:
        """Return a function that evaluates the nodes of one trial, each only once."""


class DialoguePolicy(Policy):
    """Sees one dialogue at a time, and nothing else of a search."""

    def evaluator(self, root: Node) -> Callable[[Node], Evaluation]:
        encode = self.encoder(root)

        @cache
        def evaluate(node: Node) -> Evaluation:
            scores, value = self.scores(encode(node.played, node.dialogue, node.turns_left))
            scores = scores[: len(root.cards)]
            if self.description.algorithm == "dqn":
                scores, value = scores / _Q_TEMPERATURE, float(scores.max())
            return Evaluation.of(scores, value)

        return evaluate

    @abstractmethod
    def encoder(self, root: Node) -> Encode: ...

    @abstractmethod
    def scores(self, observation: Any) -> tuple[NDArray[np.float32], float]:
        """Return each slot's logit or Q-value, and the value."""


class SearchingPolicy(Policy):
    """Sees a whole search, and scores all of its plays at once."""

    def evaluator(self, root: Node) -> Callable[[Node], Evaluation]:
        """Show it each dialogue as a search that has made no other play. It gives no value."""

        @cache
        def evaluate(node: Node) -> Evaluation:
            plays, slots = OpenPlays(root), {x.id: slot for slot, x in enumerate(root.cards)}
            for turn, card in enumerate(node.played):
                later = len(node.played) - turn - 1
                dialogue = node.dialogue[: len(node.dialogue) - 2 * later]
                so_far = node.played[: turn + 1]
                reached = Node(root.cards, dialogue, node.turns_left + later, played=so_far)
                plays.add(turn, slots[card.id], reached)
            return Evaluation.of(self.scores(plays)[len(node.played)], 0)

        return evaluate

    @abstractmethod
    def scores(self, plays: OpenPlays) -> NDArray[np.float32]:
        """Return the score of each card in each dialogue, whether or not that play is open."""
