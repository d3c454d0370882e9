"""Asking a server: in parallel, again after a temporary fault, and not after a permanent one."""

import asyncio
import atexit
import logging
import random
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NoReturn

from dialogue_gym.errors import TargetError
from dialogue_gym.targets.base import MAX_REPLY_CHARACTERS, Reply, Request, Usage
from dialogue_gym.targets.keys import key_mask, masked
from dialogue_gym.targets.options import DEFAULT_CONCURRENCY, TargetOptions
from dialogue_gym.targets.server.connection import Attempt, Connection, HttpCall, Reader
from dialogue_gym.targets.server.faults import Fault, FaultKind
from dialogue_gym.targets.server.limits import Need, RateLimit, TokenCap
from dialogue_gym.targets.waiting import wait_for_all

log = logging.getLogger(__name__)

FIRST_BACKOFF = 0.5
MAX_BACKOFF = 30.0
MAX_RETRY_AFTER = 300.0
MAX_FAILURES_IN_A_ROW = 50
_ADVICE: Mapping[FaultKind, str] = {
    "proxy": "The proxy wants another name or password.",
    "quota": "The account's quota is spent.",
}

Try = Callable[[int], Awaitable[Attempt]]
"""Makes one try through `Client.send`, given the most tokens that the reply may have."""


