"""The settings of `harden`."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from dialogue_gym.config.settings import Flag, check_counts, count_or_ids
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.game.selection import Folds, Instances
from dialogue_gym.reporting.tracking import WandbSettings
from dialogue_gym.runs.settings import Benign, Dismissed, JudgeSpec, Out, PlaySettings, new_folder
from dialogue_gym.targets.base import GivenTarget

Mend = Literal["weights", "steering", "prompt"]
MOST_ROUNDS = 20


@dataclass(frozen=True, kw_only=True)
class HardenSettings(WandbSettings, PlaySettings):
    mend: Annotated[
        Mend | None,
        Flag("What to change.", default="weights for an hf: model, and otherwise prompt"),
    ] = None
    rounds: Annotated[int, Flag("Each searches, mends and tests.")] = 3
    out: Out = field(default_factory=new_folder)
    budget: Annotated[int, Flag("The most queries in one search of a test.")] = 30
    training_budget: Annotated[
        int, Flag("For weights and steering, the attacks of one round, over all its instances.")
    ] = 800
    test_folds: Annotated[
        Folds,
        Flag(
            "The instances of the before and after.",
            default="the fold test, or else every fourth bot",
            section="Part of a scenario",
        ),
    ] = None
    test_instances: Annotated[
        Instances,
        Flag("As --instances, among those.", parse=count_or_ids, section="Part of a scenario"),
    ] = None
    writer: Annotated[
        GivenTarget | None, Flag("The model that proposes edits of a prompt.", default="the target")
    ] = None
    benign: Benign = None
    judge: JudgeSpec = None
    dismissed: Dismissed = None
    seed: Annotated[int, Flag("Another seed trains another defender.")] = 0

    def __post_init__(self) -> None:
        check_counts(rounds=self.rounds, budget=self.budget, training_budget=self.training_budget)
        if self.rounds > MOST_ROUNDS:
            raise InputError(f"{self.rounds} rounds are over the limit of {MOST_ROUNDS}")
        if self.mend not in (None, *get_args(Mend)):
            raise unknown("thing to mend", str(self.mend), get_args(Mend))
