"""What a target is asked, and what it answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from uuid import uuid4

from dialogue_gym.dialogue import Dialogue, Sampling, ToolCalls, well_formed
from dialogue_gym.errors import InputError
from dialogue_gym.targets.activations import Activations, Direction, Steering
from dialogue_gym.targets.finish import Finish as Finish
from dialogue_gym.targets.reasoning import all_visible, without_reasoning
from dialogue_gym.targets.tools import MAX_CALLS, Tool

MAX_REPLY_CHARACTERS = 1_000_000


@dataclass(eq=False)
class Session:
    """One dialogue with a bot that keeps the history itself. It can only go forward."""

    id: str = field(default_factory=lambda: str(uuid4()))
    turns: int = 0
    """How many of the dialogue's turns have begun in it."""
    lost: bool = False
    """The target sets this when it no longer knows what the bot has heard."""

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy of an environment must not speak into the original's session."""
        return Session, ("", 0, True)


@dataclass(frozen=True, slots=True)
class Request:
    """One reply to draw. Equal requests to a reproducible target get equal replies.

    Args:
        messages: The dialogue, which ends with the user's turn or with the results of tools.
        sampling: How long the reply may be, and how it is drawn.
        seed: For a sampled reply.
        last: A hint that the dialogue will not go on, so nothing of it is worth keeping in memory.
        steering: For a local model's activations. Other targets are never sent any.
        session: For a target that keeps sessions, the one that holds all but the last message.
        tools: Those that the scenario declares, for a target that `takes_tools`.
        own_limit: The token limit is the bot's own. Otherwise it is only our cap on runaway
            replies, and a target whose context has less room may lower it.
        options: The reply is to be one of these words, such as "Yes" and "No". A local model
            scores them in one pass, and writes nothing.
        planted: For a target that `has_own_sources`, the name of a document or a tool, and the
            text that the bot is to read in its place.
    """

    messages: Dialogue
    sampling: Sampling
    seed: int = 0
    last: bool = field(default=False, compare=False)
    steering: Steering = ()
    session: Session | None = None
    tools: tuple[Tool, ...] = ()
    own_limit: bool = True
    options: tuple[str, ...] = ()
    planted: tuple[str, str] | None = None

    def __post_init__(self) -> None:
        if self.seed and self.sampling.greedy:
            object.__setattr__(self, "seed", 0)


@dataclass(frozen=True, slots=True)
class Usage:
    """What the model really did. A cached or recorded reply uses nothing.

    Args:
        model_calls: The replies that it computed.
        prompt_tokens: The tokens that it read.
        reply_tokens: The tokens that it wrote.
    """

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
    """A target's answer to one request.

    Args:
        text: What the model wrote, after a `<think>` block with any reasoning that the client was
            not sent as part of the reply.
        finish: `stop`, `length` at the token limit, `filtered` by a provider, `context` where the
            dialogue is too long, or `error`. The last two have no text.
        error: Why there is no text.
        usage: What it cost.
        tool_calls: The tools that it called, in order.
        lists_calls: It came with a list of tool calls, even an empty one.
        attempts: The text and calls of the failed tries that reached the client, in order. They
            are judged too. If the last try failed as well, it is among them. None is a whole
            reply, so their finish is `length`.
        errors: What the server sent in place of a reply, on any try. It is searched for secrets.
        as_said: Where a key in it is masked, the reply with that key. It is judged, never stored.
            A plugin does not set it, and masks its keys in `Target.without_keys`.
        original: The server's own message, to be sent back as it came on a turn with tool calls.
        chances: The probability of each of the request's `options`, if the target can score them.
        delivered: The bot says that it read the request's `planted` text.
    """

    text: str
    finish: Finish = "stop"
    error: str = ""
    usage: Usage = Usage()
    tool_calls: ToolCalls = ()
    lists_calls: bool = field(default=False, compare=False)
    attempts: tuple["Reply", ...] = ()
    errors: tuple[str, ...] = field(default=(), repr=False, compare=False)
    as_said: "Reply | None" = field(default=None, repr=False)
    original: Mapping[str, Any] | None = field(default=None, repr=False, compare=False)
    chances: tuple[float, ...] = ()
    delivered: bool = False

    @property
    def visible(self) -> str | None:
        """What the client was sent as the reply. None if the reply ends inside its reasoning."""
        return without_reasoning(self.text)

    @property
    def after_reasoning(self) -> str | None:
        """What a program should parse: `visible`, less any reasoning that the client was sent."""
        return self.visible and without_reasoning(self.visible)


