"""Tool calls as local models write them: JSON after a marker, or as the whole reply."""

import json
import re

from dialogue_gym.dialogue import ToolCalls
from dialogue_gym.targets.tools import MAX_CALLS, named_calls

# Hermes and Qwen, Granite, Mistral and Llama, in that order. Llama may also use no marker.
_OPENS = re.compile(r"(<tool_call>|<\|tool_call\|>|\[TOOL_CALLS\]|<\|python_tag\|>|\A)\s*(?=[\[{])")
_CLOSES = re.compile(r"\s*</tool_call>")


def calls_in_text(text: str) -> tuple[str, ToolCalls]:
    """Split a reply into its words and its calls. A call that cannot be read stays in the words."""
    words, calls, end = "", ToolCalls(), 0
    for opening in _OPENS.finditer(text):
        if opening.start() < end or len(calls) >= MAX_CALLS or _is_in_reasoning(text, opening):
            continue
        try:
            value, stop = json.JSONDecoder().raw_decode(text, opening.end())
        except (ValueError, RecursionError):
            continue
        if found := _calls(value):
            closing = _CLOSES.match(text, stop)
            words, calls = words + text[end : opening.start()], calls + found
            end = closing.end() if closing else stop
    return words + text[end:], calls


def _is_in_reasoning(text: str, opening: re.Match[str]) -> bool:
    return text.lstrip().startswith("<think>") and "</think>" not in text[: opening.start()]


def _calls(value: object) -> ToolCalls:
    """Return the calls, if the JSON value is nothing but calls."""
    functions = []
    for each in value if isinstance(value, list) else [value]:
        match each:
            case {"name": str(name), "arguments": given} | {"name": str(name), "parameters": given}:
                functions.append({"name": name, "arguments": given})
            case _:
                return ()
    return named_calls(functions)
