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
from dialogue_gym.targets.base import Reply, Request, Usage
from dialogue_gym.targets.options import DEFAULT_CONCURRENCY, TargetOptions
from dialogue_gym.targets.server.connection import Attempt, Call, Connection, Reader
from dialogue_gym.targets.server.faults import Fault, Kind
from dialogue_gym.targets.server.limits import RateLimit, TokenCap
from dialogue_gym.targets.waiting import wait_for_all

log = logging.getLogger(__name__)

FIRST_BACKOFF = 0.5
MAX_BACKOFF = 30.0
MAX_RETRY_AFTER = 300.0
MAX_FAILURES_IN_A_ROW = 50
_ADVICE: Mapping[Kind, str] = {
    "proxy": "The proxy wants another name or password.",
    "quota": "The account's quota is spent.",
}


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
        advice: Mapping[Kind, str],
        options: TargetOptions,
    ) -> None:
        self._name, self._url, self._advice = name, url, {**_ADVICE, **advice}
        self._connect = partial(Connection, url, keys, options.timeout or None)
        self._retries = options.retries
        self.concurrency = options.concurrency or DEFAULT_CONCURRENCY
        self._slots = asyncio.Semaphore(self.concurrency)
        self._rate_limit, self._cap = RateLimit(options.rate_limit), TokenCap(options.token_cap)
        self._connection: Connection | None = None
        self._has_replied = False
        self._failures = 0
        self._stopped = ""
        self._pending: set[asyncio.Task[Any]] = set()
        self._tries = self._faults = 0
        self._usage = Usage()

    def replies(
        self, answer: Callable[[Request], Awaitable[Reply]], requests: Iterable[Request]
    ) -> list[Reply]:
        """Raises `TargetError` where no later request could do better, as with a wrong key."""
        return wait_for_all(self._as_pending(answer, request) for request in requests)

    async def retried(self, attempt: Callable[[], Awaitable[Attempt]], most_tokens: int) -> Reply:
        """The reply from `attempt`, which makes one try through `send`."""
        retries, usage = 0, Usage()
        while True:
            answer, status, retry_after = await self._try(attempt, most_tokens)
            usage += answer.usage or Usage()
            if isinstance(answer, Reply):
                self._has_replied, self._failures = True, 0
                return replace(answer, usage=usage)
            if retry_after > MAX_RETRY_AFTER:
                self._stop(answer, f"It asks for a wait of {retry_after:,.0f} seconds.")
            if answer.kind not in ("temporary", "lost") or retries == self._retries:
                self._count_failure(answer, status)
                return Reply("", "error", answer.text, usage)
            self._rate_limit.pause(retry_after)
            backoff = min(FIRST_BACKOFF * 2**retries, MAX_BACKOFF)
            await asyncio.sleep(backoff * random.SystemRandom().uniform(0.5, 1))
            if answer.kind == "lost":
                return Reply("", "error", answer.text, usage)
            retries += 1

    async def send(self, call: Call, read: Reader) -> Attempt:
        await self._rate_limit.wait()
        if self._stopped:
            raise TargetError(self._stopped)
        if not self._connection:
            self._connection = self._connect()
            atexit.register(self.close)  # nothing else closes a judge
        self._tries += 1
        attempt = await self._connection.send(call, read)
        self._faults += isinstance(attempt.answer, Fault)
        self._usage += attempt.answer.usage or Usage()
        return attempt

    def close(self) -> None:
        atexit.unregister(self.close)
        wait_for_all([self._close()])
        if self._tries:
            read, written = self._usage.prompt_tokens, self._usage.reply_tokens
            tokens = f" It counted {read:,} prompt tokens and {written:,} reply tokens."
            log.warning(
                f"{self._name} got {self._tries:,} requests, of which {self._faults:,} failed."
                + tokens * bool(read + written)
            )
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
        """A stop holds for all requests that are under way. A later one is tried afresh."""
        task = asyncio.current_task()
        assert task
        if not self._pending:
            self._stopped = ""
        self._pending.add(task)
        try:
            return await answer(request)
        finally:
            self._pending.remove(task)

    async def _try(self, attempt: Callable[[], Awaitable[Attempt]], most: int) -> Attempt:
        async with self._slots:
            await self._cap.reserve(most)
            used = 0
            try:
                used = _tokens_used(made := await attempt(), most)
            finally:
                self._cap.settle(most, used)
            if isinstance(fault := made.answer, Fault):
                kind = "key" if fault.kind == "forbidden" and not self._has_replied else fault.kind
                if kind in self._advice:
                    self._stop(fault, self._advice[kind])
        return made

    def _count_failure(self, fault: Fault, status: int | None) -> None:
        self._failures += 1
        if status is None and not self._has_replied:
            self._stop(fault, "Is the server running, and can this machine reach it?")
        if fault.advice and not self._has_replied:
            self._stop(fault, fault.advice)
        if self._failures >= MAX_FAILURES_IN_A_ROW:
            self._stop(fault, f"{self._failures} requests in a row have failed.")

    def _stop(self, fault: Fault, advice: str) -> NoReturn:
        where = f"{self._name} at {self._url}"
        self._stopped = self._stopped or f"{where}: {fault.text.rstrip('.')}. {advice}"
        raise TargetError(self._stopped)


def _tokens_used(attempt: Attempt, most: int) -> int:
    """The server's count. Without one, the most, unless the request was turned down."""
    usage = attempt.answer.usage or Usage()
    return usage.prompt_tokens + usage.reply_tokens or most * (attempt.status in (None, 200))
