"""One try at one request, through aiohttp."""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple

import aiohttp

from dialogue_gym.errors import describe
from dialogue_gym.targets.base import Reply
from dialogue_gym.targets.server.address import Address
from dialogue_gym.targets.server.protocol import Fault, read_answer
from dialogue_gym.targets.server.route import proxy_for, trusted_certificates

MAX_ANSWER_MEGABYTES = 16


class Attempt(NamedTuple):
    """What came of a try."""

    answer: Reply | Fault
    status: int | None = None
    retry_after: float = 0.0


class Connection:
    """Makes each try within the deadline, and turns whatever goes wrong into a `Fault`."""

    def __init__(self, address: Address, timeout: float | None) -> None:
        self._address, self._timeout = address, timeout
        self._proxy = proxy_for(address.url)
        headers = {"accept": "application/json", **address.headers}
        if address.url.startswith("http:"):  # there is no tunnel, so the proxy reads the request
            headers |= self._proxy.headers
        self._headers = headers
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=trusted_certificates()),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
            proxy=self._proxy.url,
        )

    async def post(self, body: dict[str, Any]) -> Attempt:
        try:
            async with asyncio.timeout(self._timeout) as deadline:
                return await self._post(body)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            if deadline.expired():
                late = f"no answer within --timeout {self._timeout:g} seconds"
                return Attempt(Fault("temporary", late))
            if isinstance(error, aiohttp.ClientHttpProxyError) and error.status == 407:
                return Attempt(read_answer(407, "the proxy refused a tunnel"), 407)
            cause = self._without_secrets(str(error) or type(error).__name__)
            return Attempt(Fault("temporary", describe(ConnectionError(cause))))

    async def close(self) -> None:
        await self._session.close()

    async def _post(self, body: dict[str, Any]) -> Attempt:
        content, retry_after = bytearray(), 0.0
        async with self._session.post(
            f"{self._address.url}/chat/completions",
            json=body,
            headers=self._headers,
            proxy_headers=self._proxy.headers,
            allow_redirects=False,
        ) as response:
            async for chunk in response.content.iter_any():
                content += chunk
                if len(content) > MAX_ANSWER_MEGABYTES * 2**20:
                    problem = f"the answer is over the limit of {MAX_ANSWER_MEGABYTES} MB"
                    return Attempt(Fault("request", problem), response.status)
        with suppress(ValueError):  # a date there is left to the usual backoff
            retry_after = max(0.0, float(response.headers.get("retry-after", 0)))
        text = self._without_secrets(content.decode(errors="replace"))
        return Attempt(read_answer(response.status, text), response.status, retry_after)

    def _without_secrets(self, text: str) -> str:
        return self._proxy.without_login(self._address.without_key(text))
