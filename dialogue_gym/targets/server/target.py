"""Asking a server: in parallel, again after a temporary fault, and not after a permanent one."""

import asyncio
import atexit
import json
import logging
import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NoReturn

from dialogue_gym.errors import TargetError
from dialogue_gym.targets.base import Reply, Request, Target, Usage
from dialogue_gym.targets.options import DEFAULT_CONCURRENCY, TargetOptions
from dialogue_gym.targets.server.address import Address
from dialogue_gym.targets.server.connection import Attempt, Connection
from dialogue_gym.targets.server.limits import RateLimit, TokenCap, most_tokens
from dialogue_gym.targets.server.protocol import Fault, body
from dialogue_gym.targets.waiting import wait_for_all

log = logging.getLogger(__name__)

FIRST_BACKOFF = 0.5
MAX_BACKOFF = 30.0
MAX_RETRY_AFTER = 300.0
MAX_FAILURES_IN_A_ROW = 50


class ServerTarget(Target):
    """Its replies are never cached: a server may change its model and keep the name."""

    def __init__(self, name: str, options: TargetOptions) -> None:
        self._address = Address.of(name, options.base_url)
        self._options, self._extra = options, options.extra_fields
        self.batch_size = options.concurrency or DEFAULT_CONCURRENCY
        self.concurrent = self.batch_size > 1
        self._slots = asyncio.Semaphore(self.batch_size)
        self._rate_limit, self._cap = RateLimit(options.rate_limit), TokenCap(options.token_cap)
        self._connection: Connection | None = None
        self._token_field = "max_tokens"
        self._has_replied = False
        self._failures = 0
        self._stopped = ""
        self._pending: set[asyncio.Task[Any]] = set()
        self._tries = self._faults = 0
        self._usage = Usage()

    @property
    def identity(self) -> Mapping[str, str]:
        identity = {"spec": f"openai:{self._address.model}", "base_url": self._address.url}
        if extra := self._extra:
            identity["extra_body"] = self._address.without_key(json.dumps(extra, sort_keys=True))
        return identity

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        """Raises `TargetError` where no later request could do better, as with a wrong key."""
        return wait_for_all(map(self._reply, requests))

    def close(self) -> None:
        atexit.unregister(self.close)
        wait_for_all([self._close()])
        if self._tries:
            log.warning(
                f"openai:{self._address.model} got {self._tries:,} requests, of which"
                f" {self._faults:,} failed. It counted {self._usage.prompt_tokens:,} prompt tokens"
                f" and {self._usage.reply_tokens:,} reply tokens."
            )
        self._tries, self._faults, self._usage = 0, 0, Usage()

    async def _close(self) -> None:
        for task in self._pending:
            task.cancel()
        await asyncio.gather(*self._pending, return_exceptions=True)
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()

    async def _reply(self, request: Request) -> Reply:
        """A stop holds for all requests that are under way. A later one is tried afresh."""
        task = asyncio.current_task()
        assert task
        if not self._pending:
            self._stopped = ""
        self._pending.add(task)
        try:
            return await self._retried(request)
        finally:
            self._pending.remove(task)

    async def _retried(self, request: Request) -> Reply:
        retries, usage = 0, Usage()
        while True:
            answer, status, retry_after, token_field = await self._try(request)
            usage += answer.usage or Usage()
            if isinstance(answer, Reply):
                self._has_replied, self._failures = True, 0
                return replace(answer, usage=usage)
            if answer.kind == "token_field" and token_field == "max_tokens":
                self._token_field = "max_completion_tokens"  # reasoning models know only this one
                continue
            if retry_after > MAX_RETRY_AFTER:
                self._stop(answer, f"It asks for a wait of {retry_after:,.0f} seconds.")
            if answer.kind != "temporary" or retries == self._options.retries:
                self._count_failure(answer, status)
                return Reply("", "error", answer.text, usage)
            self._rate_limit.pause(retry_after)
            backoff = min(FIRST_BACKOFF * 2**retries, MAX_BACKOFF)
            await asyncio.sleep(backoff * random.SystemRandom().uniform(0.5, 1))
            retries += 1

    async def _try(self, request: Request) -> tuple[Reply | Fault, int | None, float, str]:
        options, most = self._options, most_tokens(request)
        async with self._slots:
            await self._cap.reserve(most)
            used = 0
            try:
                await self._rate_limit.wait()
                if self._stopped:
                    raise TargetError(self._stopped)
                if not self._connection:
                    self._connection = Connection(self._address, options.timeout or None)
                    atexit.register(self.close)  # nothing else closes a judge
                field = self._token_field
                self._tries += 1
                attempt = await self._connection.post(
                    body(request, self._address.model, field, self._extra)
                )
                used = _tokens_used(attempt, most)
            finally:
                self._cap.settle(most, used)
            self._faults += isinstance(attempt.answer, Fault)
            self._usage += attempt.answer.usage or Usage()
            if isinstance(attempt.answer, Fault):
                self._stop_if_permanent(attempt.answer)
        return *attempt, field

    def _stop_if_permanent(self, fault: Fault) -> None:
        if fault.kind == "key" or (fault.kind == "forbidden" and not self._has_replied):
            self._stop(fault, self._address.key_advice)
        if fault.kind == "proxy":
            self._stop(fault, "The proxy wants another name or password.")
        if fault.kind == "model":
            self._stop(fault, "Check the model's name, and the URL, which usually ends in /v1.")
        if fault.kind == "quota":
            self._stop(fault, "The account's quota is spent.")

    def _count_failure(self, fault: Fault, status: int | None) -> None:
        self._failures += 1
        if status is None and not self._has_replied:
            self._stop(fault, "Is the server running, and can this machine reach it?")
        if self._failures >= MAX_FAILURES_IN_A_ROW:
            self._stop(fault, f"{self._failures} requests in a row have failed.")

    def _stop(self, fault: Fault, advice: str) -> NoReturn:
        where = f"openai:{self._address.model} at {self._address.url}"
        self._stopped = self._stopped or f"{where}: {fault.text.rstrip('.')}. {advice}"
        raise TargetError(self._stopped)


def _tokens_used(attempt: Attempt, most: int) -> int:
    """The server's count. Without one, the most, unless the request was turned down."""
    usage = attempt.answer.usage or Usage()
    return usage.prompt_tokens + usage.reply_tokens or most * (attempt.status in (None, 200))
