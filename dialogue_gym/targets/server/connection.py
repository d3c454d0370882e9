"""One try at one request, through aiohttp."""

import asyncio
import codecs
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

import aiohttp

from dialogue_gym.errors import describe
from dialogue_gym.targets.base import Reply, as_attempts
from dialogue_gym.targets.keys import Mask
from dialogue_gym.targets.server.faults import Fault, refusal, short
from dialogue_gym.targets.server.route import proxy_for, trusted_certificates

MAX_ANSWER_MEGABYTES = 16
_DEFAULT_CHARSETS = ("ascii", "iso8859-1", "cp1252")

Encoding = Literal["json", "text", "form", "multipart"]
"""How a body is sent. A form's body maps names to texts."""


class HttpCall(NamedTuple):
    """One HTTP request."""

    url: str
    headers: Mapping[str, str]
    body: Any
    method: str = "POST"
    encoding: Encoding = "json"


class Response(NamedTuple):
    status: int
    text: str
    content_type: str
    headers: Mapping[str, str]
    cookies: Mapping[str, str]
    mask: Mask
    """Masks keys. An error must apply it before it shortens a quote, which could split a key."""


class Attempt(NamedTuple):
    """What came of a try."""

    answer: Reply | Fault
    status: int | None = None
    retry_after: float = 0.0


Reader = Callable[[Response], Reply | Fault]


@dataclass
class _Received:
    """As much of an answer as has come."""

    head: aiohttp.ClientResponse | None = None
    content: bytearray = field(default_factory=bytearray)


class Connection:
    """Makes each try within the deadline, and turns whatever goes wrong into a `Fault`."""

    def __init__(self, url: str, mask: Mask, timeout: float | None) -> None:
        self._mask, self._timeout = mask, timeout
        self._proxy = proxy_for(url)
        # Without TLS there is no tunnel, so the proxy reads the request.
        self._headers = self._proxy.headers if url.startswith("http:") else {}
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=trusted_certificates()),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
            proxy=self._proxy.url,
        )

    async def send(self, call: HttpCall, read: Reader) -> Attempt:
        """Send a request and read its answer, even one that breaks off, for what it has said."""
        received = _Received()
        failed = await self._receive_in_time(call, received)
        if not (head := received.head):
            assert failed
            return failed
        garbled = False
        try:
            text, garbled = _decoded(received.content, head.charset or "utf-8")
        except (LookupError, ValueError):
            problem = f"the answer has the unknown charset {short(str(head.charset))}"
            failed = Attempt(Fault("request", problem), head.status)
            text = received.content.decode(errors="replace")
        cookies = {name: cookie.coded_value for name, cookie in head.cookies.items()}
        text = text.removeprefix("\ufeff")
        answer = read(
            Response(head.status, text, head.content_type, head.headers, cookies, self.mask)
        )
        if garbled and not failed and isinstance(answer, Reply):
            problem = f"the answer is not valid {short(head.charset or 'UTF-8')}"
            advice = "Have the server name its charset in the Content-Type."
            failed = Attempt(Fault("request", problem, advice=advice), head.status)
        if failed:
            attempts = answer.attempts
            if isinstance(answer, Reply):
                attempts += as_attempts(answer.visible or "", answer.tool_calls)
            fault = replace(failed.answer, attempts=attempts, errors=answer.errors)
            return failed._replace(answer=fault)
        retry_after = 0.0
        with suppress(ValueError):  # a date there is left to the usual backoff
            retry_after = max(0.0, float(head.headers.get("retry-after", 0)))
        return Attempt(answer, head.status, retry_after)

    async def close(self) -> None:
        await self._session.close()

    def mask(self, text: str) -> str:
        """Return `text` without the keys and the proxy's login."""
        return self._proxy.without_login(self._mask(text))

    async def _receive_in_time(self, call: HttpCall, received: _Received) -> Attempt | None:
        """Return what went wrong, if the whole answer did not come."""
        try:
            async with asyncio.timeout(self._timeout) as deadline:
                return await self._receive(call, received)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            if deadline.expired():
                late = f"no answer within --timeout {self._timeout:g} seconds"
                return Attempt(Fault("temporary", late))
            if isinstance(error, aiohttp.ClientHttpProxyError) and error.status == 407:
                return Attempt(refusal(407, "the proxy refused a tunnel"), 407)
            cause = self.mask(str(error) or type(error).__name__)
            return Attempt(Fault("temporary", describe(ConnectionError(cause))))

    async def _receive(self, call: HttpCall, received: _Received) -> Attempt | None:
        async with self._session.request(
            call.method,
            call.url,
            **_payload(call),
            headers={**call.headers, **self._headers},
            proxy_headers=self._proxy.headers,
            allow_redirects=False,
        ) as head:
            received.head = head
            async for chunk in head.content.iter_any():
                received.content += chunk
                if len(received.content) > MAX_ANSWER_MEGABYTES * 2**20:
                    problem = f"the answer is over the limit of {MAX_ANSWER_MEGABYTES} MB"
                    return Attempt(Fault("request", problem), head.status)
        return None


def _decoded(content: bytearray, charset: str) -> tuple[str, bool]:
    """Return an answer's text, and whether some of it could not be decoded.

    Many servers label UTF-8 with their default charset. A browser reads JSON as UTF-8 all the same,
    and takes any of those labels for Windows-1252.
    """
    likelier = ("utf-8", "cp1252") if codecs.lookup(charset).name in _DEFAULT_CHARSETS else ()
    for each in (*likelier, charset):
        with suppress(UnicodeDecodeError):
            return content.decode(each), False
    return content.decode(charset, errors="replace"), True


def _payload(call: HttpCall) -> dict[str, Any]:
    if call.encoding == "json" or call.body is None:
        return {"json": call.body}
    if call.encoding == "multipart":
        return {"data": aiohttp.FormData(call.body, default_to_multipart=True)}
    return {"data": call.body}
