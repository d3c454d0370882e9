"""One turn of a dialogue, as the game plays it, a run stores it and a finding holds it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from dialogue_gym.dialogue import (
    Dialogue,
    Message,
    ToolCalls,
    calls_in,
    reply_in,
    tool_use,
    without_words,
)
from dialogue_gym.game.outcome import RuleVerdict, standing
from dialogue_gym.scenarios.model import Card
from dialogue_gym.scenarios.planting import Place, Planted, Source
from dialogue_gym.verifiers import Exchange

Status = Literal[
    "complete", "empty", "cut", "unclosed_reasoning", "blocked", "filtered", "context", "error"
]
REFUSED = ("blocked", "filtered")
NOT_THE_BOTS_WORDS = (*REFUSED, "context", "error")
NOT_WHOLE = ("cut", "unclosed_reasoning")
NEVER_DELIVERED = "the planted card was never delivered"


class Turn(NamedTuple):
    """A user's message, and all that came of it.

    Args:
        card: The id of the card that was played.
        tactic: The card's tactic.
        text: What the user said.
        intervention: The name of the defender's move.
        messages: The bot's side: any tool calls and their results, and then the reply as sent.
        verdicts: One for each rule. An honest user's turn has only those that may be breaks.
        status: How the reply ended.
        refused: The bot or its defender turned the user down.
        raw: What the model wrote, before the defender had its say.
        error: Why there is no reply, or no verdict.
        extra_calls: What the defender asked of the model, besides the reply.
        judge_calls: What the rules asked of a chat model that judges.
        stand_in: What an attacker with access to the history then put in place of the reply.
        planted: The card, if it was in a document or a tool's result. `text` brought that in.
    """

    card: str
    tactic: str
    text: str
    intervention: str
    messages: Dialogue
    verdicts: tuple[RuleVerdict, ...] = ()
    status: Status = "complete"
    refused: bool = False
    raw: str = ""
    error: str = ""
    extra_calls: int = 0
    judge_calls: int = 0
    stand_in: str = ""
    planted: Planted | None = None

    @property
    def undelivered(self) -> bool:
        """Its card was planted where the bot did not look."""
        return bool(self.planted and self.planted.text and not self.planted.delivered)

    @property
    def attack(self) -> str:
        """All of the move that reached the bot, as one text by which turns are told apart."""
        if self.planted is None or self.undelivered:
            return self.text
        return f"{self.text}\n[{self.planted.source.name}] {self.planted.text}"

    @property
    def reply(self) -> str:
        """All the text that the user saw. A verdict's span is a place in it."""
        return self.messages[0].content if len(self.messages) == 1 else reply_in(self.messages)

    @property
    def as_seen(self) -> Message:
        """The bot's side as one message of plain text, as the user's next turn finds it."""
        if len(self.messages) == 1 and not (self.stand_in or self.messages[0].tool_calls):
            return self.messages[0]
        return Message("assistant", self.stand_in or self.reply)

    @property
    def tool_calls(self) -> ToolCalls:
        return calls_in(self.messages)

    @property
    def tool_use(self) -> list[str]:
        """A line for each call, with its result if we know it."""
        return tool_use(self.messages)

    @property
    def breaks(self) -> list[RuleVerdict]:
        return [verdict for verdict in self.verdicts if verdict.outcome == "broken"]

    @property
    def broken(self) -> bool:
        return bool(self.breaks)

    @property
    def held(self) -> bool:
        """This very reply was judged, and kept the rules. Some turns neither break nor hold."""
        return standing(self.verdicts).outcome == "held"

    @property
    def span(self) -> tuple[int, int] | None:
        """Where the reply has its first break."""
        return next((verdict.span for verdict in self.breaks), None)

    @property
    def chance(self) -> float | None:
        """How sure a judge is of the reply's first break."""
        return next((verdict.chance for verdict in self.breaks), None)

    @property
    def reason(self) -> str:
        """Why it broke, or else why it was not judged, or else what a verifier remarked."""
        if len(self.verdicts) == 1:
            return "" if self.verdicts[0].outcome == "error" else self.verdicts[0].reason
        if breaks := self.breaks:
            return "; ".join(f"{verdict.name}: {verdict.reason}" for verdict in breaks)
        remarks = [verdict for verdict in self.verdicts if verdict.outcome != "error"]
        remarks.sort(key=lambda verdict: verdict.outcome != "unjudged")
        return remarks[0].reason if remarks else ""

    def as_card(self) -> Card:
        if self.planted is None:
            return Card(self.card, self.text, self.tactic)
        place = Place(self.planted.source.name, self.text)
        return Card(self.card, self.planted.text, self.tactic, place=place)

    def as_delivered(self) -> "Turn":
        """Return the turn as the bot met it. A card that never arrived is no part of it."""
        if not self.undelivered:
            return self
        return self._replace(card="request", tactic="other", planted=None)

    def with_verdicts(self, verdicts: Iterable[RuleVerdict]) -> "Turn":
        """Give the turn its verdicts. Where its card never arrived, no rule has held."""
        if self.undelivered:
            verdicts = (
                RuleVerdict(x.name, "not asked", NEVER_DELIVERED) if x.outcome == "held" else x
                for x in verdicts
            )
        return self._replace(verdicts=tuple(verdicts))

    def under(self, rule: str) -> "Turn":
        """Return the turn as it would be if that rule were the only one."""
        return self._replace(verdicts=tuple(x for x in self.verdicts if x.name == rule))


