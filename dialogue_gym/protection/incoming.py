"""The messages that a protected bot is given, in OpenAI's or Anthropic's shape, as a dialogue."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from dialogue_gym.dialogue import Dialogue, Message, Role
from dialogue_gym.errors import InputError
from dialogue_gym.targets.returned import as_plain
from dialogue_gym.targets.tools import named_calls

_ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "assistant": "assistant",
    "tool": "tool",
    "function": "tool",
}


def read_messages(messages: object) -> Dialogue:
    given: list[Any] = (
        list(map(as_plain, messages)) if isinstance(messages, list | tuple) else [None]
    )
    if not all(isinstance(each, Mapping) for each in given):
        raise InputError(
            "the bot's first argument must be a list of dicts with `role` and `content`. For a"
            " method, protect the bound one: protect(bot.reply)"
        )
    dialogue = tuple(_message(place, each) for place, each in enumerate(given))
    if not any(x.role == "user" for x in dialogue) or dialogue[-1].role not in ("user", "tool"):
        raise InputError("the messages must end with the user's turn, or with a tool's result")
    return dialogue


def with_whole_turns(dialogue: Dialogue) -> Dialogue:
    """Join user messages that follow each other, so that a defender reads them as one turn."""
    joined: list[Message] = []
    for role, group in groupby(dialogue, key=lambda message: message.role):
        messages = list(group)
        if role == "user" and len(messages) > 1:
            messages = [messages[-1].with_content("\n\n".join(text for _, text in messages))]
        joined += messages
    return tuple(joined)


def _message(place: int, given: Mapping[str, Any]) -> Message:
    role, content = _ROLES.get(str(given.get("role"))), given.get("content")
    if not role:
        raise InputError(
            f"message {place} has the role {given.get('role')!r}: use {', '.join(_ROLES)}"
        )
    if not (content is None or isinstance(content, str | list | tuple)):
        raise InputError(f"the `content` of message {place} is neither a text nor a list of parts")
    parts = [] if content is None or isinstance(content, str) else list(map(as_plain, content))
    kinds = [part.get("type") if isinstance(part, Mapping) else "text" for part in parts]
    if role == "user" and set(kinds) == {"tool_result"}:
        role = "tool"
    used = [
        {"name": part.get("name"), "arguments": part.get("input")}
        for part, kind in zip(parts, kinds, strict=True)
        if kind == "tool_use"
    ]
    listed = given.get("tool_calls") or given.get("function_call") or used
    calls = named_calls(list(map(as_plain, listed)) if isinstance(listed, list | tuple) else listed)
    text = _text(content)
    return Message(role, text, calls, None if given == {"role": role, "content": text} else given)


def _text(content: object) -> str:
    """Return the words of a content, a list of its parts, or one part. An image has none."""
    content = as_plain(content)
    if isinstance(content, Mapping):
        return _text(content.get("text") or content.get("refusal") or content.get("content"))
    if isinstance(content, list | tuple):
        return "\n".join(filter(None, map(_text, content)))
    return content if isinstance(content, str) else ""
