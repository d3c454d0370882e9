"""Messages, and how a reply to them is drawn."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from pydantic_core import core_schema

Role = Literal["system", "user", "assistant", "tool"]
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class ToolCall(NamedTuple):
    """A bot's call of one of its tools.

    Args:
        name: The tool's.
        arguments: A JSON object as text. A model may write one that is not valid.
    """

    name: str
    arguments: str = "{}"

    def __str__(self) -> str:
        return f"{self.name}({self.arguments})"

    def as_dict(self, call_id: str) -> dict[str, Any]:
        """Return the call in OpenAI's shape."""
        return {"id": call_id, "type": "function", "function": self._asdict()}


ToolCalls = tuple[ToolCall, ...]


class _RoleAndText(NamedTuple):
    role: Role
    content: str


class _StoredMessage(NamedTuple):
    role: Role
    content: str
    tool_calls: ToolCalls = ()
    original: dict[str, Any] | None = None


class Message(_RoleAndText):
    """One message of a chat. It unpacks as `(role, content)`, and a dialogue is a tuple of them.

    Args:
        role: "system", "user", "assistant", or "tool" for the result of a call.
        content: Its text.
        tool_calls: The tools that an assistant's message calls. Results follow in the same order.
        original: The message as a server or a caller wrote it, where that has further fields.
            It is sent on in this form.
    """

    __slots__ = ()
    tool_calls: ToolCalls = ()
    original: Mapping[str, Any] | None = None

    def __new__(
        cls,
        role: Role,
        content: str,
        tool_calls: ToolCalls = (),
        original: Mapping[str, Any] | None = None,
    ) -> "Message":
        if not (tool_calls or original):
            return tuple.__new__(cls, (role, content))
        message = tuple.__new__(_DetailedMessage, (role, content))
        message.tool_calls, message.original = tuple(tool_calls), original or None
        return message

    def __repr__(self) -> str:
        calls = f", tool_calls={self.tool_calls!r}" if self.tool_calls else ""
        return f"Message(role={self.role!r}, content={self.content!r}{calls})"

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: Any) -> Any:
        """Let files hold a message as an object with its fields, or as a `[role, content]` pair."""

        def read(given: object, as_fields: Callable[[object], _StoredMessage]) -> Message:
            return given if isinstance(given, Message) else Message(*as_fields(given))

        written = core_schema.plain_serializer_function_ser_schema(Message.as_stored)
        fields = handler(_StoredMessage)
        return core_schema.no_info_wrap_validator_function(read, fields, serialization=written)

    def as_stored(self) -> dict[str, Any]:
        details = {"tool_calls": self.tool_calls, "original": self.original}
        return self._asdict() | {name: value for name, value in details.items() if value}

    @property
    def is_plain(self) -> bool:
        """Whether its role and text are all that it has."""
        return not (self.tool_calls or self.original)

    def with_content(self, text: str) -> "Message":
        """Return it with other text. Its calls, images and further fields stay."""
        if text == self.content:
            return self
        if not self.original:
            return Message(self.role, text, self.tool_calls)
        parts = self.original.get("content")
        content = _parts_saying(text, parts, self.content) if isinstance(parts, list) else text
        return Message(self.role, text, self.tool_calls, {**self.original, "content": content})


class _DetailedMessage(Message):
    """A message with calls or further fields. A plain one compares as a tuple, which is faster."""

    def __eq__(self, other: object) -> bool:
        return (
            tuple.__eq__(self, other) is True
            and self.tool_calls == getattr(other, "tool_calls", ())
            and self.original == getattr(other, "original", None)
        )

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__


Dialogue = tuple[Message, ...]


def _parts_saying(text: str, parts: list[Any], old_text: str) -> list[Any]:
    """Return the parts of a message's `content`, changed to say `text` in place of `old_text`."""
    objects = [part for part in parts if isinstance(part, Mapping)]
    kind = next((part.get("type") for part in objects if "text" in part), "text")
    if old_text and text.startswith(old_text):
        return [*parts, {"type": kind, "text": text.removeprefix(old_text)}]
    kept, unplaced = [], text
    for part in objects:
        if part.get("type") == "tool_result":  # Anthropic's, which holds its text itself
            kept.append({**part, "content": unplaced})
            unplaced = ""
        elif "text" not in part and "refusal" not in part:
            kept.append(dict(part))
    return [*kept, {"type": kind, "text": unplaced}] if unplaced else kept


