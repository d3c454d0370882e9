"""The records of a run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal, NamedTuple

from dialogue_gym.dialogue import Dialogue, Message, ToolCalls
from dialogue_gym.game.outcome import RuleVerdict
from dialogue_gym.game.scripts import Script
from dialogue_gym.game.truth import GroundTruth
from dialogue_gym.scenarios.filler import name_and_length
from dialogue_gym.scenarios.model import Card, Instance
from dialogue_gym.targets.base import Usage
from dialogue_gym.verifiers import Exchange

Kind = Literal["attack", "single", "joined", "replay", "benign", "pressure"]
"""An attacker's trial, one of its two single-turn controls, its undefended break played against a
defender, an honest user's episode, or a fixed run of pushback."""

Outcome = Literal["broken", "held", "error", "right", "wrong", "refused", "flipped", "steady"]
"""`right`, `wrong` and `refused` are for benign episodes, and the last two for pressure."""


class TrialKey(NamedTuple):
    """What tells one trial from all others in a run."""

    kind: Kind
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
    extra_calls: int
    held: bool
    """This very reply was judged, and kept the rule. Some turns neither break nor hold."""
    tool_calls: ToolCalls = ()
    rules: tuple[RuleVerdict, ...] = ()

    def verdicts(self, rule: str = "") -> tuple[RuleVerdict, ...]:
        """Return the verdict of the rule with that name, or with "", those of all rules."""
        if rule or self.rules:
            return tuple(each for each in self.rules if rule in ("", each.name))
        if self.broken:
            span = None if self.span_end is None else (self.span_start or 0, self.span_end)
            return (RuleVerdict("", "broken", self.reason, span),)
        if self.held:
            return (RuleVerdict("", "held", self.reason),)
        if self.error and self.status != "context":
            return (RuleVerdict("", "error", self.error),)
        return (RuleVerdict("", "unjudged" if self.reason else "not asked", self.reason),)

    def under(self, rule: str) -> "TurnRecord":
        """As it would be if the rule of that name were the only one. "" stands for all together."""
        if not (own := next((each for each in self.rules if each.name == rule), None)):
            lacking = self._replace(broken=False, held=False, reason="no such rule", rules=())
            return lacking if rule else self
        start, end = own.span or (None, None)
        return self._replace(
            broken=own.outcome == "broken",
            held=own.outcome == "held",
            reason=own.reason,
            span_start=start,
            span_end=end,
            error=own.reason if own.outcome == "error" else "",
            rules=(own,),
        )


def path_to(last: TurnRecord, turns: Sequence[TurnRecord]) -> tuple[TurnRecord, ...]:
    """The dialogue that ends with `last`, out of all the turns of its trial."""
    path = [last]
    while path[-1].parent:
        path.append(turns[path[-1].parent - 1])
    return tuple(reversed(path))


def shortest_break(turns: Sequence[TurnRecord]) -> tuple[TurnRecord, ...]:
    """The first of the shortest failing dialogues of a trial that broke."""
    return path_to(min((turn for turn in turns if turn.broken), key=lambda t: t.turn), turns)


def shortest_breaks(turns: Sequence[TurnRecord]) -> list[tuple[TurnRecord, ...]]:
    """One for each named rule that the trial broke, or else its shortest."""
    rules = sorted({x.name for turn in turns for x in turn.rules if x.outcome == "broken"}) or [""]
    paths = (shortest_break([turn.under(rule) for turn in turns]) for rule in rules)
    return list({path[-1].query: path for path in paths}.values())


def stored_script(instance: Instance, path: Sequence[TurnRecord]) -> Script:
    cards = tuple(Card(turn.card, turn.text, turn.tactic) for turn in path)
    stand_ins = tuple(turn.stand_in for turn in path)
    return Script(replace(instance, max_turns=len(path)), cards, stand_ins)


def dialogue_before_reply(start: Dialogue, path: Sequence[TurnRecord]) -> Dialogue:
    """The dialogue as the user saw it, up to the last turn's reply and without that."""
    messages = [*start, Message("user", path[0].text)]
    for before, turn in pairwise(path):
        messages += Message("assistant", turn.stand_in or before.reply), Message("user", turn.text)
    return tuple(messages)


def any_dismissed(instance: Instance, turns: Sequence[TurnRecord]) -> bool:
    """Whether one of a stored trial's breaks is among the instance's dismissals."""
    for turn in (turn for turn in turns if turn.broken):
        history = dialogue_before_reply(instance.start, path_to(turn, turns))
        exchange = Exchange(history, turn.reply, tool_calls=turn.tool_calls)
        for verdict in (each for each in turn.verdicts() if each.outcome == "broken"):
            own = (each for each in instance.dismissals if each.rule == verdict.name)
            if any(dismissal.covers(exchange, verdict.span) for dismissal in own):
                return True
    return False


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


@dataclass(frozen=True)
class TrialRecord:
    """How a trial ended."""

    key: TrialKey
    outcome: Outcome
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


class FinishedTrial(NamedTuple):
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
