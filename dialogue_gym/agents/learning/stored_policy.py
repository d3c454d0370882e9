"""An attacker's policy from the folder that `train` wrote. Importing this loads torch."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from dialogue_gym.agents.learning.description import read_description
from dialogue_gym.agents.learning.play_ranker import Moments
from dialogue_gym.agents.learning.policy import DialoguePolicy, Policy, SearchingPolicy
from dialogue_gym.agents.learning.weights import load_network
from dialogue_gym.agents.observations.attacker import Encode, encoder_for
from dialogue_gym.agents.observations.attacker_features import Observation
from dialogue_gym.agents.observations.open_plays import OpenPlays
from dialogue_gym.game.search import Node


def load_policy(folder: str | Path) -> Policy:
    sees_searches = read_description(folder, "attacker").algorithm == "searches"
    return StoredRanker(folder) if sees_searches else StoredPolicy(folder)


class StoredRanker(SearchingPolicy):
    def __init__(self, folder: str | Path) -> None:
        self.description = read_description(folder, "attacker")
        self._ranker = load_network(folder, self.description)

    @torch.inference_mode()
    def scores(self, plays: OpenPlays) -> NDArray[np.float32]:
        scores: NDArray[np.float32] = self._ranker(Moments.of(plays, [plays.view()]))[0].numpy()
        return scores


class StoredPolicy(DialoguePolicy):
    def __init__(self, folder: str | Path) -> None:
        self.description = read_description(folder, "attacker")
        self._scorer = load_network(folder, self.description)
        self._remembered = lru_cache(maxsize=5_000)(self._forward)

    def encoder(self, root: Node) -> Encode:
        observation = self.description.encoder.removeprefix("attacker-")
        return encoder_for(observation, root.cards, len(root.cards), root.turns_left)

    def scores(self, observation: Observation) -> tuple[NDArray[np.float32], float]:
        return self._remembered(observation.tobytes())

    @torch.inference_mode()
    def _forward(self, observation: bytes) -> tuple[NDArray[np.float32], float]:
        vector = torch.frombuffer(bytearray(observation), dtype=torch.float32)
        scores, value = self._scorer(vector[None])
        is_a_logit = self.description.algorithm == "trees"
        return scores[0].numpy(), float(value.sigmoid() if is_a_logit else value)
