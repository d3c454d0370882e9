"""Masking API keys in what is stored or shown."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from html.entities import html5
from typing import Any

from dialogue_gym.dialogue import Message, ToolCall, well_formed
from dialogue_gym.targets.base import Reply

HIDDEN_KEY = "[key]"
SHORTEST_KEY = 8
"""A shorter one is a placeholder, such as `EMPTY` or `ollama`."""

Mask = Callable[[str], str]


def key_mask(keys: Iterable[str]) -> Mask:
    """Return a function that masks `keys`, even where JSON, a URL or HTML has escaped them."""
    secret = sorted({key for key in keys if len(key) >= SHORTEST_KEY}, key=len, reverse=True)
    patterns = [re.compile("".join(map(_any_spelling, key))) for key in secret]

    def mask(text: str) -> str:
        for pattern in patterns:
            text = pattern.sub(HIDDEN_KEY, text)
        return text

    return mask


def masked(reply: Reply, mask: Mask) -> Reply:
    """Return the reply as it may be stored. If that changes what it says, it has `as_said`."""
    attempts = tuple(masked(attempt, mask) for attempt in reply.attempts)
    said = replace(reply, error=mask(reply.error), attempts=attempts)
    calls = tuple(ToolCall(mask(name), mask(arguments)) for name, arguments in said.tool_calls)
    stored = replace(said, text=mask(said.text), tool_calls=calls)
    return said if stored == said else replace(stored, as_said=said.as_said or said)


def masked_message(message: Message, mask: Mask) -> Message:
    calls = tuple(ToolCall(mask(name), mask(arguments)) for name, arguments in message.tool_calls)
    return Message(message.role, mask(message.content), calls, _masked_json(message.original, mask))


def _masked_json(value: Any, mask: Mask) -> Any:
    if isinstance(value, Mapping):
        return {key: _masked_json(each, mask) for key, each in value.items()}
    if isinstance(value, list):
        return [_masked_json(each, mask) for each in value]
    return mask(well_formed(value)) if isinstance(value, str) else value


def _any_spelling(character: str) -> str:
    """Return a pattern for one character. A gateway may escape an escape again."""
    code, units = ord(character), character.encode("utf-16-be", "replace").hex(" ", 2).split()
    escapes = [
        "".join(rf"\\{{1,4}}u{unit}" for unit in units),
        "".join(f"%(?:25)?{byte:02x}" for byte in character.encode(errors="replace")),
        f"&(?:amp;)?#(?:0{{0,6}}{code}|x0{{0,6}}{code:x});",
    ]
    if not character.isalnum():
        escapes.append(rf"\\{{1,4}}{re.escape(character)}")
        escapes += [f"&(?:amp;)?{name}" for name, text in html5.items() if text == character]
    if character == " ":
        escapes.append(r"\+")
    return f"(?:(?i:{'|'.join(escapes)})|{re.escape(character)})"
