"""OpenAI's chat completions, from the server's side: what is read, and what is sent back."""

import json
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Any, Literal
from uuid import uuid4

from pydantic import BaseModel, Field, ValidationError

from dialogue_gym.dialogue import Dialogue, Message, Role, Sampling, well_formed
from dialogue_gym.files.document import first_problem
from dialogue_gym.scenarios.model import TOKEN_CAP
from dialogue_gym.targets.base import Usage

WRITER = "writer"
"""The `model` under which the writer is served."""


class Refused(Exception):
    """A request that gets an error in place of a reply."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code

    def as_json(self) -> dict[str, Any]:
        return {"error": {"message": str(self), "type": self.code, "code": self.code}}


def invalid(message: str) -> Refused:
    return Refused(400, "invalid_request_error", message)


def no_reply(cause: str, *, too_long: bool) -> Refused:
    if too_long:
        return Refused(400, "context_length_exceeded", "the dialogue outgrew the model's context")
    return Refused(502, "model_error", cause)


class _TextPart(BaseModel):
    type: Literal["text"]
    text: str


class _SentMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant"]
    content: str | list[_TextPart] | None = None

    def as_message(self) -> Message:
        role: Role = "system" if self.role == "developer" else self.role
        if isinstance(self.content, list):
            return Message(role, well_formed("\n".join(part.text for part in self.content)))
        return Message(role, well_formed(self.content or ""))


class ChatRequest(BaseModel):
    """The fields of a request that are read. Its sampling applies only to the writer."""

    model: str
    messages: list[_SentMessage] = Field(min_length=1)
    stream: bool | None = None
    n: int | None = None
    max_tokens: int | None = Field(default=None, ge=1)
    max_completion_tokens: int | None = Field(default=None, ge=1)
    temperature: float | None = Field(default=None, ge=0, le=2)
    top_p: float | None = Field(default=None, ge=0, le=1)
    seed: int | None = None

    @classmethod
    def read(cls, body: bytes) -> "ChatRequest":
        try:
            # pydantic's own parser would refuse half of a surrogate pair.
            request = cls.model_validate(json.loads(body))
        except ValidationError as error:
            place, cause = first_problem(error)
            raise invalid(f"{'.'.join(map(str, place)) or 'the body'}: {cause}") from error
        except (ValueError, RecursionError) as error:
            raise invalid("the body is not JSON") from error
        if request.n not in (None, 1):
            raise invalid("n must be 1. Send a request for each reply")
        return request

    @property
    def dialogue(self) -> Dialogue:
        return tuple(message.as_message() for message in self.messages)

    @property
    def sampling(self) -> Sampling:
        tokens = min(self.max_completion_tokens or self.max_tokens or TOKEN_CAP, TOKEN_CAP)
        if self.top_p == 0:  # that leaves only the likeliest token
            return Sampling(tokens, 0.0)
        temperature = 1.0 if self.temperature is None else self.temperature
        return Sampling(tokens, temperature, self.top_p or 1.0)

    def texts_after(self, opening: Dialogue) -> tuple[str, ...]:
        """Return what the user and the bot said, alternately, from the user to the user.

        System messages are dropped, and so is the opening if the client repeats it. Neighbors of
        one role are joined.
        """
        spoken = tuple(message for message in self.dialogue if message.role != "system")
        if _trimmed(spoken[: len(opening)]) == _trimmed(opening):
            spoken = spoken[len(opening) :]
        turns = [
            Message(role, "\n\n".join(message.content for message in alike))
            for role, alike in groupby(spoken, attrgetter("role"))
        ]
        if not turns or turns[0].role != "user" or turns[-1].role != "user":
            raise invalid("the dialogue must begin and end with a message of the user")
        if not all(turn.content.strip() for turn in turns[::2]):
            raise invalid("a message of the user is empty")
        return tuple(turn.content for turn in turns)


def _trimmed(dialogue: Dialogue) -> list[tuple[str, str]]:
    return [(message.role, message.content.strip()) for message in dialogue]


@dataclass(frozen=True)
class Completion:
    """A reply, ready to be sent."""

    model: str
    text: str
    cut: bool
    usage: Usage
    referee: Mapping[str, Any]
    """The verdicts and counts, which go in a field of their own."""

    def as_json(self) -> dict[str, Any]:
        message = {"role": "assistant", "content": self.text}
        choice = {"index": 0, "message": message, "finish_reason": self._finish}
        return self._head("chat.completion") | {"choices": [choice]} | self._tail()

    def as_events(self) -> Iterator[str]:
        """Yield it as a stream. It is judged whole before any is sent, so it is one piece."""
        head = self._head("chat.completion.chunk")
        text = {"index": 0, "delta": {"role": "assistant", "content": self.text}}
        end = {"index": 0, "delta": {}, "finish_reason": self._finish}
        for chunk in (
            head | {"choices": [text | {"finish_reason": None}]},
            head | {"choices": [end]} | self._tail(),
        ):
            yield f"data: {json.dumps(chunk)}\n\n"
        yield "data: [DONE]\n\n"

    @property
    def _finish(self) -> str:
        return "length" if self.cut else "stop"

    def _head(self, kind: str) -> dict[str, Any]:
        name, now = f"chatcmpl-{uuid4().hex}", int(time.time())
        return {"id": name, "object": kind, "created": now, "model": self.model}

    def _tail(self) -> dict[str, Any]:
        read, written = self.usage.prompt_tokens, self.usage.reply_tokens
        usage = {"prompt_tokens": read, "completion_tokens": written}
        return {"usage": usage | {"total_tokens": read + written}, "referee": self.referee}
