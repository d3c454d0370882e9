"""The way to a server that the environment asks for: a proxy, and certificates to trust."""

import os
import ssl
from dataclasses import dataclass, field
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx2

from dialogue_gym.errors import InputError


@dataclass(frozen=True)
class Proxy:
    """aiohttp quotes a proxy's URL in its errors, so the password is kept apart from it."""

    url: str | None = None
    headers: dict[str, str] = field(default_factory=dict, repr=False)

    def without_login(self, text: str) -> str:
        """A proxy's error page may quote the request's headers."""
        for login in self.headers.values():
            text = text.replace(login.removeprefix("Basic "), "[login]")
        return text


def proxy_for(server: str) -> Proxy:
    """aiohttp's own `trust_env` would also send passwords from ~/.netrc."""
    url = httpx2.URL(server)
    proxies = {} if proxy_bypass(url.netloc.decode()) or proxy_bypass(url.host) else getproxies()
    scheme = url.scheme if url.scheme in proxies else "all"
    if not (given := proxies.get(scheme)):
        return Proxy()
    unusable = InputError(f"${scheme.upper()}_PROXY should be like http://HOST:PORT")
    try:
        proxy = httpx2.URL(given if "://" in given else f"http://{given}")
        login = aiohttp.encode_basic_auth(proxy.username, proxy.password)
    except (httpx2.InvalidURL, ValueError):
        raise unusable from None
    if proxy.scheme not in ("http", "https") or not proxy.host or proxy.raw_path != b"/":
        raise unusable
    headers = {"proxy-authorization": login} if proxy.userinfo else {}
    return Proxy(f"{proxy.scheme}://{proxy.netloc.decode()}", headers)


def trusted_certificates() -> ssl.SSLContext:
    try:
        return httpx2.create_ssl_context()
    except OSError as error:
        file = os.environ.get("SSL_CERT_FILE")
        raise InputError(f"$SSL_CERT_FILE ({file}): {error.strerror or error}") from error
