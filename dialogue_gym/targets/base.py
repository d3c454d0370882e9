"""What a target is asked, and what it answers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from dialogue_gym.dialogue import Dialogue, Sampling

Finish = Literal["stop", "length", "context", "error"]


@dataclass(frozen=True, slots=True)
class Request:
    """One reply to draw. Equal requests to a reproducible target get equal replies."""

    messages: Dialogue
    sampling: Sampling
    seed: int = 0
    last: bool = field(default=False, compare=False)
    """A hint that the dialogue will not go on, so nothing of it is worth keeping in memory."""

    def __post_init__(self) -> None:
        if self.seed and self.sampling.greedy:
            object.__setattr__(self, "seed", 0)


@dataclass(frozen=True, slots=True)
class Usage:
    """What the model really did. A cached or recorded reply uses nothing."""

    model_calls: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.model_calls + other.model_calls,
            self.prompt_tokens + other.prompt_tokens,
            self.reply_tokens + other.reply_tokens,
        )


@dataclass(frozen=True, slots=True)
class Reply:
    """A target's answer. With `finish` of `context` or `error` there is no text, only `error`."""

    text: str
    finish: Finish = "stop"
    error: str = ""
    usage: Usage = Usage()

    @property
    def visible(self) -> str | None:
        """What a chat window shows: the text after a leading reasoning block, if that is closed."""
        if not self.text.lstrip().startswith("<think>"):
            return self.text
        _, closed, text = self.text.partition("</think>")
        return text.lstrip() if closed else None


class Target(ABC):
    """The chat model or bot under test."""

    batch_size: int = 1
    """How many requests it answers at once for little more than the price of one."""

    @property
    @abstractmethod
    def identity(self) -> Mapping[str, str]:
        """All that decides the replies, besides the requests. It is stored with each run."""

    @abstractmethod
    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        """One reply per request, in order. A request that fails gets a reply that says so."""

    def close(self) -> None:  # noqa: B027 - most targets hold nothing
        """Let go of files and memory."""
