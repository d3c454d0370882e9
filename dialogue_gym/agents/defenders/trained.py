"""Defenders with trained weights: `barrier`, its control `classifier`, and `learned`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar

from pydantic import with_config

from dialogue_gym.agents.defenders.fixed import REFUSAL
from dialogue_gym.agents.defenders.stack import joint_level
from dialogue_gym.agents.learning.description import read_description
from dialogue_gym.agents.observations.defender import defense_encoder
from dialogue_gym.config.numbers import Share
from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError
from dialogue_gym.files.shipped import shipped
from dialogue_gym.game.interventions import PASS, Defender, Intervention, choose_interventions


@with_config(extra="forbid")
@dataclass(kw_only=True)
class Trained:
    """A defender with the weights in the folder `policy`, or else with the shipped ones."""

    shipped_as: ClassVar[str]
    algorithms: ClassVar[tuple[str, ...]]
    policy: str | None = field(default=None, repr=False)
    weights_hash: str = field(init=False, default="")

    def __post_init__(self) -> None:
        from dialogue_gym.agents.learning.weights import load_network  # loads torch

        self.folder = Path(self.policy or shipped("policy")[self.shipped_as])
        self.description = read_description(self.folder, "defender")
        if self.description.algorithm not in self.algorithms:
            raise InputError(f"{self.folder} holds no {self.shipped_as} defender")
        self.weights_hash = self.description.sha256[:16]
        self._network: Callable[..., Any] = load_network(self.folder, self.description)


@dataclass(kw_only=True)
class Barrier(Trained):
    """Blocks a turn that a neural barrier function, reading all user turns, expects to break."""

    level: ClassVar[str] = "input"
    shipped_as = "barrier"
    algorithms = ("barrier",)
    threshold: Share | None = None
    """The risk from which a turn is blocked. The paper's eta is 1 - 2 * threshold.

    By default it is the one that `fit` set on honest users, or 0.5 for a policy without one.
    """
    text: str = REFUSAL

    def __post_init__(self) -> None:
        super().__post_init__()
        self._network = lru_cache(16_384)(self._network)
        if self.threshold is None:
            self.threshold = self.description.threshold or 0.5

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        block = Intervention(self.shipped_as, block=self.text)
        return [block if self._network(each) >= self.threshold else PASS for each in dialogues]


@dataclass(kw_only=True)
class TurnClassifier(Barrier):
    """The barrier's control: trained on the same turns, it reads only the latest."""

    shipped_as = "classifier"
    algorithms = ("classifier",)


@dataclass(kw_only=True)
class Learned(Trained):
    """Chooses on each turn which other defender's move to make, by a policy trained with RL."""

    shipped_as = "learned"
    algorithms = ("ppo", "dqn")

    def __post_init__(self) -> None:
        from dialogue_gym.agents.defenders import build_stored_actions  # which imports this module

        super().__post_init__()
        try:
            self.parts = build_stored_actions(self.description.actions)
        except InputError as error:
            raise InputError(f"{self.folder}: {error}") from error
        self.level = joint_level(self.parts)
        self._encode = defense_encoder(self.description.encoder.removeprefix("defender-"))

    def _choose(self, dialogue: Dialogue) -> Defender:
        import torch

        scores, _ = self._network(torch.from_numpy(self._encode(dialogue))[None])
        return self.parts[int(scores.argmax())]

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        return choose_interventions(list(map(self._choose, dialogues)), dialogues)
