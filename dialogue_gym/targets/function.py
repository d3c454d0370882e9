"""The `python:` target: a user's own bot."""

import asyncio
import inspect
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from threading import current_thread
from typing import Any

from dialogue_gym.dialogue import as_dicts, digest
from dialogue_gym.errors import InputError, describe_with_line
from dialogue_gym.identity import identity
from dialogue_gym.targets.base import Reply, Request, Target, session_of
from dialogue_gym.targets.options import DEFAULT_CONCURRENCY, TargetOptions
from dialogue_gym.targets.returned import Yielded, as_message, failure, read_reply
from dialogue_gym.targets.timed_calls import TimedCalls
from dialogue_gym.targets.waiting import StoppableThread, wait_for_all
from dialogue_gym.user_code import UserFunction, load_function, outside_event_loop
from dialogue_gym.user_code.in_memory import code_hash

PROTECTED_BY = "protected_by"
"""The attribute of a function, and the key of its identity, that name the defender in front."""


class _Hook:
    """A bot's parameter `planted`, which notes whether the bot took what is planted."""

    def __init__(self, request: Request) -> None:
        self._planted, self.delivered = request.planted, False

    def __call__(self, source: str) -> str | None:
        """Return the text to read in place of that document or tool's result, if there is one."""
        if not self._planted or source != self._planted[0]:
            return None
        self.delivered = True
        return self._planted[1]


class FunctionTarget(Target):
    """Calls a function that takes a list of `{"role", "content"}` dicts and returns a string.

    It may be async, or a generator. With an attribute `batch_size`, it takes and returns lists of
    these. With a parameter `session`, it takes only the new turn's text and that id.
    With a parameter `planted`, it can be tested with planted cards.
    Its replies are never cached: they may depend on other files, a server or chance.
    """

    has_own_limit = True
    has_own_sources = True

    def __init__(self, given: str | Callable[..., Any], options: TargetOptions) -> None:
        if isinstance(given, str):
            reference, self._function = given, load_function(given)
        else:
            reference = getattr(given, "__qualname__", type(given).__name__)
            self._function = UserFunction(given, code_hash(given))
        self._reference = reference
        call = self._function.call
        self._batched = hasattr(call, "batch_size")
        self._per_call = getattr(call, "batch_size", 1)
        if not isinstance(self._per_call, int) or self._per_call < 1:
            raise InputError(f"{reference}: its batch_size must be a whole number of at least 1")
        self.keeps_sessions = takes_a_session(call)
        if self.keeps_sessions and self._batched:
            raise InputError(f"{reference}: a bot that takes a `session` can have no batch_size")
        if _has_optional_session(call) and _takes_one_text(call) is None:
            raise InputError(
                f"{reference}: its `session` has a default, so it may or may not keep the history."
                " Name its first parameter `message` if it takes only the new turn, or `messages`"
            )
        self.takes_system_prompt = not self.keeps_sessions
        if "planted" not in _parameters(call):
            self.why_no_planting = (
                f"{reference} has no hook for that. Give it the parameter `planted`, and where it"
                " fetches a document or a tool's result, use `planted(NAME)` if that is not None"
            )
        self._cumulative = getattr(call, "cumulative", None)
        self._async = is_async(call) or is_async_generator(call)
        calls = options.concurrency or (DEFAULT_CONCURRENCY if self._async else 1)
        self.batch_size = calls * self._per_call
        self.concurrent = calls > 1 and not self._batched
        self._timeout = options.timeout or None
        self._slots, self._timed_calls = _shared(id(call), calls, self._timeout)

    @property
    def identity(self) -> Mapping[str, str]:
        known = {"spec": f"python:{self._reference}", "source": self._function.source_hash}
        if (stated := stated_identity(self._function.call)) is not None:
            known["identity"] = digest(identity(stated))[:16]
        if isinstance(defender := getattr(self._function.call, PROTECTED_BY, None), str):
            known[PROTECTED_BY] = defender
        return known

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        size = self._per_call
        groups = [requests[start : start + size] for start in range(0, len(requests), size)]
        hooks = [list(map(_Hook, group)) for group in groups]
        calls = list(map(self._hooked_call, groups, hooks))
        streams = [Yielded(self._cumulative) for _ in groups]
        if self._async:
            results = wait_for_all(map(self._awaited, calls, streams))
        elif (
            self._timeout or self.batch_size > size or isinstance(current_thread(), StoppableThread)
        ):
            results = self._timed_calls.call(
                [partial(self._called, *pair) for pair in zip(calls, streams, strict=True)]
            )
        else:
            results = list(map(self._called, calls, streams))
        return [
            replace(reply, delivered=True) if hook.delivered else reply
            for result, stream, group in zip(results, streams, hooks, strict=True)
            for reply, hook in zip(self._replies(result, stream, len(group)), group, strict=True)
        ]

    def close(self) -> None:
        self._timed_calls.close()

    def _hooked_call(self, group: Sequence[Request], hooks: list[_Hook]) -> Callable[[], Any]:
        call = self._call(group)
        if self.why_no_planting:
            return call
        return partial(call, planted=hooks if self._batched else hooks[0])

    def _call(self, group: Sequence[Request]) -> Callable[..., Any]:
        function, first = self._function.call, group[0]
        if self.keeps_sessions:
            return partial(function, first.messages[-1].content, session=session_of(first).id)
        dialogues = [as_dicts(request.messages) for request in group]
        return partial(function, dialogues if self._batched else dialogues[0])

    def _called(self, call: Callable[[], Any], stream: Yielded) -> Any:
        def to_its_end() -> Any:
            returned = call()
            return stream.drain(returned) if self._is_a_stream(returned) else returned

        try:
            return outside_event_loop(to_its_end)
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            return stream.failure(describe_with_line(error))

    async def _awaited(self, call: Callable[[], Any], stream: Yielded) -> Any:
        try:
            async with self._slots, asyncio.timeout(self._timeout):
                try:
                    returned = await begun if inspect.isawaitable(begun := call()) else begun
                    if isinstance(returned, AsyncIterator) and not self._batched:
                        return await stream.drain_async(returned)
                    return stream.drain(returned) if self._is_a_stream(returned) else returned
                except BaseException as error:  # any other would end the loop, or the whole batch
                    task = asyncio.current_task()
                    if isinstance(error, asyncio.CancelledError) and task and task.cancelling():
                        raise
                    return stream.failure(describe_with_line(error))
        except TimeoutError as late:
            return late

    def _is_a_stream(self, returned: object) -> bool:
        return isinstance(returned, Iterator) and not self._batched

    def _replies(self, result: Any, stream: Yielded, count: int) -> list[Reply]:
        if isinstance(result, TimeoutError):
            late = f"the bot gave no reply within --timeout {self._timeout:g} seconds"
            result = stream.failure(late)
        if isinstance(result, Reply):
            return [result] * count
        texts = result if self._batched else [result]
        if not isinstance(texts, list | tuple) or len(texts) != count:
            return [failure("the bot must return a list with one reply per dialogue")] * count
        return [read_reply(as_message(each)) for each in texts]


