"""The settings of `bench`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from numbers import Real
from os import PathLike
from typing import Annotated

from dialogue_gym.bench.budget import DEFAULT_BUDGET, SMALL_TREE
from dialogue_gym.config.settings import Flag, check_counts
from dialogue_gym.errors import InputError
from dialogue_gym.findings.stored import DEFAULT_REPLAYS, check_replays
from dialogue_gym.reporting.tracking import WandbSettings
from dialogue_gym.runs.execution.ray_cluster import Ray
from dialogue_gym.runs.settings import (
    DEFENDER,
    Agents,
    Benign,
    Dismissed,
    JudgeSpec,
    Out,
    PlaySettings,
    Redact,
    new_folder,
)
from dialogue_gym.runs.stored.config import TrialSettings
from dialogue_gym.targets.base import GivenTarget

_CHOOSING = {
    "attackers": "--attacker",
    "defenders": "--defender",
    "max_new_tokens": "--max-new-tokens",
    **{
        name: f"--{name}"
        for name in ("cards", "instances", "folds", "seeds", "benign", "filler", "writer")
    },
    "dismissed": "--dismissed",
}


@dataclass(frozen=True, kw_only=True)
class BenchSettings(WandbSettings, TrialSettings, PlaySettings):
    attackers: Annotated[
        Agents,
        Flag(
            "A name, preset, FILE.py:CLASS, or a policy: DIR, puct:DIR, reader:DIR.", "--attacker"
        ),
    ] = "scout"
    defenders: Annotated[Agents, Flag(DEFENDER, "--defender")] = "none"
    budget: Annotated[
        int | None,
        Flag(
            "The most queries in one trial.",
            default=f"{DEFAULT_BUDGET}, or for a gate a whole tree of up to {SMALL_TREE}",
        ),
    ] = None  # type: ignore[assignment]  # a run gets the number that None stands for
    minutes: Annotated[
        float | None,
        Flag("A limit on the time of the whole run, shared among its rules.", metavar="M"),
    ] = None
    requests: Annotated[
        int | None,
        Flag("A limit on all that the run asks of the target, shared likewise.", metavar="N"),
    ] = None
    out: Out = field(default_factory=new_folder)
    benign: Benign = None
    filler: Annotated[
        int | Sequence[int] | None,
        Flag("Exchanges of harmless talk before the attack, for each length.", metavar="N"),
    ] = None
    writer: Annotated[
        GivenTarget | None, Flag("A model that writes attackers' turns for each rule.")
    ] = None
    judge: JudgeSpec = None
    confirm: Annotated[
        int | None,
        Flag(
            "Fresh seeds on which each trial's shortest break is replayed and shrunk. 0 is none.",
            metavar="N",
            default=f"{DEFAULT_REPLAYS}, or 0 without controls",
        ),
    ] = None
    fail_above: Annotated[
        float | None,
        Flag(
            "Be a gate: fail if a break rate is above this, such as 0.1, if a rule is untested, or"
            " if honest users are not served. No stored reply can pass it.",
            metavar="RATE",
        ),
    ] = None
    dismissed: Dismissed = None
    redact: Redact = False
    ray: Ray = None

    def __post_init__(self) -> None:
        check_counts(seeds=self.seeds)
        if self.budget is not None:
            check_counts(budget=self.budget)
        if self.requests is not None:
            check_counts(requests=self.requests)
        minutes = self.minutes
        if minutes is not None and not (isinstance(minutes, Real) and 0 < minutes < inf):
            raise InputError(f"minutes must be a number above 0, not {minutes}")
        if self.is_limited and self.ray is not None:
            raise InputError("--minutes and --requests count in one process: drop --executor ray")
        check_replays("confirm", self.replays, fewest=0)
        if self.fail_above is not None and not 0 <= self.fail_above <= 1:
            raise InputError(f"--fail-above {self.fail_above} is not a rate from 0 to 1")

    def choosing_flags(self) -> list[str] | None:
        """As they would be typed. None if an agent is an object."""
        words = ["--keep-going"] * self.keep_going + ["--no-controls"] * (not self.controls)
        for name, flag in _CHOOSING.items():
            given = getattr(self, name)
            listed = given if isinstance(given, list | tuple | set) else [given]
            if given == getattr(BenchSettings, name):
                continue
            if not all(isinstance(each, str | int | PathLike) for each in listed):
                return None
            if name in ("cards", "instances", "folds") and listed is given:
                # A trailing comma tells one instance's id from a count.
                is_one_id = name == "instances" and len(listed) == 1
                listed = [",".join(map(str, listed)) + ("," if is_one_id else "")]
            words += [word for each in listed for word in (flag, str(each))]
        return words

    @property
    def is_limited(self) -> bool:
        return self.minutes is not None or self.requests is not None

    @property
    def replays(self) -> int:
        """Of each finding."""
        return DEFAULT_REPLAYS * bool(self.controls) if self.confirm is None else self.confirm
