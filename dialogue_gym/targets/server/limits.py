"""How fast a server is asked, and for how many tokens in all."""

import asyncio
from time import monotonic

from dialogue_gym.errors import TargetError
from dialogue_gym.targets.base import Request

_TOKENS_PER_MESSAGE = 16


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


class TokenCap:
    """Lets a request go only if the most that it can use still fits."""

    def __init__(self, cap: int | None) -> None:
        self._cap = cap
        self._spent = self._reserved = 0
        self._settled = asyncio.Event()

    async def reserve(self, most: int) -> None:
        while self._cap and self._spent + self._reserved + most > self._cap:
            if not self._reserved:
                raise TargetError(
                    f"{self._spent:,} tokens are spent, and one more request could pass"
                    f" --token-cap {self._cap}. Unfinished trials are asked again from their start,"
                    " so resume with a higher cap if few have finished"
                )
            self._settled.clear()
            await self._settled.wait()
        self._reserved += most

    def settle(self, most: int, used: int) -> None:
        self._reserved -= most
        self._spent += used
        self._settled.set()


def most_tokens(request: Request, besides: str = "") -> int:
    """No token is shorter than a byte. `besides` is what else the model reads."""
    prompt = sum(len(text.encode()) + _TOKENS_PER_MESSAGE for _, text in request.messages)
    return prompt + len(besides.encode()) + request.sampling.max_new_tokens