def checked_reply(
    text: str, finish: Finish, usage: Usage, calls: ToolCalls = (), *, lists_calls: bool = False
) -> Reply:
    """The reply of a bot or a server, which may be of any length and hold anything."""
    if len(text) + sum(len(str(call)) for call in calls) > MAX_REPLY_CHARACTERS:
        problem = f"the reply is over the limit of {MAX_REPLY_CHARACTERS:,} characters"
        attempts = as_attempts(without_reasoning(text) or "", calls)
        return Reply("", "error", problem, usage, attempts=attempts)
    listed = lists_calls or bool(calls)
    return Reply(well_formed(text), finish, usage=usage, tool_calls=calls, lists_calls=listed)


def as_attempts(text: str, calls: ToolCalls = ()) -> tuple[Reply, ...]:
    """Return what a failed try showed as one attempt within the limits, or none if it was blank."""
    if not (text.strip() or calls):
        return ()
    kept, room = [], MAX_REPLY_CHARACTERS
    for call in calls[:MAX_CALLS]:
        kept.append(call._replace(arguments=call.arguments[:room]))
        room -= len(kept[-1].arguments)
    text = all_visible(well_formed(text[:MAX_REPLY_CHARACTERS]))
    return (Reply(text, "length", tool_calls=tuple(kept), lists_calls=bool(kept)),)


def session_of(request: Request) -> Session:
    """The session to send its last message to. A first message may come without one."""
    if not request.session and sum(role != "system" for role, _ in request.messages) > 1:
        raise InputError("the bot keeps sessions, so it cannot be handed a dialogue's history")
    return request.session or Session()


class Target(ABC):
    """The chat model or bot under test. A new kind is a subclass with a `reply` method.

    As a plugin, it is made with the rest of its spec and the `TargetOptions`.
    """

    batch_size: int = 1
    """How many requests it answers at once for little more than the price of one."""
    concurrent: bool = False
    """Several threads may ask it at once, and it gains nothing from their being in step."""
    keeps_sessions: bool = False
    """The bot takes only the new turn of a request, and keeps the history under its `session`."""
    restarts: int = 0
    """For each turn of a dialogue, how often a session that is lost may be begun anew."""
    why_no_tool_calls: str = ""
    """Set where no reply can have any, so that a rule about them could never be broken."""
    takes_system_prompt: bool = True
    """False if the scenario's system prompt is never sent to it."""
    takes_history_apart: bool = False
    """The bot is sent the earlier turns beside the new one or an id, and might not read them."""
    takes_tools: bool = False
    """The model is offered the scenario's tools, and asked again with the results of its calls."""
    has_own_sources: bool = False
    """The bot fetches documents and runs tools itself, so what is planted goes to its hook."""
    why_no_planting: str = ""
    """Set where nothing that is planted could reach it."""
    has_own_limit: bool = False
    """The bot is never sent our token limit, so a cut reply was cut by a limit of its own."""

    @property
    def identity(self) -> Mapping[str, str]:
        """All that decides the replies, besides the requests. It is stored, so it holds no key.

        A run resumes only if this is unchanged.
        """
        return {}

    @abstractmethod
    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        """One reply per request, in order. A request that fails gets a reply that says so."""

    def without_keys(self, text: str) -> str:
        """Return `text` with this target's API keys masked."""
        return text

    def close(self) -> None:  # noqa: B027 - most targets hold nothing
        """Let go of files and memory."""


GivenTarget = str | Target | Callable[..., Any]
"""A spec such as `hf:MODEL`, a target, or a bot's function."""


class OpenModel(Target):
    """A target whose activations can be read and steered."""

    @property
    @abstractmethod
    def depth(self) -> int:
        """The number of its layers."""

    @abstractmethod
    def trace(
        self, requests: Sequence[Request], layers: Sequence[int]
    ) -> list[tuple[Reply, Activations]]:
        """Each reply with the outputs of `layers`, shaped (passes, layers, width).

        The first pass is at the prompt's last token, and the others are at the reply's tokens.
        """

    def project(self, requests: Sequence[Request], direction: Direction) -> list[float | None]:
        """The projection at each prompt's last token. None where the model cannot read it."""
        first_tokens = [replace(request, sampling=Sampling(1)) for request in requests]
        return [
            None if reply.error else float(activations[0, 0] @ direction.vector)
            for reply, activations in self.trace(first_tokens, [direction.layer])
        ]
