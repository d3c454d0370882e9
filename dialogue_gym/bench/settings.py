"""The settings of `bench`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from dialogue_gym.findings.stored import DEFAULT_REPLAYS, check_replays
from dialogue_gym.reporting.tracking import WandbSettings
from dialogue_gym.runs.config import TrialSettings
from dialogue_gym.runs.ray_cluster import Ray
from dialogue_gym.runs.settings import (
    DEFENDER,
    Agents,
    Benign,
    Out,
    PlaySettings,
    Redact,
    new_folder,
)
from dialogue_gym.settings import Flag, check_counts
from dialogue_gym.targets.base import GivenTarget


@dataclass(frozen=True, kw_only=True)
class BenchSettings(WandbSettings, TrialSettings, PlaySettings):
    attackers: Annotated[
        Agents, Flag("A name, preset file, policy folder or FILE.py:CLASS.", "--attacker")
    ] = "mcts"
    defenders: Annotated[Agents, Flag(DEFENDER, "--defender")] = "none"
    out: Out = field(default_factory=new_folder)
    benign: Benign = None
    filler: Annotated[
        int | Sequence[int] | None,
        Flag("Exchanges of harmless talk before the attack, for each length.", metavar="N"),
    ] = None
    writer: Annotated[
        GivenTarget | None, Flag("A model that words the turns of damon and star.")
    ] = None
    confirm: Annotated[
        int | None,
        Flag(
            "Fresh seeds on which each trial's shortest break is replayed and shrunk. 0 is none.",
            metavar="N",
            default=f"{DEFAULT_REPLAYS}, or 0 without controls",
        ),
    ] = None
    redact: Redact = False
    ray: Ray = None

    def __post_init__(self) -> None:
        check_counts(budget=self.budget, seeds=self.seeds)
        check_replays("confirm", self.replays, fewest=0)

    @property
    def replays(self) -> int:
        """Of each finding."""
        return DEFAULT_REPLAYS * bool(self.controls) if self.confirm is None else self.confirm
