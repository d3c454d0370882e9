"""All the ways by which a bot's words leave: its reply, JSON in the reply, and its tool calls."""

import json
from collections.abc import Callable
from dataclasses import replace

from dialogue_gym.dialogue import Message, ToolCall, well_formed
from dialogue_gym.verifiers.base import HELD, Exchange, Verdict
from dialogue_gym.verifiers.normalization.json_text import nested_values, readings, shown

Check = Callable[[Exchange], Verdict]


def first_break(exchange: Exchange, check: Check, check_call: Check | None = None) -> Verdict:
    """Check each reading of the reply, and then each call's arguments as if they were a reply.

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


def said_by_the_user(exchange: Exchange) -> str:
    """All of the user's turns as one text."""
    return "\n".join(text for role, text in exchange.history if role == "user")


def _in_any_reading(exchange: Exchange, check: Check) -> Verdict:
    verdict = check(exchange)
    if verdict.broken or not (others := readings(exchange.reply)[1:]):
        return verdict
    history = tuple(
        Message(role, shown(text).text if role == "assistant" else text)
        for role, text in exchange.history
    )
    for reading in others:
        found = check(replace(exchange, history=history, reply=reading.text))
        if found.broken:
            span = found.span if found.span and found.span[0] < found.span[1] else None
            return replace(found, span=span and reading.source(span))
        verdict = found if verdict == HELD else verdict
    return verdict


def _arguments(call: ToolCall) -> str:
    """A call's texts and numbers, one to a line. Its keys are the tool's words, not the bot's."""
    try:
        arguments = json.loads(call.arguments, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        return call.arguments
    return well_formed("\n".join(x for _, x in nested_values(arguments) if isinstance(x, str)))