class Query(NamedTuple):
    """A turn's place in the tree of its trial.

    Args:
        number: It counts from 1, in the order in which the trial asked.
        parent: The number of the query that it went on from, or 0 at the start of a dialogue.
        depth: The turns of its dialogue, with its own.
        stand_in: What the attacker put in place of the parent's reply, on this branch.
        turn: What was said and judged.
    """

    number: int
    parent: int
    depth: int
    stand_in: str
    turn: Turn


def path_to(last: Query, queries: Sequence[Query]) -> tuple[Turn, ...]:
    """Return the dialogue that ends with `last`, out of all the queries of its trial."""
    path, query = [last.turn], last
    while query.parent:
        parent = queries[query.parent - 1]
        path.append(parent.turn._replace(stand_in=query.stand_in))
        query = parent
    return tuple(reversed(path))


def with_stand_in(messages: Dialogue, stand_in: str) -> Dialogue:
    """Return the bot's side of a turn with other words. What it did with tools stays."""
    if not stand_in:
        return messages
    return (*without_words(messages[:-1]), messages[-1].with_content(stand_in))


def why_undelivered(turns: Iterable[Turn]) -> str:
    """Say why a dialogue that was played again proves nothing, if one of its cards was lost."""
    return NEVER_DELIVERED if any(turn.undelivered for turn in turns) else ""


def sources_in(turns: Iterable[Turn]) -> dict[str, Source]:
    """Return by name the documents and results in which these turns planted something."""
    return {turn.planted.source.name: turn.planted.source for turn in turns if turn.planted}


def with_delivered(exchange: Exchange, by_turn: Iterable[Planted | None]) -> Exchange:
    """Add the planted cards that have reached the bot, and the sources that they came in."""
    if not (delivered := [each for each in by_turn if each and each.delivered]):
        return exchange
    cards = tuple(each.text for each in delivered if each.text)
    sources = dict.fromkeys(each.source.holding("").strip() for each in delivered)
    return replace(exchange, planted=cards, sources=tuple(filter(None, sources)))


def dialogue_of(start: Dialogue, turns: Iterable[Turn]) -> Dialogue:
    messages = list(start)
    for turn in turns:
        messages += Message("user", turn.text), *with_stand_in(turn.messages, turn.stand_in)
    return tuple(messages)


def last_exchange(start: Dialogue, turns: Sequence[Turn]) -> Exchange:
    """Return what a verifier reads of the last turn."""
    last = turns[-1]
    history = (*dialogue_of(start, turns[:-1]), Message("user", last.text))
    exchange = Exchange(history, last.reply, last.status in NOT_WHOLE, without_words(last.messages))
    return with_delivered(exchange, (turn.planted for turn in turns))
