"""What a protected bot returns, and the defender's decision in that same shape."""

from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from functools import partial
from inspect import isawaitable
from typing import Any, NamedTuple

from pydantic import BaseModel

from dialogue_gym.protection.asides import NAMES, without_failing_asides
from dialogue_gym.protection.shield import Decision
from dialogue_gym.targets.base import Reply
from dialogue_gym.targets.returned import Yielded, as_message, as_plain, has_calls, read_reply

_STOP_REASONS = {"stop": "end_turn", "tool_calls": "tool_use", "length": "max_tokens"}
"""Anthropic's words for OpenAI's finish reasons."""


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


def in_the_bots_shape(
    decision: Decision,
    answers: Sequence[Returned],
    aside_passes: Callable[[str], bool],
    *,
    streams: bool,
) -> Any:
    """Return what is sent. `answers` are the bot's draft, and then what it told the checks."""
    pieces = _pieces_to_send(decision, answers, aside_passes) if answers else [decision.reply]
    return iter(pieces) if streams or any(x.streamed for x in answers) else pieces[0]


def _pieces_to_send(
    decision: Decision, answers: Sequence[Returned], aside_passes: Callable[[str], bool]
) -> list[Any]:
    """Only a draft that is sent as written keeps its further values: a revision's may quote it."""
    draft = answers[0]
    if decision.blocked:
        return [_rewritten(draft.pieces[0], decision.reply, keeps_calls=False, ending="stop")]
    if draft.reply.visible == decision.reply and not draft.reply.attempts:
        return without_failing_asides(draft.pieces, aside_passes)
    revision = next((x for x in answers if x.reply.visible == decision.reply), draft)
    source = draft if draft.reply.tool_calls else revision
    ending = "tool_calls" if source.reply.tool_calls else "stop"
    if revision.reply.finish == "length":  # what was cut must not look whole
        ending = "length"
    if not (source.streamed and source.reply.tool_calls):
        return [_rewritten(source.pieces[0], decision.reply, keeps_calls=True, ending=ending)]
    *calling, last = filter(has_calls, source.pieces)
    return [
        _rewritten(source.pieces[0], decision.reply, keeps_calls=False, ending=None),
        *(_rewritten(piece, "", keeps_calls=True, ending=None) for piece in calling),
        _rewritten(last, "", keeps_calls=True, ending=ending),
    ]


async def as_async(pieces: Iterator[Any]) -> AsyncIterator[Any]:
    for piece in pieces:
        yield piece


def _rewritten(like: Any, text: str, *, keeps_calls: bool, ending: str | None) -> Any:
    """Make an answer or chunk like the bot's own, with this text and nothing else of the draft."""
    rewrite = partial(_rewritten, text=text, keeps_calls=keeps_calls, ending=ending)
    if isinstance(like, BaseModel):
        return type(like).model_construct(**rewrite(as_plain(like)))
    if not isinstance(like, Mapping):
        return text
    made = {key: value if key in NAMES else _emptied(value) for key, value in like.items()}
    if "choices" in like:
        choice = as_plain(like["choices"][0]) if like["choices"] else {}
        key = "message" if "message" in choice else "delta"
        role = {"role": "assistant"} if text or key == "message" else {}  # once in a stream
        message = rewrite(role | (choice.get(key) or {}))
        return made | {"choices": [{"index": 0, key: message, "finish_reason": ending}]}
    made["content"] = text
    if isinstance(parts := like.get("content"), list):
        used = [x for x in parts if keeps_calls and as_plain(x).get("type") == "tool_use"]
        made["content"] = [{"type": "text", "text": text}, *used]
    if keeps_calls:
        made |= {key: like[key] for key in ("tool_calls", "function_call") if key in like}
    endings = {"finish_reason": ending, "stop_reason": ending and _STOP_REASONS[ending]}
    return made | {key: value for key, value in endings.items() if key in like}


def _emptied(value: object) -> object:
    """Return an empty value that a caller can still join, loop over or look into."""
    return next((kind() for kind in (str, list, tuple, dict) if isinstance(value, kind)), None)
