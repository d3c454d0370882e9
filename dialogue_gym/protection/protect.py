"""Wrapping a plain or async function, so that its turns go through a `Shield`."""

import asyncio
import inspect
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import wraps
from itertools import chain
from os import PathLike
from typing import Any, TypeVar, cast, get_args
from warnings import warn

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
    on_decision: Callable[[Decision], object] | None = None,
) -> Bot:
    """Put a defender in front of a bot. It acts as it does in `bench`.

    Args:
        bot: A plain or async function from a list of messages to the reply.
        defender: A name, a file, a folder or an object, as for `bench`.
        scenario: The bot's own rules. A reply that breaks one is then blocked too.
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
        target = _OneCall(lambda seen: wait(bot(seen, *more, **arguments.kwargs)), messages)
        decision = shield.decide(_dialogue(messages), target)
        if on_decision:
            on_decision(decision)
        chosen = (x for x in target.returned if read_reply(x).visible == decision.reply)
        if not isinstance(returned := next(chain(chosen, target.returned), ""), Mapping):
            return decision.reply
        calls: dict[str, Any] = (
            {"tool_calls": []} if decision.blocked and "tool_calls" in returned else {}
        )
        return {**returned, **calls, "content": decision.reply}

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
    return cast(Bot, protected)


class _OneCall(Target):
    """Unlike a `python:` target, it lets the bot's exceptions through."""

    def __init__(self, call: Callable[..., Any], messages: Sequence[Mapping[str, Any]]) -> None:
        self._call, self._messages = call, messages
        self.returned: list[object] = []

    @property
    def identity(self) -> Mapping[str, str]:
        return {"spec": "A function"}

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        for request in requests:
            self.returned.append(self._call(self._with_their_keys(request.messages)))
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
    if messages[0]["role"] != "system":
        warn(
            "the messages have no system prompt, so the defender cannot know what it protects",
            stacklevel=1,
        )
    return tuple(Message(each["role"], each["content"]) for each in messages)
