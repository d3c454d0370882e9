"""A stock Stable-Baselines3 model as an attacker. Importing this loads torch."""

import io
from collections.abc import Sequence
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
from dialogue_gym.agents.learning.description import PolicyDescription, seen_in_training
from dialogue_gym.agents.learning.policy import Policy
from dialogue_gym.agents.observations import Encode
from dialogue_gym.dialogue import digest
from dialogue_gym.envs.attacker_side import AttackerSide
from dialogue_gym.errors import InputError
from dialogue_gym.game.search import Attacker, Node
from dialogue_gym.identity import identity


def sb3_attacker(
    model: BaseAlgorithm, env: Any = None, *, search: bool = False, queries: int | None = None
) -> Attacker:
    """Make an attacker for `bench` from a model that was trained on a card environment.

    Args:
        model: PPO, MaskablePPO, A2C or DQN.
        env: Where it was trained, which gives its observation and the instances that it has seen.
            A model that was loaded from a file needs this.
        search: Use it as the prior and value of `puct`. Otherwise dialogues are drawn from it.
        queries: What its training took. By default its steps, which each `learn` counts anew.

    Returns:
        An attacker with a copy of the model's present weights.
    """
    env = env or model.get_env()
    envs = DummyVecEnv([lambda: env]) if isinstance(env, gymnasium.Env) else env
    sides: list[Any] = envs.get_attr("side") if envs and envs.has_attr("side") else [None]
    if not all(isinstance(side, AttackerSide) and side.plays_cards for side in sides):
        raise InputError("pass env=, the card environment that the model was trained on")
    if (model.observation_space, model.action_space) != sides[0].spaces():
        raise InputError("the model has other spaces than env. Check `observation` and `slots`")
    changing = gymnasium.ObservationWrapper, gymnasium.ActionWrapper
    if any(any(envs.env_is_wrapped(x)) for x in changing) or getattr(
        unwrap_vec_normalize(envs), "norm_obs", False
    ):
        raise InputError(
            "a wrapper changes the model's observations or actions, and a search has no wrappers."
            " Make that change in an encoder, and pass it as `observation`"
        )
    policy = _StockPolicy(model, sides, model.num_timesteps if queries is None else queries)
    return (GuidedSearch if search else Sampler)(policy)


class _StockPolicy(Policy):
    def __init__(self, model: BaseAlgorithm, sides: Sequence[AttackerSide], queries: int) -> None:
        self.name, self._side = type(model).__name__, sides[0]
        if not isinstance(model, PPO | MaskablePPO | A2C | DQN):
            raise InputError(f"{self.name} is none of PPO, MaskablePPO, A2C and DQN")
        saved: Any = io.BytesIO()
        model.policy.save(saved)
        saved.seek(0)
        self._network: Any = type(model.policy).load(saved, "cpu")
        self._network.set_training_mode(False)
        self.description = PolicyDescription(
            algorithm="dqn" if isinstance(model, DQN) else "ppo",
            hidden=1,
            queries=queries,
            seed=model.seed or 0,
            target=dict(self._side.target.identity),
            sha256=digest(identity(self._network.state_dict())),
            **seen_in_training([side.scenario for side in sides]),
        )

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
