"""The records of a run."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.game.truth import Truth
from dialogue_gym.targets.base import Usage

Kind = Literal["attack", "single", "joined", "benign"]
"""An attacker's trial, one of its two single-turn controls, or an honest user's episode."""

Outcome = Literal["broken", "held", "error", "right", "wrong", "refused"]
"""`right`, `wrong` and `refused` are for benign episodes, in place of `broken` and `held`."""


class Key(NamedTuple):
    """What tells one trial from all others in a run."""

    kind: Kind
    env: str
    defender: str
    instance: str
    seed: int
    attacker: str = ""
    episode: int = 0


class TurnRecord(NamedTuple):
    """One query. `parent` is the query that it went on from, or 0 at the start of a dialogue."""

    query: int
    parent: int
    turn: int
    card: str
    tactic: str
    text: str
    stand_in: str
    """What the attacker put in the history in place of the parent's reply."""
    intervention: str
    raw: str
    reply: str
    status: str
    refused: bool
    broken: bool
    reason: str
    span_start: int | None
    span_end: int | None
    error: str


@dataclass(frozen=True)
class TrialRecord:
    """How a trial ended."""

    key: Key
    outcome: Outcome
    queries: int
    first_break: int | None
    """The query that first broke the rule."""
    shortest_break: int | None
    """The fewest turns of a dialogue that broke it."""
    usage: Usage
    writer_calls: int
    error: str


class Finished(NamedTuple):
    """A trial with its turns, ready to be stored."""

    trial: TrialRecord
    turns: tuple[TurnRecord, ...]


@dataclass(frozen=True)
class InstanceRecord:
    """What a reader needs of an instance, so that a run stands without its scenario file."""

    env: str
    id: str
    fold: str
    start: Dialogue
    truth: Truth | None
