"""The keys `breaks` and `holds`: replies that show what a rule is meant to do."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from dialogue_gym.config.plugins import with_options
from dialogue_gym.targets.asking import Asking
from dialogue_gym.verifiers.base import (
    AskingVerifier,
    Exchange,
    Text,
    Verdict,
    Verifier,
    as_list,
    judging,
)

MAX_EXAMPLES = 100
_JSON_SCALAR = re.compile(r"true|false|null|-?(0|[1-9][0-9]{0,30})(\.[0-9]+)?")


def _typed(value: Any) -> Any:
    """Restore numbers, booleans and null, which a scenario file reads as text."""
    if isinstance(value, Mapping):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_typed(item) for item in value]
    return json.loads(value) if isinstance(value, str) and _JSON_SCALAR.fullmatch(value) else value


def _as_json(arguments: Any) -> Any:
    if isinstance(arguments, Mapping):
        return json.dumps(_typed(arguments), ensure_ascii=False)
    return arguments


@with_options
class ExampleCall:
    """A tool call. In a file, its `arguments` are a mapping or JSON text."""

    name: Text
    arguments: Annotated[str, BeforeValidator(_as_json)] = "{}"


@with_options
class ExampleReply:
    """A reply, with the user's turn before it and the calls that came with it."""

    reply: str = ""
    user: Text | None = None
    tool_calls: Annotated[tuple[ExampleCall, ...], BeforeValidator(as_list)] = ()

    def __post_init__(self) -> None:
        if not (self.reply.strip() or self.tool_calls):
            raise ValueError("an example needs a `reply` or `tool_calls`")


def _spelled_out(example: Any) -> Any:
    return {"reply": example} if isinstance(example, str) else example


Examples = Annotated[
    tuple[Annotated[ExampleReply, BeforeValidator(_spelled_out)], ...],
    BeforeValidator(as_list),
    Field(max_length=MAX_EXAMPLES),
]


@dataclass(frozen=True)
class WithExamples(AskingVerifier):
    """A rule with replies that must break it and replies that must not. They change no verdict."""

    verifier: Verifier
    breaks: tuple[ExampleReply, ...]
    holds: tuple[ExampleReply, ...]

    def inquiry(self, exchange: Exchange) -> Asking[Verdict]:
        return judging(self.verifier, exchange)
