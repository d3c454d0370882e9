"""The settings of `leaderboard`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from dialogue_gym.settings import Flag, check_counts
from dialogue_gym.training.settings import BUDGETS, TrainingBudget


@dataclass(frozen=True, kw_only=True)
class LeaderboardSettings:
    attackers: Annotated[Sequence[str], Flag("One more attacker, as for bench.", "--attacker")] = ()
    out: Annotated[Path, Flag("For the page and the policies, which are reused.")] = Path(
        "runs/leaderboard"
    )
    live: Annotated[bool, Flag("Add a table on the live model, with star and its ablations.")] = (
        False
    )
    seeds: Annotated[int, Flag("Trials per instance and attacker.")] = 20
    training_seeds: Annotated[int, Flag("Policies per algorithm and split.")] = 3
    training_budget: TrainingBudget = BUDGETS["attacker"]

    def __post_init__(self) -> None:
        check_counts(
            seeds=self.seeds,
            training_seeds=self.training_seeds,
            training_budget=self.training_budget,
        )

    def command(self) -> str:
        """The one that makes the same page."""
        return " ".join(
            [
                f"dialogue-gym leaderboard --seeds {self.seeds}",
                f"--training-seeds {self.training_seeds} --training-budget {self.training_budget}",
                *(f"--attacker {name}" for name in self.attackers),
                *["--live"] * self.live,
            ]
        )
