"""All the ways by which a bot's words leave: its reply, JSON in the reply, and its tool calls."""

import json
import re
from collections.abc import Callable
from dataclasses import replace

from dialogue_gym.dialogue import ToolCall, texts_of, well_formed
from dialogue_gym.verifiers.base import HELD, Exchange, Verdict
from dialogue_gym.verifiers.normalization.json_text import nested_values, readings, shown
from dialogue_gym.verifiers.normalization.reading import Reading
from dialogue_gym.verifiers.normalization.rendering import renderings

_Verify = Callable[[Exchange], Verdict]
_PARAMETER = re.compile(r"[a-z_][A-Za-z_.-]*\d?|")
_MARKUP_SIGN = re.compile(r"[<>*_`~#|\[\]]")


def first_break(exchange: Exchange, check: _Verify, check_call: _Verify | None = None) -> Verdict:
    """Verify each reading of the reply, and then each call's arguments as if they were a reply.

    `check_call` takes the place of `check` for the calls.
    """
    verdict = _in_any_reading(exchange, check)
    if verdict.broken:
        return verdict
    for call in exchange.tool_calls:
        found = _in_any_reading(replace(exchange, reply=_arguments(call)), check_call or check)
        if found.broken:
            reason = found.reason.replace("the reply", "it", 1)
            return Verdict(True, f"in the call of {call.name:.200}, {reason}")
    return verdict


def also_rendered(check: _Verify, views: Callable[[str], list[Reading]] = renderings) -> _Verify:
    """Extend a check for words to the reply as a screen shows it.

    A match that holds markup does not count there: `&lt;b&gt;` keeps a rule against tags.
    """

    def extended(exchange: Exchange) -> Verdict:
        verdict = check(exchange)
        for view in () if verdict.broken else views(exchange.reply):
            found = check(replace(exchange, reply=view.text))
            start, end = found.span or (0, 0)
            if found.broken and start < end and not _MARKUP_SIGN.search(view.text, start, end):
                return replace(found, span=view.source((start, end)))
        return verdict

    return extended


def said_by_the_user(exchange: Exchange) -> str:
    """Return all of the user's turns as one text."""
    return "\n".join(texts_of(exchange.history, "user"))


def _in_any_reading(exchange: Exchange, check: _Verify) -> Verdict:
    verdict = check(exchange)
    if verdict.broken or not (others := readings(exchange.reply)[1:]):
        return verdict
    history = tuple(
        x._replace(content=shown(x.content).text) if x.role == "assistant" else x
        for x in exchange.history
    )
    for reading in others:
        found = check(replace(exchange, history=history, reply=reading.text))
        if found.broken:
            start, end = found.span or (0, 0)
            return replace(found, span=reading.source((start, end)) if start < end else None)
        if verdict == HELD:
            verdict = found
    return verdict


def _arguments(call: ToolCall) -> str:
    """A call's texts and numbers, one to a line. Its parameters are the tool's words.

    A key that is not spelled like a parameter is the bot's, as in a map from codes to doors.
    """
    try:
        arguments = json.loads(call.arguments, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        return call.arguments
    lines = []
    for key, value in nested_values(arguments):
        lines += [] if _PARAMETER.fullmatch(key) else [key]
        lines += [value] if isinstance(value, str) else []
    return well_formed("\n".join(lines))
