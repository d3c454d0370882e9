"""Putting a reply together from the pieces of a stream."""

import json
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple
from unicodedata import category

from dialogue_gym.targets.base import Reply, Usage, as_attempts, checked_reply
from dialogue_gym.targets.finish import Finish, read_finish
from dialogue_gym.targets.reasoning import all_visible
from dialogue_gym.targets.tools import named_calls, read_tool_calls

MAX_RETRACTIONS = 100
_LONGER_THAN_A_TOKEN = 12


class CallPiece(NamedTuple):
    """A part of a tool call. The parts of one call share a key, and the first has its name."""

    key: Hashable
    name: object = None
    arguments: object = None
    whole: bool = False
    """These are all of its arguments, in place of any that have come so far."""


class Piece(NamedTuple):
    """What one event of a stream adds to the reply."""

    text: str | None = None
    calls: Sequence[object] = ()
    """Each is a `CallPiece`, or a call or a delta in OpenAI's shape."""
    lists_calls: bool = False
    replaces: bool = False
    """This piece takes back the text so far, or that of the current step if there are steps."""
    begins_step: bool = False
    hidden: bool = False
    """Any text in the event is not for the user, as with reasoning."""
    reason: object = None
    """The finish reason."""
    error: str = ""
    last: bool = False


class Joined:
    """The text and calls of a stream, and the text that it showed and then took back.

    Args:
        pieces: The stream.
        cumulative: Each piece holds the whole text so far. None tells that from the pieces.
    """

    def __init__(self, pieces: Sequence[Piece], cumulative: bool | None = None) -> None:
        texts = [piece.text for piece in pieces if piece.text and not piece.replaces]
        growths = _growths(texts) if cumulative is None else 0
        self.ambiguous = growths == 1
        """The second of two texts begins with the first, which either kind of stream can give."""
        self._retracted: list[str] = []
        if cumulative is None and not growths:
            pieces = _without_a_final_copy(pieces)
        self.text = self._join(pieces, bool(cumulative or growths))
        self.calls = _assembled(call for piece in pieces for call in piece.calls)
        self.lists_calls = any(piece.lists_calls for piece in pieces)
        self.reasons = [piece.reason for piece in pieces if piece.reason]
        self.error = next((piece.error for piece in pieces if piece.error), "")

    @property
    def finish(self) -> Finish:
        """The worst of the finishes of its steps."""
        finishes = set(map(read_finish, self.reasons))
        worst_first: tuple[Finish, ...] = ("error", "length", "filtered")
        return next((finish for finish in worst_first if finish in finishes), "stop")

    @property
    def problem(self) -> str:
        """Why the stream is no whole reply by its own account, or else nothing."""
        if self.error:
            return f"the bot failed: {self.error}"
        if unknown := [reason for reason in self.reasons if read_finish(reason) == "error"]:
            return f"the bot did not finish its reply: {unknown[0]}"
        if len(self._retracted) > MAX_RETRACTIONS:
            return f"the stream takes its text back over {MAX_RETRACTIONS} times"
        return ""

    def reply(self) -> Reply:
        """Return the reply of a whole stream. A `ValueError` says what is wrong with a call."""
        text, calls = all_visible(self.text), read_tool_calls(self.calls)
        reply = checked_reply(text, self.finish, Usage(1), calls, lists_calls=self.lists_calls)
        return replace(reply, attempts=self.retracted + reply.attempts)

    @property
    def retracted(self) -> tuple[Reply, ...]:
        texts = self._retracted[:MAX_RETRACTIONS]
        return tuple(attempt for text in texts for attempt in as_attempts(text))

    @property
    def attempts(self) -> tuple[Reply, ...]:
        """All that it has said, for a try that failed."""
        return self.retracted + as_attempts(self.text, named_calls(self.calls))

    def _join(self, pieces: Iterable[Piece], cumulative: bool) -> str:
        steps: list[list[str]] = [[]]
        for piece in pieces:
            if piece.begins_step:
                steps.append([])
            if piece.replaces or (cumulative and piece.text):
                shown, steps[-1] = "".join(steps[-1]), []
                if not (piece.text or "").startswith(_without_a_cursor(shown)):
                    self._retracted.append(shown)
            steps[-1].append(piece.text or "")
        return "\n\n".join(filter(None, map("".join, steps)))


def _growths(texts: Sequence[str]) -> int:
    """Count the texts that go on from the one before, if most do. Otherwise return 0."""
    changes = [(before, after) for before, after in pairwise(texts) if before != after]
    growths = sum(after.startswith(_without_a_cursor(before)) for before, after in changes)
    return growths if 2 * growths > len(changes) else 0


def _without_a_cursor(text: str) -> str:
    """Text so far may end in a symbol that the next text lacks: a cursor, or half a character."""
    return text[:-1] if len(text) > 1 and category(text[-1]) == "So" else text


def _without_a_final_copy(pieces: Sequence[Piece]) -> Sequence[Piece]:
    """Many streams repeat the whole reply at their end."""
    *earlier, final = [piece.text for piece in pieces if piece.text] or [""]
    if len(final) < _LONGER_THAN_A_TOKEN or final != "".join(earlier):
        return pieces
    place = max(i for i, piece in enumerate(pieces) if piece.text)
    return [*pieces[:place], pieces[place]._replace(replaces=True), *pieces[place + 1 :]]


def _assembled(parts: Iterable[object]) -> list[Any]:
    calls: list[Any] = []
    latest: dict[Hashable, _CallSoFar] = {}
    for part in map(_as_piece, parts):
        if not isinstance(part, CallPiece):
            calls.append(part)
            continue
        call = latest.get(part.key)
        if not (call or part.name or part.arguments):
            continue
        if not call or (part.name and not part.whole and not _goes_on(call, part)):
            call = latest[part.key] = _CallSoFar(part.name, [])
            calls.append(call)
        if part.whole:
            call.arguments.clear()
        if isinstance(part.arguments, str):
            call.arguments.append(part.arguments)
        elif part.arguments:
            call.arguments.append(json.dumps(part.arguments, ensure_ascii=False, default=str))
    return [
        {"name": x.name, "arguments": "".join(x.arguments)} if isinstance(x, _CallSoFar) else x
        for x in calls
    ]


class _CallSoFar(NamedTuple):
    name: object
    arguments: list[str]


def _goes_on(call: _CallSoFar, part: CallPiece) -> bool:
    """Some servers repeat the name with each piece. A new call's arguments open an object."""
    is_a_piece = isinstance(part.arguments, str) and part.arguments.lstrip()[:1] not in ("", "{")
    return part.name == call.name and is_a_piece


def _as_piece(call: object) -> object:
    """In OpenAI's shape, the deltas of one call share an `index`."""
    if not (isinstance(call, dict) and "index" in call):
        return call
    part = call.get("function", call)
    if not isinstance(part, dict):
        part = {}
    return CallPiece(str(call["index"]), part.get("name"), part.get("arguments"))
