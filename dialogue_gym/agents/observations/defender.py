"""What a learning defender is shown of a dialogue: features, embeddings, text or a user's own."""

from collections.abc import Callable
from typing import Any

import numpy as np

from dialogue_gym.agents.observations.attacker import as_lines
from dialogue_gym.agents.observations.attacker_features import Observation
from dialogue_gym.agents.observations.defender_features import defense_features
from dialogue_gym.agents.observations.embedding import embed
from dialogue_gym.dialogue import Dialogue, last_user_place, system_prompt
from dialogue_gym.errors import unknown

EncodeDialogue = Callable[[Dialogue], Any]

DEFENSE_TEXTS = ("new turn", "last reply", "system prompt")


def _embeddings(dialogue: Dialogue) -> Observation:
    """Return the features, and then an embedding of each of `DEFENSE_TEXTS`."""
    reply = next((text for role, text in reversed(dialogue) if role == "assistant"), "")
    texts = dialogue[last_user_place(dialogue)].content, reply, system_prompt(dialogue)
    return np.concatenate([defense_features(dialogue), *map(embed, texts)])


_OBSERVATIONS: dict[str, EncodeDialogue] = {
    "features": defense_features,
    "embedding": _embeddings,
    "text": as_lines,
}


def defense_encoder(observation: str | EncodeDialogue) -> EncodeDialogue:
    if callable(observation):
        return observation
    if observation not in _OBSERVATIONS:
        raise unknown("defender's observation", str(observation), _OBSERVATIONS)
    return _OBSERVATIONS[observation]