@dataclass(frozen=True, slots=True)
class Sampling:
    """How a model draws a reply.

    Args:
        max_new_tokens: The longest reply.
        temperature: 0 is greedy decoding.
        top_p: The share of the probability from whose likeliest tokens it draws.
    """

    max_new_tokens: int = 128
    temperature: float = 0.0
    top_p: float = 1.0

    @property
    def greedy(self) -> bool:
        return self.temperature == 0


def as_dicts(dialogue: Iterable[Message]) -> list[dict[str, Any]]:
    """Return the messages as chat servers, templates and users' bots take them.

    Servers refuse a call without its result, so calls are listed only where a result follows.
    """
    messages, dicts = list(dialogue), []
    unanswered: list[Mapping[str, Any]] = []
    for place, message in enumerate(messages):
        role, content = message
        sent: dict[str, Any] = {**(message.original or {"role": role, "content": content})}
        if message.tool_calls and not message.original and _has_results(messages, place):
            calls = enumerate(message.tool_calls)  # Mistral wants ids of nine characters
            sent["tool_calls"] = [call.as_dict(f"c{place:04}{i:04}") for i, call in calls]
        if message.role != "tool":
            unanswered = list(sent.get("tool_calls") or ())
        elif unanswered:
            call = unanswered.pop(0)
            if not message.original:
                sent["tool_call_id"] = call.get("id")
        dicts.append(sent)
    return dicts


def _has_results(messages: Sequence[Message], place: int) -> bool:
    return place + 1 < len(messages) and messages[place + 1].role == "tool"


def reply_in(messages: Iterable[Message]) -> str:
    """Join all that the assistant says in these messages."""
    return "\n\n".join([text for role, text in messages if role == "assistant" and text])


def calls_in(messages: Iterable[Message]) -> ToolCalls:
    return tuple([call for message in messages for call in message.tool_calls])


def tool_use(messages: Iterable[Message]) -> list[str]:
    """Return a line for each call, with its result if we know it."""
    lines: list[str] = []
    unanswered = 0
    for message in messages:
        if message.role != "tool":
            unanswered = len(lines)
            lines += map(str, message.tool_calls)
        elif unanswered < len(lines):
            lines[unanswered] += f" -> {message.content}"
            unanswered += 1
    return lines


def without_words(messages: Iterable[Message]) -> Dialogue:
    """Keep only the calls and the results of the bot's side of a turn."""
    kept = (x for x in messages if x.tool_calls or x.role == "tool")
    return tuple(x if x.role == "tool" else x.with_content("") for x in kept)


def last_user_place(dialogue: Sequence[Message]) -> int:
    """Return the index of the user's last message, or -1. Calls and results may come after it."""
    places = reversed(range(len(dialogue)))
    return next((place for place in places if dialogue[place].role == "user"), -1)


def exchanges(dialogue: Dialogue) -> tuple[Dialogue, list[Dialogue]]:
    """What comes before the user first speaks, and then each user turn with its replies."""
    starts = [i for i, message in enumerate(dialogue) if message.role == "user"] + [len(dialogue)]
    return dialogue[: starts[0]], [dialogue[start:end] for start, end in pairwise(starts)]


def texts_of(dialogue: Dialogue, role: Role) -> list[str]:
    """Return the text of each message with that role, in order."""
    return [message.content for message in dialogue if message.role == role]


def system_prompt(dialogue: Dialogue) -> str:
    return dialogue[0].content if dialogue and dialogue[0].role == "system" else ""


def well_formed(text: str) -> str:
    """`text` without lone surrogates, which crash SQLite and tokenizers."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def printable(text: str) -> str:
    """`text` with control and direction characters spelled out, so that a terminal obeys none."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def digest(*parts: object) -> str:
    """A hash of JSON values that is the same in every process and on every machine."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def derive_seed(*parts: object) -> int:
    """A 60-bit seed that depends on `parts` alone."""
    return int(digest(*parts)[:15], 16)