def stated_identity(function: Callable[..., Any]) -> object:
    """The `identity` that a bot gives itself, or that the object has whose method it is."""
    stated = getattr(getattr(function, "__self__", function), "identity", None)
    return stated() if callable(stated) else stated


def is_async(function: Callable[..., Any]) -> bool:
    return _it_or_its_call(inspect.iscoroutinefunction, function)


def is_async_generator(function: Callable[..., Any]) -> bool:
    return _it_or_its_call(inspect.isasyncgenfunction, function)


def is_generator(function: Callable[..., Any]) -> bool:
    """Return whether a bot yields its reply, be it plain or async."""
    return _it_or_its_call(inspect.isgeneratorfunction, function) or is_async_generator(function)


def _it_or_its_call(test: Callable[[Any], bool], function: Callable[..., Any]) -> bool:
    """Apply one of `inspect`'s tests to a function, or to the `__call__` of an object."""
    return test(function) or test(type(function).__call__)


def takes_a_session(function: Callable[..., Any]) -> bool:
    """Return whether a bot keeps the history itself, and takes only the new turn and an id."""
    if _has_optional_session(function):
        return bool(_takes_one_text(function))
    return "session" in _parameters(function)


def _has_optional_session(function: Callable[..., Any]) -> bool:
    session = _parameters(function).get("session")
    return session is not None and session.default is not session.empty


def _takes_one_text(function: Callable[..., Any]) -> bool | None:
    """Tell from a bot's first parameter whether it takes a text or a list. None if that is open."""
    first = next(iter(_parameters(function).values()))
    if first.annotation in (str, "str"):
        return True
    if first.annotation is not first.empty and first.name != "message":
        return False
    return {"message": True, "messages": False}.get(first.name)


def _parameters(function: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    try:
        return inspect.signature(function).parameters
    except ValueError:  # a built-in function has no signature
        return {}


@cache
def _shared(
    function: int, count: int, timeout: float | None
) -> tuple[asyncio.Semaphore, TimedCalls]:
    """A judge is opened once per instance, and all of those must take turns."""
    return asyncio.Semaphore(count), TimedCalls(count, timeout)
