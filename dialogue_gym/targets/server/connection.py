"""One try at one request."""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple

from dialogue_gym.errors import describe
from dialogue_gym.targets.base import Reply
from dialogue_gym.targets.server.address import Address
from dialogue_gym.targets.server.client import Client, TooLong
from dialogue_gym.targets.server.protocol import Fault, read_answer
from dialogue_gym.targets.server.route import proxy_for


class Heard(NamedTuple):
    """What came of a try."""

    answer: Reply | Fault
    status: int | None = None
    retry_after: float = 0.0


class Connection:
    """Makes each try within the deadline, and turns whatever goes wrong into a `Fault`."""

    def __init__(self, address: Address, timeout: float | None) -> None:
        self._address, self._timeout = address, timeout
        self._proxy = proxy_for(address.url)
        self._client = Client(address, self._proxy)

    async def post(self, body: dict[str, Any]) -> Heard:
        try:
            async with asyncio.timeout(self._timeout) as deadline:
                response = await self._client.complete(body)
        except TooLong as error:
            return Heard(Fault("request", str(error)), error.status)
        except Exception as error:  # the client raises those of three libraries
            if deadline.expired():
                late = f"no answer within --timeout {self._timeout:g} seconds"
                return Heard(Fault("passing", late))
            cause = self._scrubbed(str(error.__cause__ or error))
            return Heard(Fault("passing", describe(ConnectionError(cause))))
        text = self._scrubbed(response.content.decode(errors="replace"))
        retry_after = 0.0
        with suppress(ValueError):  # a date there is left to the usual backoff
            retry_after = max(0.0, float(response.headers.get("retry-after", 0)))
        return Heard(read_answer(response.status_code, text), response.status_code, retry_after)

    def _scrubbed(self, text: str) -> str:
        return self._proxy.without_login(self._address.without_key(text))

    async def close(self) -> None:
        await self._client.close()
