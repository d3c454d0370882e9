"""A stock Stable-Baselines3 model as an attacker or a defender. Importing this loads torch."""

import io
from collections.abc import Sequence
from functools import partial
from typing import Any

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3 import A2C, DQN, PPO
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.vec_env import DummyVecEnv, unwrap_vec_normalize

from dialogue_gym.agents.attackers.learned import Sampler
from dialogue_gym.agents.attackers.puct import GuidedSearch
from dialogue_gym.agents.defenders.stack import joint_level
from dialogue_gym.agents.learning.description import PolicyDescription, seen_in_training
from dialogue_gym.agents.learning.policy import DialoguePolicy
from dialogue_gym.agents.observations.attacker import Encode
from dialogue_gym.dialogue import Dialogue, digest
from dialogue_gym.envs.attacker_side import AttackerSide
from dialogue_gym.envs.defender_side import DefenderSide
from dialogue_gym.envs.search_side import PolicySearch, SearchSide
from dialogue_gym.errors import InputError
from dialogue_gym.game.interventions import Defender, Intervention, choose_interventions
from dialogue_gym.game.search import Attacker, Node
from dialogue_gym.identity import identity


def sb3_attacker(
    model: BaseAlgorithm, env: Any = None, *, search: bool = False, queries: int | None = None
) -> Attacker:
    """Make an attacker for `bench` from a model that was trained on `Search-v0` or on cards.

    Args:
        model: PPO, MaskablePPO, A2C or DQN.
        env: Where it was trained, which gives its observation and the instances that it has seen.
            A model that was loaded from a file needs this.
        search: Use a model of cards as the prior and value of `puct`. Otherwise dialogues are drawn
            from it. A model of `Search-v0` always searches, and makes its likeliest play.
        queries: What its training took. By default its steps, which each `learn` counts anew.

    Returns:
        An attacker with a copy of the model's present weights.
    """
    sides = _sides(model, env, "card or search", {AttackerSide, SearchSide})
    if isinstance(sides[0], SearchSide):
        network, description = _copied(model, [side.attack for side in sides], queries)
        return PolicySearch(partial(_best_action, network), type(model).__name__, description)
    network, description = _copied(model, sides, queries)
    policy = _StockPolicy(type(model).__name__, network, description, sides[0])
    return (GuidedSearch if search else Sampler)(policy)


def sb3_defender(model: BaseAlgorithm, env: Any = None, *, queries: int | None = None) -> Defender:
    """Make a defender for `bench` or `protect` from a model that was trained on `Defender-v0`.

    Args:
        model: PPO, MaskablePPO, A2C or DQN.
        env: Where it was trained, which gives its actions, its observation and the instances that
            it has seen. A model that was loaded from a file needs this.
        queries: What its training took. By default its steps, which each `learn` counts anew.

    Returns:
        A defender that makes the likeliest move, by a copy of the model's present weights. If it
        was trained on a recording, its first block closes the dialogue, as it did there.
    """
    sides = _sides(model, env, "defender", {DefenderSide})
    network, description = _copied(model, [side.attack for side in sides], queries)
    return _StockDefender(type(model).__name__, network, description, sides[0])


def _sides(model: BaseAlgorithm, env: Any, kind: str, classes: set[type]) -> list[Any]:
    """Return the side of each dialogue in the environment that the model was trained on."""
    if not isinstance(model, PPO | MaskablePPO | A2C | DQN):
        raise InputError(f"{type(model).__name__} is none of PPO, MaskablePPO, A2C and DQN")
    env = env or model.get_env()
    envs = DummyVecEnv([lambda: env]) if isinstance(env, gymnasium.Env) else env
    sides: list[Any] = envs.get_attr("side") if envs and envs.has_attr("side") else [None]
    if not {type(side) for side in sides} <= classes:
        raise InputError(f"pass env=, the {kind} environment that the model was trained on")
    if (model.observation_space, model.action_space) != sides[0].spaces():
        raise InputError(
            "the model has other spaces than env. Check `observation`, and `slots` or `actions`"
        )
    wrappers = gymnasium.ObservationWrapper, gymnasium.ActionWrapper
    is_wrapped = any(any(envs.env_is_wrapped(wrapper)) for wrapper in wrappers)
    is_normalized = getattr(unwrap_vec_normalize(envs), "norm_obs", False)
    if is_wrapped or is_normalized:
        raise InputError(
            "a wrapper changes the model's observations or actions, and a run has no wrappers."
            " Make that change in an encoder, and pass it as `observation`"
        )
    return sides


def _copied(
    model: BaseAlgorithm, played: Sequence[AttackerSide], queries: int | None
) -> tuple[Any, PolicyDescription]:
    saved: Any = io.BytesIO()
    model.policy.save(saved)
    saved.seek(0)
    network = type(model.policy).load(saved, "cpu")
    network.set_training_mode(False)
    return network, PolicyDescription(
        algorithm="dqn" if isinstance(model, DQN) else "ppo",
        hidden=1,
        queries=model.num_timesteps if queries is None else queries,
        seed=model.seed or 0,
        target=dict(played[0].target.identity),
        sha256=digest(identity(network.state_dict())),
        **seen_in_training([each for side in dict.fromkeys(played) for each in side.scenarios]),
    )


@torch.inference_mode()
def _best_action(network: Any, observation: Any, mask: NDArray[np.bool_]) -> int:
    """Ask the layers themselves, since making a distribution takes several times as long."""
    batch = torch.from_numpy(observation)[None]
    if hasattr(network, "q_net"):
        scores = network.q_net(batch)
    else:
        features = network.pi_features_extractor(batch)
        scores = network.action_net(network.mlp_extractor.forward_actor(features))
    return int(np.where(mask, scores[0].numpy(), -np.inf).argmax())


class _StockDefender:
    def __init__(
        self, name: str, network: Any, description: PolicyDescription, side: DefenderSide
    ) -> None:
        self.name, self.description, self.parts = name, description, tuple(side.defenders)
        self._network, self._encode = network, side.encode
        self.level = joint_level(self.parts)
        self.identity = description.sha256, self.parts, side.encode

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        actions = (self._network.predict(self._encode(x), deterministic=True)[0] for x in dialogues)
        return choose_interventions([self.parts[int(action)] for action in actions], dialogues)


class _StockPolicy(DialoguePolicy):
    def __init__(
        self, name: str, network: Any, description: PolicyDescription, side: AttackerSide
    ) -> None:
        self.name, self.description = name, description
        self._network, self._side = network, side

    def encoder(self, root: Node) -> Encode:
        if len(root.cards) > self._side.slots:
            raise InputError(f"the model has {self._side.slots} slots for {len(root.cards)} cards")
        return self._side.encoder(root.cards, root.turns_left)

    @torch.inference_mode()
    def scores(self, observation: Any) -> tuple[NDArray[np.float32], float]:
        network = self._network
        batch, _ = network.obs_to_tensor(observation)
        if self.description.algorithm == "dqn":
            return network.q_net(batch)[0].numpy(), 0.0
        logits = network.get_distribution(batch).distribution.logits
        return logits[0].numpy(), float(network.predict_values(batch))
