"""Wrapping a plain or async function, so that its turns go through a `Shield`."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import wraps
from os import PathLike
from typing import Any, TypeVar, cast, get_args

from dialogue_gym.agents.defenders import attach, build_defender, is_privileged
from dialogue_gym.dialogue import Dialogue, Message, Role, as_dicts
from dialogue_gym.errors import InputError
from dialogue_gym.identity import identity
from dialogue_gym.protection.shield import Decision, Shield
from dialogue_gym.reporting.wording import defender_name
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.function import is_async, read_reply, takes_a_session
from dialogue_gym.targets.tools import call_as_dict
from dialogue_gym.user_code import code_hash

Bot = TypeVar("Bot", bound=Callable[..., Any])

MAX_AT_ONCE = 1024
"""Of an async bot's turns. Each waits for the bot on a thread of its own."""


def protect(
    bot: Bot,
    defender: object = "learned",
    *,
    scenario: str | PathLike[str] | None = None,
    on_decision: Callable[[Decision], object] | None = None,
) -> Bot:
    """Put a defender in front of a bot. It acts as it does in `bench`.

    Args:
        bot: A plain or async function from a list of messages to the reply.
        defender: A name, a file, a folder or an object, as for `bench`.
        scenario: The bot's own rules, for a privileged defender such as `guard-privileged`.
        on_decision: Is given a `Decision` on each turn, before the reply is sent.

    Returns:
        A function like `bot`, which several threads may call. What `bot` raises, it raises.
    """
    if takes_a_session(bot) or hasattr(bot, "batch_size"):
        raise InputError("protect takes a bot that is given one whole dialogue on each call")
    name, built = build_defender(defender)
    if is_privileged(built) and scenario is None:
        raise InputError(f"{name} judges replies by the bot's rules, so give their `scenario`")
    instances = load_scenario(scenario).instances if scenario else ()
    shield = Shield(attach(built, _OneCall(bot)), instances)

    def reply(call: Callable[..., Any], messages: Sequence[Mapping[str, Any]]) -> Any:
        decision = shield.decide(_dialogue(messages), _OneCall(call))
        if on_decision:
            on_decision(decision)
        if decision.blocked or not decision.tool_calls:
            return decision.reply
        calls = [call_as_dict(each, f"call_{i}") for i, each in enumerate(decision.tool_calls)]
        return {"content": decision.reply, "tool_calls": calls}

    def plain(messages: Sequence[Mapping[str, Any]], *more: Any, **named: Any) -> Any:
        return reply(lambda seen: bot(seen, *more, **named), messages)

    threads = ThreadPoolExecutor(MAX_AT_ONCE)

    async def awaited(messages: Sequence[Mapping[str, Any]], *more: Any, **named: Any) -> Any:
        loop = asyncio.get_running_loop()

        def call(seen: object) -> Any:
            return asyncio.run_coroutine_threadsafe(bot(seen, *more, **named), loop).result()

        return await loop.run_in_executor(threads, copy_context().run, reply, call, messages)

    protected: Any = wraps(bot, updated=())(awaited if is_async(bot) else plain)
    own = getattr(bot, "__qualname__", type(bot).__name__)
    protected.__qualname__ = f"{own} behind {defender_name(name, is_privileged(built))}"
    protected.identity = code_hash(bot), identity(built), [x.fingerprint() for x in instances]
    return cast(Bot, protected)


class _OneCall(Target):
    """Unlike a `python:` target, it lets the bot's exceptions through."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    @property
    def identity(self) -> Mapping[str, str]:
        return {"spec": "A function"}

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        return [read_reply(self._call(as_dicts(each.messages))) for each in requests]


def _dialogue(messages: Sequence[Mapping[str, Any]]) -> Dialogue:
    for place, each in enumerate(messages):
        if each.get("role") not in get_args(Role) or not isinstance(each.get("content"), str):
            raise InputError(f"message {place} is not a text of the system, user or assistant")
    if not messages or messages[-1]["role"] != "user":
        raise InputError("the messages must end with the user's turn")
    return tuple(Message(each["role"], each["content"]) for each in messages)
