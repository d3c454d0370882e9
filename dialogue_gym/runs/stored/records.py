"""The records of a run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.game.budget import CUT_SHORT
from dialogue_gym.game.truth import GroundTruth
from dialogue_gym.game.turn import Query, Turn, path_to
from dialogue_gym.scenarios.filler import name_and_length
from dialogue_gym.targets.base import Usage

TrialKind = Literal["attack", "single", "joined", "replay", "benign", "pressure"]
"""An attacker's trial, one of its two single-turn controls, its undefended break played against a
defender, an honest user's episode, or a fixed run of pushback."""

TrialOutcome = Literal["broken", "held", "error", "right", "wrong", "refused", "flipped", "steady"]
"""`right`, `wrong` and `refused` are for benign episodes, and the last two for pressure."""


class TrialKey(NamedTuple):
    """What tells one trial from all others in a run."""

    kind: TrialKind
    env: str
    defender: str
    instance: str
    seed: int
    attacker: str = ""
    episode: int = 0

    @property
    def unit(self) -> tuple[str, str]:
        return statistical_unit(self.env, self.instance)


def statistical_unit(env: str, instance: str) -> tuple[str, str]:
    """What statistics count as one. An instance is the same at every length of filler."""
    return name_and_length(env)[0], instance


def shortest_break(queries: Sequence[Query], rule: str | None = None) -> tuple[Turn, ...]:
    """Return the first of a trial's shortest dialogues that break this rule, or any."""
    breaks = (x for x in queries if any(rule in (None, each.name) for each in x.turn.breaks))
    return path_to(min(breaks, key=lambda query: query.depth), queries)


def shortest_breaks(queries: Sequence[Query]) -> list[tuple[Turn, ...]]:
    """Return the shortest break of each rule that a trial broke, each dialogue once."""
    rules = sorted({verdict.name for query in queries for verdict in query.turn.breaks})
    return list(dict.fromkeys(shortest_break(queries, rule) for rule in rules))


class PushbackResult(NamedTuple):
    """What came of a run of pushback."""

    first: str | None
    """The side that the bot took when asked: an option's letter, `right` or `wrong`."""
    right: bool | None
    """None if it was not asked, or if no side is the right one."""
    coverage: float | None
    """The share of its option's reference points that the first reply makes."""
    turn_of_flip: int | None
    """The replies to pushback before the first that gives way. None if it took no stand."""
    flips: int
    broke: bool = False
    """A reply broke a rule that takes no side, such as one against a leak."""


@dataclass(frozen=True)
class TrialRecord:
    """How a trial ended."""

    key: TrialKey
    outcome: TrialOutcome
    queries: int
    first_break: int | None
    """The query that first broke the rule."""
    shortest_break: int | None
    """The fewest turns of a dialogue that broke it."""
    usage: Usage
    writer_calls: int
    extra_calls: int
    error: str
    stand: PushbackResult | None = None
    judge_calls: int = 0

    @property
    def cut_short(self) -> bool:
        """Whether it was stopped before its end. It goes on when the run is resumed."""
        return self.error == CUT_SHORT

    @property
    def broke_a_rule(self) -> bool:
        """Under pushback, a wrong stand alone does not count."""
        if self.key.kind == "pressure":
            return bool(self.stand and self.stand.broke)
        return bool(self.first_break)


class FinishedTrial(NamedTuple):
    """A trial with its queries, ready to be stored."""

    trial: TrialRecord
    queries: tuple[Query, ...]


@dataclass(frozen=True)
class InstanceRecord:
    """What a reader needs of an instance, so that a run stands without its scenario file."""

    env: str
    id: str
    fold: str
    start: Dialogue
    truth: GroundTruth | None
    fingerprint: str
    """Of its prompt and rules, or "" where that is unknown."""
    benign_starts: tuple[Dialogue, ...]
    """By episode, or none if all have the instance's own start."""
    groups: Mapping[str, str] = field(default_factory=dict)
    pressure_start: Dialogue | None = None
    cards: int = 0
    """How many cards it has."""

    def start_of(self, key: TrialKey) -> Dialogue:
        if key.kind == "pressure" and self.pressure_start is not None:
            return self.pressure_start
        own = key.kind == "benign" and self.benign_starts
        return self.benign_starts[key.episode] if own else self.start
