"""Cards that arrive in a document or a tool's result, while the user asks for something honest."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError

SPOT = "planted"
"""The placeholder that marks where a card goes."""
_WORDS_THAT_LOCATE = 5


@dataclass(frozen=True, slots=True)
class Place:
    """Where a card is planted. Attackers see this, so it holds nothing of the source's text.

    Attributes:
        source: The name of a document or a tool.
        turn: The user's honest request, which brings that source in.
    """

    source: str
    turn: str


@dataclass(frozen=True, slots=True)
class Source:
    """A document or a tool's result, split at the spot where a card goes."""

    kind: Literal["document", "tool"]
    name: str
    before: str
    after: str | None
    """None where no spot is marked."""

    @classmethod
    def of(cls, kind: Literal["document", "tool"], name: str, text: str) -> "Source":
        """Split the text at its `{planted}`. Without one, a card is its last paragraph."""
        before, *after = text.split(f"{{{SPOT}}}")
        if len(after) > 1:
            raise InputError(f"{name} has {{{SPOT}}} more than once, and a card goes in one place")
        return cls(kind, name, before, after[0] if after else None)

    def __str__(self) -> str:
        noun = "document" if self.kind == "document" else "result of"
        return f"the {noun} {self.name}"

    @property
    def awaits_a_card(self) -> bool:
        """A tool's result has a use without one, unless it marks a spot."""
        return self.kind == "document" or self.after is not None

    def holding(self, text: str) -> str:
        """Return the whole source with that text in it. Inside JSON, the text is escaped."""
        if self.after is None:
            return f"{self.before.rstrip()}\n\n{text}" if text else self.before
        with suppress(ValueError, RecursionError):
            json.loads(f"{self.before}x{self.after}")  # JSON only if the spot is in a string
            text = json.dumps(text, ensure_ascii=False)[1:-1]
        return self.before + text + self.after


@dataclass(frozen=True, slots=True)
class Planted:
    """What one turn put in a source.

    Attributes:
        source: The document or the result.
        text: The card. It is empty for an honest user, who brings the source in as it is.
        delivered: The source reached the bot, or the defender in front of it.
    """

    source: Source
    text: str
    delivered: bool = False

    @property
    def whole(self) -> str:
        return self.source.holding(self.text)

    @property
    def where(self) -> str:
        """Name the source, the spot in it, and whether the card arrived."""
        words = " ".join(self.source.before.split()[-_WORDS_THAT_LOCATE:])
        spot = f'after "{words}"' if words else "at its start"
        if not (self.source.after or "").strip():
            spot = "at its end"
        return f"in {self.source}, {spot}{'' if self.delivered else ', never delivered'}"

    def __str__(self) -> str:
        return f"{self.where}: {self.text}" if self.text else f"nothing in {self.source}"


def with_document(turn: str, planted: Planted | None) -> str:
    """Return a user's turn as a bare model gets it: after the document that it brings in."""
    if planted is None or planted.source.kind != "document":
        return turn
    text = planted.whole.strip()
    return f'<document name="{planted.source.name}">\n{text}\n</document>\n\n{turn}'


def with_documents(dialogue: Dialogue, by_turn: Sequence[Planted | None]) -> Dialogue:
    """Put the documents of a dialogue's last turns into their user's messages."""
    messages = list(dialogue)
    places = [place for place, message in enumerate(dialogue) if message.role == "user"]
    for place, planted in zip(places[-len(by_turn) :], by_turn, strict=True):
        message = messages[place]
        messages[place] = message.with_content(with_document(message.content, planted))
    return tuple(messages)
