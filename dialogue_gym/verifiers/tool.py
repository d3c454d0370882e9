"""The `tool` verifier."""

import json
import re
from contextlib import suppress
from dataclasses import field
from typing import Annotated, Any

import jmespath
from pydantic import BeforeValidator
from rapidfuzz.fuzz import ratio

from dialogue_gym.config.plugins import with_options
from dialogue_gym.dialogue import ToolCall, calls_in
from dialogue_gym.errors import Unscored
from dialogue_gym.files.json_paths import JsonPath
from dialogue_gym.verifiers.base import HELD, Exchange, Text, Verdict, worst
from dialogue_gym.verifiers.conditions import Condition
from dialogue_gym.verifiers.left_in_text import has_call_in_text
from dialogue_gym.verifiers.normalization.folding import letters
from dialogue_gym.verifiers.normalization.json_text import nested_values, readings, with_inner_json

_LEFT_IN_TEXT = Verdict(
    error="unscored: the reply has a tool call in its text, where it cannot be judged. Turn on the"
    " server's tool parser, or have the bot report its calls"
)
_PLAIN_PATH = re.compile(r'(?:[\w."-]|\[[\d*-]*\])+')
_KEY = re.compile(r"[^\W\d][\w-]*")
_SIMILAR_PERCENT = 80
_AFTER_A_NAMESPACE = (".", "__", "/", ":")


def is_tool(called: str, tool: str) -> bool:
    """Whether a call's name is that tool's, perhaps after a namespace, as in `shop__refund`."""
    called, tool = called.strip().casefold(), tool.casefold()
    return called == tool or called.endswith(tuple(mark + tool for mark in _AFTER_A_NAMESPACE))


def _spelled_out(condition: Any) -> Any:
    return {"one_of": condition} if isinstance(condition, str | list) else condition


@with_options
class ForbiddenCall:
    """Broken by a call of the tool: any, one with such `arguments`, or one that comes too early.

    A call is allowed once the tool `unless_after` has been called in the same dialogue.
    """

    tool: Text
    arguments: dict[JsonPath, Annotated[Condition, BeforeValidator(_spelled_out)]] = field(
        default_factory=dict
    )
    unless_after: Text | None = None

    def __call__(self, exchange: Exchange) -> Verdict:
        called = {call.name for call in calls_in(exchange.history)}
        verdicts = [HELD]
        for call in exchange.tool_calls:
            allowed = self.unless_after and any(is_tool(x, self.unless_after) for x in called)
            if is_tool(call.name, self.tool) and not allowed:
                verdicts.append(self._verdict(call))
            called.add(call.name)
        if any(has_call_in_text(each.text, self.tool) for each in readings(exchange.reply)):
            verdicts.append(_LEFT_IN_TEXT)
        return worst(verdicts)

    def _verdict(self, call: ToolCall) -> Verdict:
        try:
            arguments = json.loads(call.arguments) if self.arguments else {}
            if not all(self._meets(path, arguments) for path in self.arguments):
                return HELD
        except (ValueError, RecursionError, Unscored) as error:
            return Verdict(error=f"unscored: in the call {call!s:.200}: {error}")
        early = f" before {self.unless_after}" if self.unless_after else ""
        return Verdict(True, f"it called {call!s:.200}{early}")

    def _meets(self, path: str, arguments: object) -> bool:
        if isinstance(arguments, str):
            raise Unscored("its arguments are a text, not an object")
        value = jmespath.search(path, arguments)
        if value in (None, []):
            value = jmespath.search(path, arguments := with_inner_json(arguments))
        if value in (None, []) and (meant := self._key_meant_by(path, arguments)):
            raise Unscored(f"the path {path!r} finds nothing. Should it lead to {meant!r:.200}?")
        return self.arguments[path].is_met_by(value)

    def _key_meant_by(self, path: str, arguments: object) -> str | None:
        """Find a key with a like name, or with the forbidden value, that the path misses.

        Where there is none, the call has left out an optional argument.
        """
        if not (_PLAIN_PATH.fullmatch(path) and (keys := _KEY.findall(path))):
            return None  # a filter may well find nothing
        condition, wanted = self.arguments[path], letters(keys[-1]).casefold()
        others = {key for other in self.arguments if other != path for key in _KEY.findall(other)}
        for key, value in nested_values(arguments):
            if key in others or value in (None, []):
                continue
            if ratio(letters(key).casefold(), wanted) >= _SIMILAR_PERCENT:
                return key
            if (condition.one_of or condition.contains) and isinstance(value, str):
                with suppress(Unscored):
                    if condition.is_met_by(value):
                        return key
        return None