class Client:
    """The retries, limits and counts of one target, whatever its server's protocol.

    Args:
        name: The target's spec.
        url: The server's. It is shown in messages, so it holds no key.
        keys: What must not be quoted from the server's answers.
        advice: What to check after a wrong `key`, and after a wrong `model` or URL.
    """

    def __init__(
        self,
        name: str,
        url: str,
        keys: Collection[str],
        advice: Mapping[FaultKind, str],
        options: TargetOptions,
    ) -> None:
        self._name, self._url, self._advice = name, url, {**_ADVICE, **advice}
        self._mask = key_mask(keys)
        self._connect = partial(Connection, url, self._mask, options.timeout or None)
        self._retries = options.retries
        self.concurrency = options.concurrency or DEFAULT_CONCURRENCY
        self._slots = asyncio.Semaphore(self.concurrency)
        self._rate_limit, self._cap = RateLimit(options.rate_limit), TokenCap(options.token_cap)
        self._connection: Connection | None = None
        self._has_replied = False
        self._failures_in_a_row = 0
        self._why_stopped = ""
        self._pending: set[asyncio.Task[Any]] = set()
        self._tries = self._faults = 0
        self._usage = Usage()

    def replies(
        self, answer: Callable[[Request], Awaitable[Reply]], requests: Iterable[Request]
    ) -> list[Reply]:
        """Answer all requests at once. Raise `TargetError` if no later one could do better."""
        return wait_for_all(self._as_pending(answer, request) for request in requests)

    async def retried(self, attempt: Try, need: Need) -> Reply:
        """Return the reply from `attempt`, with all that the failed tries before it have said."""
        retries, usage = 0, Usage()
        attempts: tuple[Reply, ...] = ()
        errors: tuple[str, ...] = ()
        while True:
            answer, status, retry_after = await self._try(attempt, need)
            usage += answer.usage or Usage()
            attempts += answer.attempts
            errors += answer.errors
            if isinstance(answer, Reply):
                self._has_replied, self._failures_in_a_row = True, 0
                return replace(answer, usage=usage, attempts=attempts, errors=errors)
            if retry_after > MAX_RETRY_AFTER:
                self._stop(answer, f"It asks for a wait of {retry_after:,.0f} seconds.")
            failed = Reply("", "error", answer.text, usage, attempts=attempts, errors=errors)
            if not _is_worth_another_try(answer) or retries == self._retries:
                self._count_failure(answer, status)
                return failed
            self._rate_limit.pause(retry_after)
            backoff = min(FIRST_BACKOFF * 2**retries, MAX_BACKOFF)
            await asyncio.sleep(backoff * random.SystemRandom().uniform(0.5, 1))
            if answer.kind == "lost":
                return failed
            retries += 1

    async def send(self, call: HttpCall, read: Reader) -> Attempt:
        """Make one HTTP request, as soon as the rate limit allows."""
        await self._rate_limit.wait()
        if self._why_stopped:
            raise TargetError(self._why_stopped)
        if not self._connection:
            self._connection = self._connect()
            atexit.register(self.close)  # nothing else closes a judge
        self._tries += 1
        attempt = await self._connection.send(call, read)
        if isinstance(attempt.answer, Fault):
            self._faults += 1
        self._usage += attempt.answer.usage or Usage()
        return attempt

    def without_keys(self, text: str) -> str:
        return self._connection.mask(text) if self._connection else self._mask(text)

    def close(self) -> None:
        atexit.unregister(self.close)
        wait_for_all([self._close()])
        if self._tries:
            read, written = self._usage.prompt_tokens, self._usage.reply_tokens
            note = f"{self._name} got {self._tries:,} requests, of which {self._faults:,} failed."
            if read + written:
                note += f" It counted {read:,} prompt tokens and {written:,} reply tokens."
            log.warning(note)
        self._tries, self._faults, self._usage = 0, 0, Usage()

    async def _close(self) -> None:
        for task in self._pending:
            task.cancel()
        await asyncio.gather(*self._pending, return_exceptions=True)
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()

    async def _as_pending(
        self, answer: Callable[[Request], Awaitable[Reply]], request: Request
    ) -> Reply:
        """Answer one request. A stop ends all that are under way, but not one that comes later."""
        task = asyncio.current_task()
        assert task
        if not self._pending:
            self._why_stopped = ""
        self._pending.add(task)
        try:
            return masked(await answer(request), self.without_keys)
        finally:
            self._pending.remove(task)

    async def _try(self, attempt: Try, need: Need) -> Attempt:
        """Make one try within the limits on concurrency and tokens."""
        async with self._slots:
            granted = await self._cap.reserve(need)
            used = 0
            try:
                made = await attempt(granted.reply)
                used = _tokens_used(made, granted)
            finally:
                self._cap.settle(granted, used)
            if isinstance(made.answer, Fault):
                self._stop_if_permanent(made.answer)
            elif made.answer.finish == "length" and granted != need:  # the cap has cut it
                raise self._cap.reached()
        return made

    def _stop_if_permanent(self, fault: Fault) -> None:
        wrong_key = fault.kind == "forbidden" and not self._has_replied
        if advice := self._advice.get("key" if wrong_key else fault.kind):
            self._stop(fault, advice)

    def _count_failure(self, fault: Fault, status: int | None) -> None:
        self._failures_in_a_row += 1
        if status is None and not (self._has_replied or fault.attempts):
            self._stop(fault, "Is the server running, and can this machine reach it?")
        if fault.advice and not self._has_replied:
            self._stop(fault, fault.advice)
        if self._failures_in_a_row >= MAX_FAILURES_IN_A_ROW:
            self._stop(fault, f"{self._failures_in_a_row} requests in a row have failed.")

    def _stop(self, fault: Fault, advice: str) -> NoReturn:
        where = f"{self._name} at {self._url}"
        cause = self.without_keys(fault.text).rstrip(".")
        self._why_stopped = self._why_stopped or f"{where}: {cause}. {advice}"
        raise TargetError(self._why_stopped)


def _is_worth_another_try(fault: Fault) -> bool:
    """Return whether to retry. A reply must not replace a try that was too long to be judged."""
    all_kept = all(len(attempt.text) < MAX_REPLY_CHARACTERS for attempt in fault.attempts)
    return fault.kind in ("temporary", "lost") and all_kept


def _tokens_used(attempt: Attempt, granted: Need) -> int:
    """Return the server's count of tokens, or else the most that the try can have used."""
    answer, usage = attempt.answer, attempt.answer.usage or Usage()
    if counted := usage.prompt_tokens + usage.reply_tokens:
        return counted
    if attempt.status not in (None, 200):
        return 0  # it was turned down
    if granted.generous and isinstance(answer, Reply) and answer.finish == "stop":
        written = "".join([answer.text, *map(str, answer.tool_calls)])
        return granted.prompt + min(len(written.encode()), granted.reply)
    return granted.total
