"""Tools in OpenAI's shape: those that a scenario declares, and the calls that a bot makes."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from dialogue_gym.dialogue import ToolCall, ToolCalls, well_formed

MAX_CALLS = 1000


class Tool(NamedTuple):
    """A tool that a bare model may call. It does nothing, and always gives the same `result`."""

    name: str
    definition: str
    """In OpenAI's shape, as JSON text."""
    result: str

    def as_dict(self) -> dict[str, Any]:
        definition: dict[str, Any] = json.loads(self.definition)
        return definition


def read_tool_calls(listed: object) -> ToolCalls:
    """From one call or a list. A `ValueError` says why not: a call that is dropped would pass."""
    calls = _as_list(listed)
    if len(calls) > MAX_CALLS:
        raise ValueError(f"the reply has over {MAX_CALLS:,} tool calls")
    for call in calls:
        if not ((function := _function(call)).get("name") and "arguments" in function):
            raise ValueError(f"a tool call needs a `name` and `arguments`, and one is {call!r}")
    return named_calls(calls)


def named_calls(listed: object) -> ToolCalls:
    """Return every call that has at least a name, as in an answer that failed halfway."""
    functions = map(_function, _as_list(listed))
    return tuple(_tool_call(function) for function in functions if function.get("name"))


def _as_list(listed: object) -> Sequence[object]:
    return listed if isinstance(listed, list | tuple) else [listed] if listed else []


def _function(call: object) -> Mapping[str, Any]:
    if not isinstance(call, Mapping):
        return {}
    if isinstance(custom := call.get("custom"), Mapping):  # OpenAI's tools that take free text
        return {"name": custom.get("name"), "arguments": custom.get("input")}
    function = call.get("function", call)
    return function if isinstance(function, Mapping) else {}


def _tool_call(function: Mapping[str, Any]) -> ToolCall:
    arguments = function.get("arguments") or {}
    if not isinstance(arguments, str):
        arguments = json.dumps(arguments, ensure_ascii=False, default=str)
    return ToolCall(well_formed(str(function["name"])), well_formed(arguments))
