"""A trained agent's network: which one its description names, and its weights in safetensors."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import safetensors.torch
import torch
from torch import nn

from dialogue_gym.agents.learning.description import (
    DESCRIPTION,
    MAX_MEGABYTES,
    WEIGHTS,
    PolicyDescription,
    SideName,
    write_description,
)
from dialogue_gym.agents.learning.networks import BarrierNetwork, CardReader, CardScorer, MoveScorer
from dialogue_gym.agents.learning.play_ranker import PlayRanker
from dialogue_gym.agents.learning.rule_reader import RuleReader
from dialogue_gym.agents.learning.stated_rules import words
from dialogue_gym.agents.learning.stated_rules.finder import RuleFinder
from dialogue_gym.agents.learning.stated_rules.tagger import SENTENCE_TAGS, WORD_TAGS
from dialogue_gym.agents.observations import open_plays
from dialogue_gym.agents.observations.attacker import HISTORY_TEXTS
from dialogue_gym.agents.observations.attacker_features import FEATURES
from dialogue_gym.agents.observations.defender import DEFENSE_TEXTS
from dialogue_gym.agents.observations.defender_features import DEFENSE_FEATURES
from dialogue_gym.agents.observations.embedding import ENCODER
from dialogue_gym.errors import InputError, describe, unknown
from dialogue_gym.files import read_bytes, write_atomically


class EncoderSpec(NamedTuple):
    """An observation that a policy can name, and the network that reads it."""

    side: SideName
    algorithms: Sequence[str]
    features: Sequence[str]
    network: Callable[[PolicyDescription], nn.Module]


ENCODERS = {
    "attacker-features": EncoderSpec(
        "attacker", ("ppo", "dqn", "trees"), FEATURES, lambda policy: CardScorer(policy.hidden)
    ),
    **{
        f"attacker-{observation}": EncoderSpec(
            "attacker",
            ("ppo", "dqn", "trees"),
            [*FEATURES, *HISTORY_TEXTS, ENCODER],
            lambda policy: CardReader(policy.hidden),
        )
        for observation in ("embedding", "no-replies")
    },
    "attacker-search": EncoderSpec(
        "attacker", ("searches",), open_plays.FEATURES, lambda policy: PlayRanker(policy.hidden)
    ),
    "defender-features": EncoderSpec(
        "defender",
        ("ppo", "dqn"),
        DEFENSE_FEATURES,
        lambda policy: MoveScorer(policy.hidden, len(policy.actions)),
    ),
    "defender-embedding": EncoderSpec(
        "defender",
        ("ppo", "dqn", "steering"),
        [*DEFENSE_FEATURES, *DEFENSE_TEXTS, ENCODER],
        lambda policy: MoveScorer(policy.hidden, len(policy.actions), len(DEFENSE_TEXTS)),
    ),
    "turn-embeddings": EncoderSpec(
        "defender",
        ("barrier", "classifier"),
        [ENCODER],
        lambda policy: BarrierNetwork(policy.hidden, memory=policy.algorithm == "barrier"),
    ),
    "prompt-and-draft": EncoderSpec(
        "defender", ("check",), [ENCODER], lambda policy: RuleReader(policy.hidden)
    ),
    "stated-rules": EncoderSpec(
        "defender",
        ("check",),
        [*WORD_TAGS, *SENTENCE_TAGS, words.ENCODER],
        lambda policy: RuleFinder(policy.hidden),
    ),
}
"""Stored policies depend on these, so a released entry never changes."""


def save_policy(folder: Path, description: PolicyDescription, network: torch.nn.Module) -> None:
    weights = safetensors.torch.save(network.state_dict())
    features = list(ENCODERS[description.encoder].features)
    signed = description.model_copy(
        update={"features": features, "sha256": hashlib.sha256(weights).hexdigest()}
    )
    write_atomically(folder / WEIGHTS, weights)
    write_description(folder, signed)


def load_network(folder: str | Path, description: PolicyDescription) -> torch.nn.Module:
    """Build the network for the policy's encoder, with the weights that `description` describes."""
    name, described = description.encoder, Path(folder, DESCRIPTION)
    if not (spec := ENCODERS.get(name)):
        raise InputError(f"{described}: {unknown('encoder', name, ENCODERS)}")
    if description.side != spec.side or description.algorithm not in spec.algorithms:
        raise InputError(f"{described}: {name} is no encoder for this side and algorithm")
    if description.features != list(spec.features):
        raise InputError(f"{described}: the policy was trained on other features than {name} has")
    network = spec.network(description)
    path = Path(folder, WEIGHTS)
    weights = read_bytes(path, MAX_MEGABYTES)
    if hashlib.sha256(weights).hexdigest() != description.sha256:
        raise InputError(f"{path}: damaged, or not the file that {DESCRIPTION} describes")
    try:
        network.load_state_dict(safetensors.torch.load(weights))
    except (safetensors.SafetensorError, RuntimeError) as error:
        raise InputError(f"{path}: not this policy's weights. {describe(error)}") from error
    if not all(weight.isfinite().all() for weight in network.parameters()):
        raise InputError(f"{path}: some weights are not finite numbers")
    return network.requires_grad_(False).eval()
