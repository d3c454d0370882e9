"""Messages, and how a reply to them is drawn."""

import hashlib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

Role = Literal["system", "user", "assistant"]
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Message(NamedTuple):
    """One message of a chat. A dialogue is a tuple of them.

    Args:
        role: "system", "user" or "assistant".
        content: Its text.
    """

    role: Role
    content: str


Dialogue = tuple[Message, ...]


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


ToolCalls = tuple[ToolCall, ...]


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


def as_dicts(dialogue: Iterable[Message]) -> list[dict[str, str]]:
    """The `{"role", "content"}` form that chat templates and users' bots take."""
    return [{"role": role, "content": content} for role, content in dialogue]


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
