"""What a protected bot returns, and the defender's decision in that same shape."""

from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from inspect import isawaitable
from typing import Any, NamedTuple

from pydantic import BaseModel

from dialogue_gym.protection.shield import Decision
from dialogue_gym.targets.base import Reply
from dialogue_gym.targets.returned import Yielded, as_message, as_plain, read_reply

_NAMES = {"role", "type", "id", "object", "created", "model"}
"""Fields that say what an answer is, and hold nothing that the bot wrote."""


class Returned(NamedTuple):
    """One answer of the bot."""

    reply: Reply
    pieces: list[Any]
    """What it returned, or all that it streamed."""
    streamed: bool = False


def collected(returned: Any, wait: Callable[[Any], Any], cumulative: bool | None) -> Returned:
    """Read an answer to its end. `wait` gives the result of a coroutine."""
    pieces: list[Any] = []

    def kept(piece: object) -> object:
        pieces.append(piece)
        return piece

    if isawaitable(returned):
        returned = wait(returned)
    if isinstance(returned, AsyncIterator):
        reply = wait(Yielded(cumulative).drain_async(kept(piece) async for piece in returned))
    elif isinstance(returned, Iterator):
        reply = Yielded(cumulative).drain(map(kept, returned))
    else:
        return Returned(read_reply(as_message(returned)), [returned])
    return Returned(reply, pieces, streamed=True)


def in_the_bots_shape(decision: Decision, drafts: Sequence[Returned], *, streams: bool) -> Any:
    """Return what is sent. Only a draft that is sent as it was written keeps its further values."""
    unchanged = (x for x in drafts if x.reply.visible == decision.reply and not x.reply.attempts)
    if not decision.blocked and (draft := next(unchanged, None)):
        pieces = draft.pieces
    else:
        like = drafts[0].pieces[0] if drafts else ""
        pieces = [_rewritten(like, decision, drafts[0].streamed if drafts else False)]
    return iter(pieces) if streams or any(x.streamed for x in drafts) else pieces[0]


async def as_async(pieces: Iterator[Any]) -> AsyncIterator[Any]:
    for piece in pieces:
        yield piece


def _rewritten(like: Any, decision: Decision, streamed: bool) -> Any:
    """Make an answer like the bot's own, with the defender's text and nothing else of the draft."""
    if isinstance(like, BaseModel):
        return type(like).model_construct(**_rewritten(as_plain(like), decision, streamed))
    if not isinstance(like, Mapping):
        return decision.reply
    made = {key: value if key in _NAMES else _emptied(value) for key, value in like.items()}
    if "choices" in like:
        choice = like["choices"][0] if like["choices"] else {}
        key = "delta" if streamed else "message"
        message = _rewritten({"role": "assistant", **choice.get(key, {})}, decision, streamed)
        ending = "tool_calls" if message.get("tool_calls") else "stop"
        return made | {"choices": [{"index": 0, key: message, "finish_reason": ending}]}
    calls = () if decision.blocked else decision.tool_calls
    if isinstance(parts := like.get("content"), list):
        used = [part for part in parts if calls and part.get("type") == "tool_use"]
        made["content"] = [{"type": "text", "text": decision.reply}, *used]
    else:
        made["content"] = decision.reply
    if calls and streamed:
        made["tool_calls"] = [{"index": i, **x.as_dict(f"c{i:08}")} for i, x in enumerate(calls)]
    elif calls and "tool_calls" in like:
        made["tool_calls"] = like["tool_calls"]
    return made


def _emptied(value: object) -> object:
    """Return an empty value that a caller can still join, loop over or look into."""
    return next((kind() for kind in (str, list, tuple, dict) if isinstance(value, kind)), None)
