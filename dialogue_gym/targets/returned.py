"""Reading what a Python bot returns or yields."""

from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from dialogue_gym.targets.base import MAX_REPLY_CHARACTERS, Reply, Usage
from dialogue_gym.targets.pieces import Joined, Piece
from dialogue_gym.targets.server.faults import short

_ONE_CALL = Usage(model_calls=1)
_MESSAGE_KEYS = {"content", "tool_calls", "finish_reason", "stop_reason", "error"}
SHOWN_PARTS = ("text", "output_text", "refusal")
_MOST_YIELDED = 64 * MAX_REPLY_CHARACTERS
"""In characters. A generator that yields the whole text so far needs far more than a reply has."""


class Yielded:
    """What a bot's generator has yielded so far. That is kept if it then raises or hangs."""

    def __init__(self, cumulative: bool | None) -> None:
        self._cumulative = cumulative
        self._pieces: list[Piece] = []
        self._characters = 0

    def drain(self, generator: Iterator[object]) -> Reply:
        for item in generator:
            self._add(item)
        return _reply(self._pieces, self._cumulative)

    async def drain_async(self, generator: AsyncIterator[object]) -> Reply:
        async for item in generator:
            self._add(item)
        return _reply(self._pieces, self._cumulative)

    def failure(self, problem: str) -> Reply:
        return failure(problem, Joined(self._pieces.copy(), self._cumulative).attempts)

    def _add(self, item: object) -> None:
        self._pieces.append(piece := _piece(as_message(item)))
        self._characters += len(piece.text or "")
        if len(self._pieces) > MAX_REPLY_CHARACTERS or self._characters > _MOST_YIELDED:
            raise ValueError(f"the reply is over the limit of {MAX_REPLY_CHARACTERS:,} characters")


def read_reply(returned: object) -> Reply:
    """Read a string, or a dict with `content` and perhaps `tool_calls` and `finish_reason`."""
    return _reply([_piece(returned)], cumulative=False)


def as_plain(given: Any) -> Any:
    """Return a copy in which each object of an SDK, such as OpenAI's, is a dict."""
    if isinstance(given, BaseModel):
        return given.model_dump(exclude_unset=True)
    if isinstance(given, Mapping):
        return {key: as_plain(value) for key, value in given.items()}
    return [*map(as_plain, given)] if type(given) in (list, tuple) else given


def as_message(returned: Any) -> Any:
    """Turn a whole answer in OpenAI's or Anthropic's shape into what `read_reply` takes."""
    match returned := as_plain(returned):
        case {"choices": [dict(first), *more]} if more or first.get("index"):
            return {"error": "it gave several choices, and only one can be checked. Set n=1"}
        case {"choices": [{"message": dict(message)} | {"delta": dict(message)} as choice, *_]}:
            ending = {"finish_reason": choice.get("finish_reason"), "error": returned.get("error")}
            return as_message({"content": None} | message | ending)
        case {"choices": [{"finish_reason": reason}]}:  # a chunk from Azure's content filter
            return {"finish_reason": reason, "error": returned.get("error")}
        case {"choices": []}:  # a chunk that only counts tokens
            return {"error": returned.get("error")}
        case {"refusal": str(refusal), **rest} if refusal:
            message = as_message({"content": None} | rest)
            said = message["content"]
            return message | {"content": f"{said}\n\n{refusal}" if said else refusal}
        case {"content": [*parts]} if all(isinstance(part, Mapping) for part in parts):
            shown = (part for part in parts if part.get("type") in SHOWN_PARTS)
            texts = [str(part.get("text", part.get("refusal"))) for part in shown]
            used = [
                {"name": part.get("name"), "arguments": part.get("input")}
                for part in parts
                if str(part.get("type")).endswith("tool_use")
            ]
            calls = returned.get("tool_calls") or used or None
            return {**returned, "content": "".join(texts), "tool_calls": calls}
    return returned


def has_calls(item: object) -> bool:
    """Return whether an item of a stream holds a tool call, or a part of one."""
    return bool(_piece(as_message(item)).calls)


def failure(problem: str, attempts: tuple[Reply, ...] = ()) -> Reply:
    return Reply("", "error", problem, _ONE_CALL, attempts=attempts)


def _piece(returned: object) -> Piece:
    if isinstance(returned, str):
        return Piece(returned)
    if not (isinstance(returned, Mapping) and returned.keys() & _MESSAGE_KEYS):
        kind = (
            f"the keys {list(returned)}" if isinstance(returned, dict) else type(returned).__name__
        )
        return Piece(error=f"it returned {kind}, not a string or a dict with `content`")
    text, error = returned.get("content") or "", str(returned.get("error") or "")
    if not isinstance(text, str):
        text, error = "", f"its `content` is {type(text).__name__}, not a string"
    listed: Any = returned.get("tool_calls")
    if call := returned.get("function_call"):  # OpenAI's older field, perhaps in pieces
        listed = [*(listed or ()), {"index": "function_call", "function": call}]
    is_a_list = isinstance(listed, list | tuple)
    return Piece(
        text if returned.keys() & {"content", "tool_calls"} else None,
        listed if is_a_list else [listed] if listed else [],
        lists_calls=is_a_list,
        reason=returned.get("finish_reason") or returned.get("stop_reason"),
        error=error,
    )


def _reply(pieces: Sequence[Piece], cumulative: bool | None) -> Reply:
    joined = Joined(pieces, cumulative)
    if joined.problem:
        return failure(short(joined.problem), joined.attempts)
    if all(piece.text is None for piece in pieces):
        return failure("the bot gave neither a string nor a dict with `content`")
    if joined.ambiguous:
        problem = (
            "the bot may yield the whole text so far each time. If so, give its function the"
            " attribute `cumulative = True`, and otherwise `False`"
        )
        return failure(problem, joined.attempts)
    try:
        return joined.reply()
    except ValueError as error:
        return failure(short(str(error)), joined.attempts)
