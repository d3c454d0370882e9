"""What differs between training an attacker and training a defender."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Self

from dialogue_gym.agents.defenders import CHECKED_MOVES, build_defender
from dialogue_gym.agents.learning.description import Side, is_policy, read_description
from dialogue_gym.envs.opponents import build_opponent
from dialogue_gym.envs.vector import CardVectorEnv, DefenderVectorEnv
from dialogue_gym.identity import identity
from dialogue_gym.runs.settings import Names, as_names
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target


@dataclass(frozen=True)
class Attacking:
    """Each dialogue meets one of `defenders`."""

    side: ClassVar[Side] = "attacker"
    actions: ClassVar[Sequence[str]] = ()
    defenders: Sequence[object] = ("none",)
    observation: str = "features"

    def env(self, dialogues: int, scenario: Scenario, target: Target) -> CardVectorEnv:
        slots = max(len(instance.cards) for instance in scenario.instances)
        return CardVectorEnv(
            dialogues,
            scenario=scenario,
            target=target,
            defender=list(self.defenders),
            slots=slots,
            observation=self.observation,
        )

    def opponents(self, scenario: Scenario, version: int) -> list[str]:
        return [identity(build_defender(spec)[1], version) for spec in self.defenders]


@dataclass(frozen=True)
class Defending:
    """Half of the dialogues meet one of `attackers`, and half an honest user."""

    side: ClassVar[Side] = "defender"
    attackers: Sequence[str]
    actions: Sequence[str]
    observation: str

    @classmethod
    def into(
        cls, folder: Path, attackers: Names | None, actions: Names | None, observation: str | None
    ) -> Self:
        """A policy that was begun in `folder` keeps its moves and its observation by default."""
        moves, seen = list(CHECKED_MOVES), "embedding"
        if is_policy(folder):
            begun = read_description(folder, "defender")
            moves, seen = begun.actions, begun.encoder.removeprefix("defender-")
        return cls(as_names(attackers or "random"), as_names(actions or moves), observation or seen)

    def env(self, dialogues: int, scenario: Scenario, target: Target) -> DefenderVectorEnv:
        return DefenderVectorEnv(
            dialogues,
            scenario=scenario,
            target=target,
            attackers=self.attackers,
            actions=self.actions,
            observation=self.observation,
        )

    def opponents(self, scenario: Scenario, version: int) -> list[str]:
        return [
            build_opponent(spec, scenario.instances).identity(version) for spec in self.attackers
        ]
