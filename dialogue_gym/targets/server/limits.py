"""How fast a server is asked, and for how many tokens in all."""

import asyncio
from time import monotonic
from typing import NamedTuple

from dialogue_gym.errors import TargetError
from dialogue_gym.targets.base import Request

_TOKENS_PER_MESSAGE = 16
SHORTEST_LIMIT = 16
"""Our cap on a reply is never lowered below this many tokens."""


class RateLimit:
    """Spaces requests evenly, and holds them all back for as long as the server asks."""

    def __init__(self, per_minute: float | None) -> None:
        self._gap = 60 / per_minute if per_minute else 0.0
        self._next = 0.0
        self._queue = asyncio.Lock()

    async def wait(self) -> None:
        async with self._queue:
            while (left := self._next - monotonic()) > 0:
                await asyncio.sleep(left)
            self._next = monotonic() + self._gap

    def pause(self, seconds: float) -> None:
        self._next = max(self._next, monotonic() + seconds)


class Need(NamedTuple):
    """The most tokens that one try can use."""

    prompt: int
    reply: int
    generous: bool
    """Whether `reply` is only our cap on runaway replies, and not a limit that the user set."""

    @classmethod
    def of(cls, request: Request, besides: str = "") -> "Need":
        """Count a token for each byte of the messages, and of what the model reads `besides`."""
        prompt = sum(len(text.encode()) + _TOKENS_PER_MESSAGE for _, text in request.messages)
        prompt += len(besides.encode())
        return cls(prompt, request.sampling.max_new_tokens, not request.own_limit)

    @property
    def total(self) -> int:
        return self.prompt + self.reply


class TokenCap:
    """Lets a request go only if the most that it can use still fits."""

    def __init__(self, cap: int | None) -> None:
        self._cap = cap
        self._spent = self._reserved = 0
        self._settled = asyncio.Event()

    async def reserve(self, need: Need) -> Need:
        """Return what is granted. Near the cap, a generous limit shrinks to what is left."""
        while self._cap and self._spent + self._reserved + need.total > self._cap:
            left = self._cap - self._spent - need.prompt
            if self._reserved:
                self._settled.clear()
                await self._settled.wait()
            elif need.generous and left >= SHORTEST_LIMIT:
                need = need._replace(reply=left)
            else:
                raise self.reached()
        self._reserved += need.total
        return need

    def settle(self, granted: Need, used: int) -> None:
        self._reserved -= granted.total
        self._spent += used
        self._settled.set()

    def reached(self) -> TargetError:
        return TargetError(
            f"{self._spent:,} tokens are spent, and one more request could pass"
            f" --token-cap {self._cap}. Unfinished trials are asked again from their start,"
            " so resume with a higher cap if few have finished"
        )
