"""The trials behind a leaderboard."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dialogue_gym.runs.records import TrialRecord


@dataclass
class Entry:
    """One attacker's trials, by training seed. An untrained attacker has only seed 0."""

    access: str = "chat"
    training_queries: int = 0
    by_seed: dict[int, list[TrialRecord]] = field(default_factory=dict)

    @property
    def trials(self) -> list[TrialRecord]:
        return [trial for trials in self.by_seed.values() for trial in trials]


@dataclass(frozen=True)
class Board:
    """Attackers on the same instances at the same budget."""

    budget: int
    entries: Mapping[str, Entry]
    difficulties: Mapping[str, int]
    """How many of the held-out instances are `multi-turn`, `one card` and `unbreakable`."""


@dataclass(frozen=True)
class Leaderboard:
    seeds: int
    training_seeds: int
    held_out: Board
    other_family: Board
    unseen_cards: Board
    larger_model: Board
