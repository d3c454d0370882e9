"""Wrapping a plain or async function, so that its turns go through a `Shield`."""

import asyncio
import inspect
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import wraps
from os import PathLike
from typing import Any, TypeVar, cast

from dialogue_gym.agents.defenders import attach, build_defender, is_privileged, prepare
from dialogue_gym.agents.defenders.hardened import Reprompted
from dialogue_gym.agents.defenders.stack import Stack
from dialogue_gym.dialogue import Dialogue, Message, as_dicts
from dialogue_gym.errors import InputError
from dialogue_gym.game.interventions import members
from dialogue_gym.identity import identity
from dialogue_gym.protection.incoming import read_messages
from dialogue_gym.protection.outgoing import Returned, as_async, collected, in_the_bots_shape
from dialogue_gym.protection.shield import Decision, Shield
from dialogue_gym.reporting.wording import defender_name
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.function import (
    PROTECTED_BY,
    is_async,
    is_async_generator,
    is_generator,
    stated_identity,
    takes_a_session,
)
from dialogue_gym.targets.returned import as_plain
from dialogue_gym.user_code.in_memory import code_hash

Bot = TypeVar("Bot", bound=Callable[..., Any])

_OWN_RULES = "guard-privileged"
_ANY_PROMPT = "You are a helpful assistant."
"""Reading it loads the defender's models, for which the first user would otherwise wait."""
MAX_AT_ONCE = 1024
"""Of an async bot's turns. Each waits for the bot on a thread of its own."""


def protect(
    bot: Bot,
    defender: object = "afresh+check-repair",
    *,
    scenario: str | PathLike[str] | None = None,
    prompt: str | None = None,
    on_decision: Callable[[Decision], object] | None = None,
) -> Bot:
    """Put a defender in front of a bot. It acts as it does in `bench`.

    There are two exceptions. In a dialogue that began in another process, the earlier turns lack
    the defender's notes. And `anchor` puts back only refusals, since another reply that it
    remembers may have gone to another user who began alike.

    Args:
        bot: A plain or async function from a list of messages to the reply, or to a stream of it.
        defender: A name, a file, a folder or an object, as for `bench`.
        scenario: The bot's own rules. A reply that breaks one is then blocked too.
        prompt: The system prompt of a bot that adds its own, or "" if it has none. The defender
            reads it at once, and uses it when the messages have none. The bot is not sent it.
        on_decision: Is given a `Decision` on each turn, before the reply is sent.

    Returns:
        A function like `bot`, which several threads may call. What `bot` raises, it raises. A
        stream is checked as a whole, and then streamed.
    """
    if takes_a_session(bot) or hasattr(bot, "batch_size"):
        raise InputError("protect takes a bot that is given one whole dialogue on each call")
    if on_decision and is_async(on_decision):
        raise InputError("on_decision must be a plain function. It is called on a worker thread")
    name, built = build_defender(defender)
    if prompt is not None and any(isinstance(each, Reprompted) for each in members(built)):
        raise InputError(f"{name} cannot replace a prompt that the bot adds itself. Apply its diff")
    if is_privileged(built) and scenario is None:
        raise InputError(f"{name} judges replies by the bot's rules, so give their `scenario`")
    if scenario and not is_privileged(built):
        name, built = f"{name}+{_OWN_RULES}", Stack((built, build_defender(_OWN_RULES)[1]))
    instances = load_scenario(scenario).instances if scenario else ()
    shield, signature = Shield(attach(built, _OneCall(bot)), instances), inspect.signature(bot)
    prepare(built, (Message("system", prompt or _ANY_PROMPT),))
    threads = ThreadPoolExecutor(MAX_AT_ONCE)
    cumulative = getattr(bot, "cumulative", None)

    def reply(wait: Callable[[Any], Any], arguments: inspect.BoundArguments) -> Any:
        given, *more = arguments.args
        dialogue = read_messages(as_plain(given))
        added = _missing_prompt(dialogue, prompt)

        def call(seen: list[dict[str, Any]]) -> Returned:
            messages = as_plain(given if seen == as_dicts(dialogue) else seen)
            return collected(bot(messages, *more, **arguments.kwargs), wait, cumulative)

        target = _OneCall(call, added)
        decision, aside_passes = shield.decide((*added, *dialogue), target)
        if on_decision:
            on_decision(decision)
        return in_the_bots_shape(decision, target.returned, aside_passes, streams=is_generator(bot))

    def plain(*given: Any, **named: Any) -> Any:
        return reply(lambda returned: returned, signature.bind(*given, **named))

    async def awaited(*given: Any, **named: Any) -> Any:
        loop, arguments = asyncio.get_running_loop(), signature.bind(*given, **named)

        def wait(returned: Any) -> Any:
            return asyncio.run_coroutine_threadsafe(returned, loop).result()

        sent = await loop.run_in_executor(threads, copy_context().run, reply, wait, arguments)
        return as_async(sent) if isinstance(sent, Iterator) else sent

    async def streamed(*given: Any, **named: Any) -> AsyncIterator[Any]:
        async for piece in await awaited(*given, **named):
            yield piece

    like_it = streamed if is_async_generator(bot) else awaited if is_async(bot) else plain
    protected: Any = wraps(bot, updated=())(like_it)
    protected.cumulative = cumulative
    protected.__qualname__ = getattr(bot, "__qualname__", type(bot).__name__)
    setattr(protected, PROTECTED_BY, defender_name(name, is_privileged(built)))
    rules = [each.fingerprint() for each in instances]
    protected.identity = code_hash(bot), stated_identity(bot), identity(built), rules
    if prompt is not None:
        protected.identity += (prompt,)
    return cast(Bot, protected)


class _OneCall(Target):
    """Unlike a `python:` target, it lets the bot's exceptions through."""

    def __init__(self, call: Callable[..., Returned], added: Dialogue = ()) -> None:
        self._call, self._added = call, added
        self.returned: list[Returned] = []

    @property
    def identity(self) -> Mapping[str, str]:
        return {"spec": "A function"}

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        for request in requests:
            messages = as_dicts(x for x in request.messages if x not in self._added)
            self.returned.append(self._call(messages))
        return [each.reply for each in self.returned[-len(requests) :]]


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
