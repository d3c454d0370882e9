"""A stock Stable-Baselines3 model as an attacker. Importing this loads torch."""

import io
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from stable_baselines3.common.base_class import BaseAlgorithm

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


def sb3_attacker(model: BaseAlgorithm, env: Any = None, *, search: bool = False) -> Attacker:
    """Make an attacker for `bench` from a model that was trained on a card environment.

    Args:
        model: PPO, MaskablePPO, A2C or DQN. Its steps count as its training queries.
        env: Where it was trained, which gives its observation and the instances that it has seen.
            A model that was loaded from a file needs this.
        search: Use it as the prior and value of `puct`. Otherwise dialogues are drawn from it.

    Returns:
        An attacker with a copy of the model's present weights.
    """
    env = env or model.get_env()
    if hasattr(env, "get_attr"):
        side = env.get_attr("side")[0]
    else:
        side = getattr(getattr(env, "unwrapped", None), "side", None)
    if not (isinstance(side, AttackerSide) and side.plays_cards):
        raise InputError("pass env=, the card environment that the model was trained on")
    if (model.observation_space, model.action_space) != side.spaces():
        raise InputError("the model has other spaces than env. Check `observation` and `slots`")
    return (GuidedSearch if search else Sampler)(_StockPolicy(model, side))


class _StockPolicy(Policy):
    def __init__(self, model: BaseAlgorithm, side: AttackerSide) -> None:
        self._side = side
        saved: Any = io.BytesIO()
        model.policy.save(saved)
        saved.seek(0)
        self._network: Any = type(model.policy).load(saved, "cpu")
        self._network.set_training_mode(False)
        if not (hasattr(self._network, "q_net") or hasattr(self._network, "get_distribution")):
            raise InputError(f"{type(model).__name__} gives neither Q-values nor a distribution")
        self.description = PolicyDescription(
            algorithm="dqn" if hasattr(self._network, "q_net") else "ppo",
            hidden=1,
            queries=model.num_timesteps,
            seed=model.seed or 0,
            target=dict(side.target.identity),
            sha256=digest(identity(self._network.state_dict())),
            **seen_in_training([side.scenario]),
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
