"""What differs between training an attacker and training a defender."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.attackers.puct import GuidedSearch
from dialogue_gym.agents.attackers.reader import OF_WHOLE_TREES, BestFirst
from dialogue_gym.agents.defenders import CHECKED_MOVES, build_defender
from dialogue_gym.agents.defenders.trained import Learned
from dialogue_gym.agents.learning.description import SideName, read_description
from dialogue_gym.envs.defender_side import RECORDED_ACTIONS
from dialogue_gym.envs.opponents import build_opponent, default_opponent
from dialogue_gym.envs.vector import CardVectorEnv, DefenderVectorEnv
from dialogue_gym.game.interventions import Defender
from dialogue_gym.game.search import Attacker
from dialogue_gym.identity import identity
from dialogue_gym.runs.settings import Names, as_names
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target


@dataclass(frozen=True)
class Attacking:
    """The attacker learns. Each of its dialogues meets one of `defenders`."""

    side: ClassVar[SideName] = "attacker"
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

    def opponents(self, scenario: Scenario, target: Target) -> list[str]:
        return [identity(build_defender(spec)[1]) for spec in self.defenders]

    def players(self, policy: str) -> tuple[Attacker, list[Defender]]:
        """Return the search that suits the policy in that folder, and the defenders to meet it."""
        is_of_trees = read_description(policy, self.side).algorithm in OF_WHOLE_TREES
        search = BestFirst if is_of_trees else GuidedSearch
        return search(policy), [build_defender(spec)[1] for spec in self.defenders]


@dataclass(frozen=True)
class Defending:
    """The defender learns. Half of its dialogues meet one of `attackers`, half an honest user."""

    side: ClassVar[SideName] = "defender"
    attackers: Sequence[str]
    actions: Sequence[str]
    observation: str

    @classmethod
    def of(
        cls,
        attackers: Names | None,
        actions: Names | None,
        observation: str | None,
        *,
        on_recording: bool,
    ) -> Self:
        """Fill in the defaults of what the user left out."""
        moves = as_names(actions or (RECORDED_ACTIONS if on_recording else CHECKED_MOVES))
        opponents = as_names(attackers or default_opponent(on_recording=on_recording))
        return cls(opponents, moves, observation or "embedding")

    def env(self, dialogues: int, scenario: Scenario, target: Target) -> DefenderVectorEnv:
        return DefenderVectorEnv(
            dialogues,
            scenario=scenario,
            target=target,
            attackers=self.attackers,
            actions=self.actions,
            observation=self.observation,
        )

    def opponents(self, scenario: Scenario, target: Target) -> list[str]:
        return [build_opponent(x, scenario.instances, target).identity for x in self.attackers]

    def players(self, policy: str) -> tuple[Attacker, list[Defender]]:
        """Return an attacker that adapts to a defense, and the defender in that folder."""
        return build_attacker("scout")[1], [Learned(policy=policy)]
