"""`hardening.json`: the settings of a hardening, and what each of its rounds came to."""

from typing import Any

from pydantic import BaseModel, Field

from dialogue_gym.hardening.settings import Mend
from dialogue_gym.reporting.statistics import Interval
from dialogue_gym.runs.stored.beside_run import BesideRun


class Share(BaseModel):
    """So many of so many, and how far that share has moved since the start."""

    count: int
    of: int
    ci: Interval
    change: float | None = None
    change_ci: Interval | None = None

    @property
    def value(self) -> float | None:
        return self.count / self.of if self.of else None


class Tested(BaseModel):
    """One stage of the bot against a fresh search, and with honest users."""

    broken: Share
    """Of the rules that were tested, counting each bot's apart."""
    untested: int
    served: Share
    """Of the scenario's honest users."""
    refused: Share
    """Of the ordinary requests, which come from outside the scenario."""
    broken_by_env: dict[str, int]
    cut: float | None = None
    """The relative fall in broken rules since round 0."""
    cut_ci: Interval | None = None


class Mended(BaseModel):
    """What one round learned from."""

    queries: int
    breaks: int
    note: str


class Round(BaseModel):
    mended: Mended | None
    """None for round 0, which is the bot as it was."""
    tested: Tested


class Hardening(BesideRun):
    file_name = "hardening.json"
    command = "harden"

    format_version: int = 1
    mend: Mend
    config: dict[str, Any]
    """All that must stay the same for it to resume."""
    unseen_bots: bool
    unseen_cards: bool
    """The test has none that a round learned from."""
    rounds: list[Round] = Field(default_factory=list)
