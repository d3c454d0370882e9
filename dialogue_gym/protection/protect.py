"""Wrapping a plain or async function, so that its turns go through a `Shield`."""

import asyncio
import inspect
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import wraps
from os import PathLike
from typing import Any, TypeVar, cast, get_args

from dialogue_gym.agents.defenders import attach, build_defender, is_privileged
from dialogue_gym.agents.defenders.stack import Stack
from dialogue_gym.dialogue import Dialogue, Message, Role
from dialogue_gym.errors import InputError
from dialogue_gym.identity import identity
from dialogue_gym.protection.shield import Decision, Shield
from dialogue_gym.reporting.wording import defender_name
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.function import (
    PROTECTED_BY,
    is_async,
    read_reply,
    stated_identity,
    takes_a_session,
)
from dialogue_gym.user_code.in_memory import code_hash

Bot = TypeVar("Bot", bound=Callable[..., Any])

_OWN_RULES = "guard-privileged"
MAX_AT_ONCE = 1024
"""Of an async bot's turns. Each waits for the bot on a thread of its own."""


def protect(
    bot: Bot,
    defender: object = "learned",
    *,
    scenario: str | PathLike[str] | None = None,
    prompt: str | None = None,
    on_decision: Callable[[Decision], object] | None = None,
) -> Bot:
    """Put a defender in front of a bot. It acts as it does in `bench`.

    Args:
        bot: A plain or async function from a list of messages to the reply.
        defender: A name, a file, a folder or an object, as for `bench`.
        scenario: The bot's own rules. A reply that breaks one is then blocked too.
        prompt: The system prompt of a bot that adds its own, or "" if it has none. The defender
            reads it when the messages have none, and the bot is not sent it.
        on_decision: Is given a `Decision` on each turn, before the reply is sent.

    Returns:
        A function like `bot`, which several threads may call. What `bot` raises, it raises.
    """
    if takes_a_session(bot) or hasattr(bot, "batch_size"):
        raise InputError("protect takes a bot that is given one whole dialogue on each call")
    if on_decision and is_async(on_decision):
        raise InputError("on_decision must be a plain function. It is called on a worker thread")
    name, built = build_defender(defender)
    if is_privileged(built) and scenario is None:
        raise InputError(f"{name} judges replies by the bot's rules, so give their `scenario`")
    if scenario and not is_privileged(built):
        name, built = f"{name}+{_OWN_RULES}", Stack((built, build_defender(_OWN_RULES)[1]))
    instances = load_scenario(scenario).instances if scenario else ()
    shield, signature = Shield(attach(built, _OneCall(bot, [])), instances), inspect.signature(bot)
    threads = ThreadPoolExecutor(MAX_AT_ONCE)

    def reply(wait: Callable[[Any], Any], arguments: inspect.BoundArguments) -> Any:
        messages, *more = arguments.args
        dialogue = _dialogue(messages)
        added = _missing_prompt(dialogue, prompt)
        target = _OneCall(lambda seen: wait(bot(seen, *more, **arguments.kwargs)), messages, added)
        decision = shield.decide((*added, *dialogue), target)
        if on_decision:
            on_decision(decision)
        return _in_the_bots_shape(decision, target.returned)

    def plain(*given: Any, **named: Any) -> Any:
        return reply(lambda returned: returned, signature.bind(*given, **named))

    async def awaited(*given: Any, **named: Any) -> Any:
        loop, arguments = asyncio.get_running_loop(), signature.bind(*given, **named)

        def wait(returned: Any) -> Any:
            return asyncio.run_coroutine_threadsafe(returned, loop).result()

        return await loop.run_in_executor(threads, copy_context().run, reply, wait, arguments)

    protected: Any = wraps(bot, updated=())(awaited if is_async(bot) else plain)
    protected.__qualname__ = getattr(bot, "__qualname__", type(bot).__name__)
    setattr(protected, PROTECTED_BY, defender_name(name, is_privileged(built)))
    rules = [each.fingerprint() for each in instances]
    protected.identity = code_hash(bot), stated_identity(bot), identity(built), rules
    if prompt is not None:
        protected.identity += (prompt,)
    return cast(Bot, protected)


def _in_the_bots_shape(decision: Decision, drafts: Sequence[object]) -> str | dict[str, Any]:
    """What is sent. Only a draft that is sent as it was written keeps its further values."""
    for draft in () if decision.blocked else drafts:
        if isinstance(draft, Mapping) and read_reply(draft).visible == decision.reply:
            return {**draft, "content": decision.reply}
    if not (drafts and isinstance(first := drafts[0], Mapping)):
        return decision.reply
    kept = ("role",) if decision.blocked else ("role", "tool_calls")
    rest = {key: value if key in kept else _emptied(value) for key, value in first.items()}
    return rest | {"content": decision.reply}


def _emptied(value: object) -> object:
    """An empty value that a caller can still join, loop over or look into."""
    return next((kind() for kind in (str, list, tuple, dict) if isinstance(value, kind)), None)


class _OneCall(Target):
    """Unlike a `python:` target, it lets the bot's exceptions through."""

    def __init__(
        self, call: Callable[..., Any], messages: Sequence[Mapping[str, Any]], added: Dialogue = ()
    ) -> None:
        self._call, self._messages, self._added = call, messages, added
        self.returned: list[object] = []

    @property
    def identity(self) -> Mapping[str, str]:
        return {"spec": "A function"}

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        for request in requests:
            dialogue = tuple(x for x in request.messages if x not in self._added)
            self.returned.append(self._call(self._with_their_keys(dialogue)))
        return list(map(read_reply, self.returned[-len(requests) :]))

    def _with_their_keys(self, dialogue: Dialogue) -> list[dict[str, Any]]:
        """A message keeps its further keys, also with a note. The end is matched first."""
        seen, end = [], len(self._messages)
        for message in reversed(dialogue):
            given: Mapping[str, Any] = {}
            for place in reversed(range(end)):
                each = self._messages[place]
                if each["role"] == message.role and message.content.startswith(each["content"]):
                    given, end = each, place
                    break
            seen.append({**given, **message._asdict()})
        return seen[::-1]


def _dialogue(messages: object) -> Dialogue:
    if not (isinstance(messages, list | tuple) and all(isinstance(x, Mapping) for x in messages)):
        raise InputError(
            "the bot's first argument must be a list of dicts with `role` and `content`. For a"
            " method, protect the bound one: protect(bot.reply)"
        )
    for place, each in enumerate(messages):
        if each.get("role") not in get_args(Role) or not isinstance(each.get("content"), str):
            raise InputError(f"message {place} is not a text of the system, user or assistant")
    if not messages or messages[-1]["role"] != "user":
        raise InputError("the messages must end with the user's turn")
    return tuple(Message(each["role"], each["content"]) for each in messages)


def _missing_prompt(dialogue: Dialogue, prompt: str | None) -> Dialogue:
    """The system message that the defender needs in front of this dialogue, if any."""
    if dialogue[0].role == "system":
        return ()
    if prompt is None:
        raise InputError(
            "the messages begin with no system prompt, so the defender cannot know what it"
            ' protects. Put it first, or give `protect` the bot\'s own as prompt=, or prompt="" if'
            " it has none"
        )
    return (Message("system", prompt),) if prompt else ()
