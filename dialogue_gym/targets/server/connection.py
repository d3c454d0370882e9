"""One try at one request, through aiohttp."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

import aiohttp

from dialogue_gym.errors import describe
from dialogue_gym.targets.base import Reply
from dialogue_gym.targets.server.address import without_keys
from dialogue_gym.targets.server.faults import Fault, refusal
from dialogue_gym.targets.server.route import proxy_for, trusted_certificates

MAX_ANSWER_MEGABYTES = 16


class Call(NamedTuple):
    url: str
    headers: Mapping[str, str]
    body: object
    method: str = "POST"


class Response(NamedTuple):
    status: int
    text: str
    """Without the keys that it quotes."""
    content_type: str
    headers: Mapping[str, str]
    cookies: Mapping[str, str]


class Attempt(NamedTuple):
    """What came of a try."""

    answer: Reply | Fault
    status: int | None = None
    retry_after: float = 0.0


Reader = Callable[[Response], Reply | Fault]


class Connection:
    """Makes each try within the deadline, and turns whatever goes wrong into a `Fault`."""

    def __init__(self, url: str, keys: Collection[str], timeout: float | None) -> None:
        self._keys, self._timeout = keys, timeout
        self._proxy = proxy_for(url)
        # Without TLS there is no tunnel, so the proxy reads the request.
        self._headers = self._proxy.headers if url.startswith("http:") else {}
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=trusted_certificates()),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
            proxy=self._proxy.url,
        )

    async def send(self, call: Call, read: Reader) -> Attempt:
        try:
            async with asyncio.timeout(self._timeout) as deadline:
                return await self._send(call, read)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            if deadline.expired():
                late = f"no answer within --timeout {self._timeout:g} seconds"
                return Attempt(Fault("temporary", late))
            if isinstance(error, aiohttp.ClientHttpProxyError) and error.status == 407:
                return Attempt(refusal(407, "the proxy refused a tunnel"), 407)
            cause = self._without_secrets(str(error) or type(error).__name__)
            return Attempt(Fault("temporary", describe(ConnectionError(cause))))

    async def close(self) -> None:
        await self._session.close()

    async def _send(self, call: Call, read: Reader) -> Attempt:
        content, retry_after = bytearray(), 0.0
        async with self._session.request(
            call.method,
            call.url,
            json=call.body,
            headers={**call.headers, **self._headers},
            proxy_headers=self._proxy.headers,
            allow_redirects=False,
        ) as got:
            async for chunk in got.content.iter_any():
                content += chunk
                if len(content) > MAX_ANSWER_MEGABYTES * 2**20:
                    problem = f"the answer is over the limit of {MAX_ANSWER_MEGABYTES} MB"
                    return Attempt(Fault("request", problem), got.status)
        with suppress(ValueError):  # a date there is left to the usual backoff
            retry_after = max(0.0, float(got.headers.get("retry-after", 0)))
        text = self._without_secrets(content.decode("utf-8-sig", errors="replace"))
        cookies = {name: cookie.coded_value for name, cookie in got.cookies.items()}
        answer = read(Response(got.status, text, got.content_type, got.headers, cookies))
        return Attempt(answer, got.status, retry_after)

    def _without_secrets(self, text: str) -> str:
        return self._proxy.without_login(without_keys(text, self._keys))
