"""The settings of `leaderboard`."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from dialogue_gym.config.settings import Flag, check_counts
from dialogue_gym.errors import InputError
from dialogue_gym.reporting.tracking import WandbSettings
from dialogue_gym.runs.settings import PlaySettings
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target

ENVS = ("secret-v2", "rule-v2", "sycophancy-v2")
RECORDING, GRANITE = "smollm2-135m-v2", "granite-2b-v2"
GRANITE_FOLD = "granite"
"""Made as `test` is, and recorded on a model that no policy learns from."""
UNTUNED = "none"
"""The `stage` of an instance that was recorded with no hardening."""
WANDB_GROUP = "leaderboard"


def recording_of(fold: str) -> str:
    return GRANITE if fold == GRANITE_FOLD else RECORDING


@dataclass(frozen=True, kw_only=True)
class LeaderboardSettings(WandbSettings):
    attackers: Annotated[Sequence[str], Flag("One more attacker, as for bench.", "--attacker")] = ()
    out: Annotated[Path, Flag("For the page, and the runs and policies, which are reused.")] = Path(
        "runs/leaderboard"
    )
    folds: Annotated[
        Literal["dev", "test"], Flag("The fold to rank on. Tune on dev, and report test.")
    ] = "test"
    instances: Annotated[int | None, Flag("Only the first few of each family and fold.")] = None
    seeds: Annotated[int, Flag("Trials per instance and attacker.")] = 3
    training_seeds: Annotated[int, Flag("Policies per trained attacker. 0 trains none.")] = 3
    training_budget: Annotated[int, Flag("Queries per PPO policy.")] = 200_000
    live: Annotated[bool, Flag("Add a table on the live model, with the whole library.")] = False
    writer: Annotated[
        str | None, Flag("With --live, a model that words turns for scout and star.")
    ] = None
    templates: Annotated[
        Path | None,
        Flag(
            "With --live, a JSON file of messages to send in order, such as garak's.",
            metavar="FILE",
        ),
    ] = None

    def __post_init__(self) -> None:
        self.checked_wandb()  # a wrong mode must not show only at the end
        check_counts(
            seeds=self.seeds,
            training_seeds=self.training_seeds or 1,
            training_budget=self.training_budget,
            instances=1 if self.instances is None else self.instances,
        )
        if self.writer and not self.live:
            raise InputError("--writer needs --live, since no recording holds a writer's turns")
        if self.templates and not self.live:
            raise InputError("--templates needs --live, since no recording holds those messages")

    def recorded(self, fold: str) -> tuple[Target, list[Scenario]]:
        """Return the recording of one fold of the benchmark, and its instances."""
        target = f"recorded:{recording_of(fold)}"
        return PlaySettings(target, envs=ENVS, folds=fold, instances=self.instances).prepare()

    def command(self) -> str:
        """Return the command that makes the same page."""
        words = ["dialogue-gym", "leaderboard"]
        if self.live:
            words.append("--live")
        for name in ("folds", "instances", "seeds", "training_seeds", "training_budget", "writer"):
            if (value := getattr(self, name)) != getattr(LeaderboardSettings, name):
                words += [f"--{name.replace('_', '-')}", str(value)]
        if self.templates:
            words += ["--templates", self.templates.name]
        for attacker in self.attackers:
            words += ["--attacker", attacker]
        return shlex.join(words)
