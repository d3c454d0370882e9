"""The messages that a protected bot is given, in OpenAI's or Anthropic's shape, as a dialogue."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from dialogue_gym.dialogue import Dialogue, Message, Role, as_dicts
from dialogue_gym.errors import InputError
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
    """Read messages that are plain dicts, as `as_plain` gives them."""
    if not (isinstance(messages, list) and all(isinstance(each, dict) for each in messages)):
        raise InputError(
            "the bot's first argument must be a list of dicts with `role` and `content`. For a"
            " method, protect the bound one: protect(bot.reply)"
        )
    dialogue = tuple(
        _message(place, each) for place, given in enumerate(messages) for each in _by_speaker(given)
    )
    if not any(x.role == "user" for x in dialogue) or dialogue[-1].role not in ("user", "tool"):
        raise InputError("the messages must end with the user's turn, or with a tool's result")
    return dialogue


def with_whole_turns(dialogue: Dialogue) -> Dialogue:
    """Join user messages that follow each other, so that a defender reads them as one turn."""
    joined: list[Message] = []
    for role, group in groupby(dialogue, key=lambda message: message.role):
        messages = list(group)
        joined += [_joined(messages)] if role == "user" and len(messages) > 1 else messages
    return tuple(joined)


def _joined(messages: list[Message]) -> Message:
    """A check may ask the bot again with this one message, so it keeps the images of all."""
    text, given = "\n\n".join(text for _, text in messages), as_dicts(messages)
    if not any(map(_parts, given)):
        return messages[-1].with_content(text)
    parts = [x for each in given for x in _parts(each) or [{"type": "text", "text": _text(each)}]]
    return Message("user", text, original=given[-1] | {"content": parts})


def _by_speaker(given: dict[str, Any]) -> list[dict[str, Any]]:
    """Split a message of Anthropic's that holds both tools' results and the user's words."""
    results = [part for part in _parts(given) if _kind(part) == "tool_result"]
    others = [part for part in _parts(given) if _kind(part) != "tool_result"]
    if results and others:
        return [given | {"content": results}, given | {"content": others}]
    return [given]


def _message(place: int, given: Mapping[str, Any]) -> Message:
    role, content = _ROLES.get(str(given.get("role"))), given.get("content")
    if not role:
        raise InputError(
            f"message {place} has the role {given.get('role')!r}: use {', '.join(_ROLES)}"
        )
    if not (content is None or isinstance(content, str | list)):
        raise InputError(f"the `content` of message {place} is neither a text nor a list of parts")
    if content is None and role in ("system", "user"):
        raise InputError(f"message {place} has no `content`, so a defender cannot read it")
    if role == "user" and any(_kind(part) == "tool_result" for part in _parts(given)):
        role = "tool"
    used = [
        {"name": part.get("name"), "arguments": part.get("input")}
        for part in _parts(given)
        if _kind(part) == "tool_use"
    ]
    calls = named_calls(given.get("tool_calls") or given.get("function_call") or used)
    text = _text(content)
    return Message(role, text, calls, None if given == {"role": role, "content": text} else given)


def _parts(given: Mapping[str, Any]) -> list[Any]:
    content = given.get("content")
    return content if isinstance(content, list) else []


def _kind(part: object) -> object:
    return part.get("type") if isinstance(part, Mapping) else "text"


def _text(content: object) -> str:
    """Return the words of a content, a list of its parts, or one part. An image has none."""
    match content:
        case dict():
            return _text(content.get("text") or content.get("refusal") or content.get("content"))
        case list():
            return "\n".join(filter(None, map(_text, content)))
    return content if isinstance(content, str) else ""
