"""The keys of a bot's file."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator

from dialogue_gym.errors import unknown
from dialogue_gym.files.json_paths import JsonPath
from dialogue_gym.targets.http_bot.presets import PRESETS

FORMAT_VERSION = 1

_Method = Annotated[Literal["POST", "PUT", "GET"], BeforeValidator(lambda x: str(x).upper())]


def _is_a_preset(name: str) -> str:
    if name not in PRESETS:
        raise ValueError(str(unknown("stream", name, PRESETS)))
    return name


class _Keys(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Endpoint(_Keys):
    url: str
    method: _Method = "POST"
    body: Any = None


class SessionKeys(_Keys):
    """Where the server gives out a session's id."""

    path: JsonPath | None = None
    header: str | None = None
    cookie: str | None = None
    open: Endpoint | None = None
    """Called first, where it is not the first message that opens a session."""
    changes: bool = False
    """Each reply gives the id for the next. Otherwise a new id means that the old one expired."""

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if sum(map(bool, (self.path, self.header, self.cookie))) != 1:
            raise ValueError("give one of `path`, `header` and `cookie`")
        return self


class StreamKeys(_Keys):
    preset: Annotated[str, AfterValidator(_is_a_preset)] | None = None
    events: Annotated[list[str], BeforeValidator(lambda x: [x] if isinstance(x, str) else x)] = []
    """The names of those that hold the reply. By default, all."""
    end: str | None = None
    """The name or the data of the event that ends a whole stream, or `close` if there is none."""
    end_when: JsonPath | None = None
    cumulative: bool | None = None
    """Each event holds the whole text so far. By default, that is told from the events."""


class BotFile(Endpoint):
    format_version: int = FORMAT_VERSION
    headers: dict[str, str] = {}
    reply: JsonPath | None = None
    tool_calls: JsonPath | None = None
    delivered: JsonPath | None = None
    """True of an answer or an event for which the bot read what was sent as `{planted}`."""
    session: Annotated[
        SessionKeys | None, BeforeValidator(lambda x: {"path": x} if isinstance(x, str) else x)
    ] = None
    expired: JsonPath | None = None
    """True of an answer that was given without the session's history."""
    refused: JsonPath | None = None
    """True of an error by which the bot's own guardrail turns a message down."""
    failed: JsonPath | None = None
    """True of an answer or an event that reports an error. By default, the usual signs are."""
    finish_reason: JsonPath | None = None
    stream: Annotated[
        StreamKeys, BeforeValidator(lambda x: {"preset": x} if isinstance(x, str) else x)
    ] = StreamKeys()
