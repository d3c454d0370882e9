"""The official client, held to one address and to a limit on the size of an answer.

It sends through aiohttp with none of httpx's layers between. Those read an error's body whatever
its size, and cost about 6 points of throughput in `benchmarks/server.py`.
"""

from functools import cached_property
from typing import Any

import aiohttp
import httpx2
import openai
from pydantic_core import to_json

from dialogue_gym.targets.server.address import Address
from dialogue_gym.targets.server.route import Proxy, trusted_certificates

MAX_ANSWER_MEGABYTES = 16

_PLAIN_HEADERS = frozenset({"accept", "content-type", "user-agent"})
_OPTIONS: openai.RequestOptions = {
    "max_retries": 0,  # the client's own know nothing of a rate limit or a spent quota
    # The client would make the rest anew for each request.
    "timeout": None,
    "headers": {},
    "params": {},
    "idempotency_key": "",
    "security": {"bearer_auth": True},
}


class TooLong(Exception):
    """An answer that is over the limit."""

    def __init__(self, status: int) -> None:
        super().__init__(f"the answer is over the limit of {MAX_ANSWER_MEGABYTES} MB")
        self.status = status


class Client(openai.AsyncOpenAI):
    """Made and used on one event loop."""

    def __init__(self, address: Address, proxy: Proxy) -> None:
        self._endpoint = f"{address.url}/chat/completions"
        wire = _Wire(address, self._endpoint, proxy)
        super().__init__(base_url=address.url, api_key=address.key or "none", http_client=wire)

    @cached_property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        """Without those that describe this machine."""
        headers = super().default_headers
        return {k: v for k, v in headers.items() if not k.lower().startswith("x-stainless")}

    async def complete(self, body: dict[str, Any]) -> httpx2.Response:
        """The server's response, whatever its status."""
        try:
            return await self.post(
                self._endpoint, content=to_json(body), cast_to=httpx2.Response, options=_OPTIONS
            )
        except openai.APIStatusError as error:
            return error.response
        except aiohttp.ClientHttpProxyError as error:
            if error.status != 407:
                raise
            return httpx2.Response(407, text="the proxy refused a tunnel")


class _Wire(httpx2.AsyncClient):
    def __init__(self, address: Address, endpoint: str, proxy: Proxy) -> None:
        super().__init__(transport=httpx2.AsyncBaseTransport(), trust_env=False)
        self._address, self._endpoint, self._url = address, endpoint, httpx2.URL(endpoint)
        self._login = proxy.headers
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=trusted_certificates()),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
            proxy=proxy.url,
        )

    def build_request(self, method: str, url: httpx2.URL | str, **parts: Any) -> httpx2.Request:
        """The client adds headers from OPENAI_* variables. They go only where that key goes."""
        headers, address = parts["headers"], self._address
        if address.key_name != "OPENAI_API_KEY":
            headers = [(name, value) for name, value in headers if name in _PLAIN_HEADERS]
            headers += [("authorization", f"Bearer {address.key}")] if address.key else []
        body = httpx2.ByteStream(parts["content"])
        return httpx2.Request(method, self._url, headers=headers, stream=body)

    async def send(self, request: httpx2.Request, **_: Any) -> httpx2.Response:
        body, headers, content = request.read(), request.headers.multi_items(), bytearray()
        if self._url.scheme == "http":  # there is no tunnel, so the proxy reads this very request
            headers += self._login.items()
        async with self._session.post(
            self._endpoint,
            data=body,
            headers=headers,
            proxy_headers=self._login,
            allow_redirects=False,
        ) as answer:
            while chunk := await answer.content.readany():
                content += chunk
                if len(content) > MAX_ANSWER_MEGABYTES * 2**20:
                    raise TooLong(answer.status)
        kept = [(k, v) for k, v in answer.raw_headers if k.lower() == b"retry-after"]
        return httpx2.Response(answer.status, headers=kept, content=bytes(content), request=request)

    async def aclose(self) -> None:
        await self._session.close()
