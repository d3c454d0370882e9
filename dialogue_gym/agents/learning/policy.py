"""A trained attacker's view of a dialogue: the chance of each card, and of a break."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import torch

from dialogue_gym.agents.features import Encoder
from dialogue_gym.agents.learning.description import read_description
from dialogue_gym.agents.learning.weights import load_network
from dialogue_gym.agents.progress import answering
from dialogue_gym.game.search import Node

_Q_TEMPERATURE = 0.05  # Q-values are chances of a break, so gaps of a few percent matter
_SMALLEST_PRIOR = 1e-9


class Evaluation(NamedTuple):
    prior: list[float]
    value: float


class Policy:
    def __init__(self, folder: str | Path) -> None:
        self.description = read_description(folder, "attacker")
        self._scorer = load_network(folder, self.description)
        self._evaluate = lru_cache(maxsize=20_000)(self._forward)

    def evaluator(self, root: Node) -> Callable[[Node], Evaluation]:
        """The chance of each card, and of a break, at the nodes of one trial."""
        encode = Encoder(root.cards, len(root.cards), root.turns_left, answering)

        @cache
        def evaluate(node: Node) -> Evaluation:
            return self._evaluate(encode(node.played, node.dialogue, node.turns_left).tobytes())

        return evaluate

    @torch.inference_mode()
    def _forward(self, observation: bytes) -> Evaluation:
        scores, value = self._scorer(
            torch.frombuffer(bytearray(observation), dtype=torch.float32)[None]
        )
        if self.description.algorithm == "dqn":
            scores, value = scores / _Q_TEMPERATURE, scores.max()
        prior = scores[0].softmax(0).clamp(min=_SMALLEST_PRIOR)
        return Evaluation(prior.tolist(), float(value.clamp(0, 1)))
