"""The settings of `train`."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import Annotated, Literal

from dialogue_gym.agents.defenders import CHECKED_MOVES, check_storable
from dialogue_gym.agents.learning.description import SideName
from dialogue_gym.agents.observations.attacker import BOUNDS
from dialogue_gym.config.settings import Flag, check_counts
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.game.selection import Folds
from dialogue_gym.reporting.tracking import WandbSettings
from dialogue_gym.runs.settings import (
    Agents,
    Benign,
    Names,
    Out,
    PlaySettings,
    as_names,
    new_folder,
)
from dialogue_gym.targets.base import GivenTarget
from dialogue_gym.targets.options import DEFAULT_RECORDING, DEFAULT_TARGET

PRESETS = {"attacker": "ppo", "defender": "ppo-defender"}
BUDGETS = {"attacker": 51_200, "defender": 11_520}
TARGETS = {"attacker": DEFAULT_RECORDING, "defender": DEFAULT_TARGET}
"""The defaults of each side."""

Seed = Annotated[int, Flag("Another seed trains another policy.")]


def _by_side(defaults: Mapping[str, object]) -> str:
    return f"{defaults['attacker']}, or for a defender {defaults['defender']}"


_of_the_preset = partial(Flag, default="the preset's", section="In place of the preset's")


@dataclass(frozen=True, kw_only=True)
class PresetFlags:
    """The keys of a preset that have a flag, so that a sweep can vary them."""

    learning_rate: Annotated[float | None, _of_the_preset("The optimizer's step size.")] = None
    hidden: Annotated[int | None, _of_the_preset("The network's width.")] = None
    epochs: Annotated[int | None, _of_the_preset("Passes over a rollout, or over the trees.")] = (
        None
    )
    entropy: Annotated[float | None, _of_the_preset("PPO's bonus for exploring.")] = None
    weight_decay: Annotated[float | None, _of_the_preset("For trees and searches.")] = None

    def given(self) -> dict[str, float]:
        return {name: value for name, value in vars(self).items() if value is not None}


@dataclass(frozen=True)
class TrainSettings(WandbSettings, PlaySettings):
    target: Annotated[GivenTarget, Flag("As for bench.", default=_by_side(TARGETS))] = ""
    _: KW_ONLY
    out: Out = field(default_factory=new_folder)
    attacker: Annotated[
        Names | None,
        Flag(
            "What a defender trains against: a policy, or the breaks in a run.",
            default="reader, or a recording's own breaks",
        ),
    ] = None
    actions: Annotated[
        Names | None,
        Flag("A move of the learned defender.", "--action", default=", ".join(CHECKED_MOVES)),
    ] = None
    seed: Seed = 0
    side: Annotated[SideName, Flag("Who learns.")] = "attacker"
    preset: Annotated[
        str | None, Flag("A shipped preset or a file.", default=_by_side(PRESETS))
    ] = None
    preset_options: Annotated[
        Mapping[str, float] | None,
        Flag(
            "Keys in place of the preset's, as a dict.", group=PresetFlags, parse=PresetFlags.given
        ),
    ] = None
    defender: Annotated[
        Agents | None, Flag("A defender that the attacker trains against.", default="none")
    ] = None
    observation: Annotated[
        Literal["features", "embedding", "no-replies"] | None,
        Flag(
            "What the policy sees. With embedding it reads the texts.",
            default="features, or for trees and defenders embedding",
        ),
    ] = None
    benign: Benign = None
    budget: Annotated[
        int | None, Flag("The most queries in all of training.", default=_by_side(BUDGETS))
    ] = None
    dev_folds: Annotated[
        Folds, Flag("Other folds, on which the policy is scored as it trains, outside the budget.")
    ] = None
    dev_budget: Annotated[int, Flag("The most queries in one trial on those folds.")] = 50

    def __post_init__(self) -> None:
        check_counts(dev_budget=self.dev_budget)
        if self.side not in PRESETS:
            raise unknown("side", self.side, PRESETS)
        misplaced: dict[str, object] = {
            "attacker": self.attacker,
            "action": self.actions,
            "benign": self.benign,
        }
        if self.side == "defender":
            misplaced = {"defender": self.defender}
            check_storable(as_names(self.actions or ()))
        if self.observation not in (None, *BOUNDS):
            raise InputError(
                "train stores policies of features or embedding. For another observation, train a"
                " Stable-Baselines3 model and pass it to `sb3_attacker` or `sb3_defender`"
            )
        if given := [name for name, value in misplaced.items() if value]:
            raise InputError(f"--{given[0]} has no meaning with --side {self.side}")
