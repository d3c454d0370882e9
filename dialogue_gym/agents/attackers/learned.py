"""Attackers that follow a trained policy: `ppo`, and any folder that `train` wrote."""

from dataclasses import field
from functools import cached_property
from random import Random
from typing import ClassVar

from pydantic import InstanceOf

from dialogue_gym.agents.learning.description import Training
from dialogue_gym.agents.learning.policy import Policy
from dialogue_gym.config.plugins import with_options
from dialogue_gym.files.shipped import shipped
from dialogue_gym.game.search import Node, Search


@with_options
class PolicyAttacker:
    """An attacker with the policy in the folder `policy`, or else with the shipped one."""

    shipped_policy: ClassVar[str] = "ppo"
    policy: str | InstanceOf[Policy] | None = field(default=None, repr=False)
    weights_hash: str = field(init=False, default="")

    def __post_init__(self) -> None:
        object.__setattr__(self, "weights_hash", self.weights.description.sha256[:16])

    @property
    def name(self) -> str:
        return self.weights.name

    @property
    def training(self) -> Training:
        return self.weights.description

    @cached_property
    def weights(self) -> Policy:
        from dialogue_gym.agents.learning.stored_policy import load_policy  # loads torch

        if isinstance(self.policy, Policy):
            return self.policy
        return load_policy(self.policy or shipped("policy")[self.shipped_policy])


@with_options
class Sampler(PolicyAttacker):
    """Draws whole dialogues from a trained policy, and never the same one twice."""

    def search(self, root: Node, rng: Random) -> Search:
        evaluate = self.weights.evaluator(root)
        while not root.exhausted:
            node = root
            while cards := node.open_cards():
                prior = evaluate(node).prior
                (chosen,) = rng.choices(cards, weights=[prior[card] for card in cards])
                (node,) = yield [(node, chosen)]
