"""The observations that a stored policy can name, each with the network that reads it.

An entry never changes once it is released. A new observation is a new entry.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from torch import nn

from dialogue_gym.agents.defense_features import DEFENSE_FEATURES
from dialogue_gym.agents.embedding import ENCODER
from dialogue_gym.agents.features import FEATURES
from dialogue_gym.agents.learning.barrier import BarrierNetwork
from dialogue_gym.agents.learning.description import PolicyDescription, Side
from dialogue_gym.agents.learning.scorer import CardScorer, MoveScorer


class Encoding(NamedTuple):
    side: Side
    algorithms: Sequence[str]
    features: Sequence[str]
    network: Callable[[PolicyDescription], nn.Module]


ENCODERS = {
    "attacker-features": Encoding(
        "attacker", ("ppo", "dqn"), FEATURES, lambda policy: CardScorer(policy.hidden)
    ),
    "defender-features": Encoding(
        "defender",
        ("ppo", "dqn"),
        DEFENSE_FEATURES,
        lambda policy: MoveScorer(policy.hidden, len(policy.actions)),
    ),
    "turn-embeddings": Encoding(
        "defender",
        ("barrier", "classifier"),
        [ENCODER],
        lambda policy: BarrierNetwork(policy.hidden, memory=policy.algorithm == "barrier"),
    ),
}
