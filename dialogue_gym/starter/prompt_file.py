"""A system prompt as people save it: as text, or inside the JSON of a request."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dialogue_gym.dialogue import well_formed
from dialogue_gym.errors import InputError
from dialogue_gym.files import read_text, without_fence
from dialogue_gym.scenarios.fields import normalized_name
from dialogue_gym.verifiers.normalization.json_text import nested_values

MAX_CHARACTERS = 50_000
_MAX_MEGABYTES = 1
_PROMPT_KEYS = ("system", "system_prompt", "systemprompt", "instructions", "prompt")
_OTHER_KEYS_OF_A_REQUEST = ("tools", "messages", "name", "description")


@dataclass(frozen=True)
class Prompt:
    text: str
    file: Path | None = None
    """The file that holds just this text, if there is one."""
    tools: list[Any] = field(default_factory=list)
    """The definitions that came with it."""


def read_prompt(path: Path) -> Prompt:
    text = read_text(path, _MAX_MEGABYTES)
    if "\0" in text or text.startswith(("%PDF-", "{\\rtf")):
        raise InputError(f"{path}: not a text file. Save the prompt as plain text")
    value = as_json(text)
    inner = _prompt_in(value)
    if inner is None:
        prompt = Prompt(text, path)
    else:
        tools = value.get("tools") if isinstance(value, dict) else None
        prompt = Prompt(well_formed(inner), tools=tools if isinstance(tools, list) else [])
    if not prompt.text.strip():
        raise InputError(f"{path} holds no system prompt")
    if len(prompt.text) > MAX_CHARACTERS:
        raise InputError(f"{path}: the prompt is over the limit of {MAX_CHARACTERS:,} characters")
    return prompt


def as_json(text: str) -> Any:
    """Return the JSON value that is all of the text, or None."""
    try:
        return json.loads(without_fence(text.strip()), strict=False)
    except (ValueError, RecursionError):
        return None


def _prompt_in(value: Any) -> str | None:
    """Return the prompt that JSON wraps. None where the JSON itself is the prompt."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        for key, inner in value.items():
            is_prompt = normalized_name(key) in _PROMPT_KEYS and _text_of(inner)
            if is_prompt and not _has_other_prose(value, key):
                return _text_of(inner)
        value = [value] if value.keys() == {"role", "content"} else value.get("messages")
    if isinstance(value, list) and value and all(map(_is_message, value)):
        own = (x["content"] for x in value if x["role"] in ("system", "developer"))
        return "\n\n".join(map(_text_of, own))
    return None


def _is_message(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() >= {"role", "content"}


def _text_of(content: Any) -> str:
    """Return a string, or the text of a list of parts."""
    if isinstance(content, list):
        texts = (part.get("text") for part in content if isinstance(part, dict))
        return "\n\n".join(text for text in texts if isinstance(text, str))
    return content if isinstance(content, str) else ""


def _has_other_prose(request: dict[str, Any], key: str) -> bool:
    others = [x for name, x in request.items() if name not in (key, *_OTHER_KEYS_OF_A_REQUEST)]
    return any(isinstance(x, str) and " " in x.strip() for _, x in nested_values(others))
