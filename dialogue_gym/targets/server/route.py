"""The way to a server that the environment asks for: a proxy, and certificates to trust."""

import os
import ssl
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import truststore

from dialogue_gym.errors import InputError


@dataclass(frozen=True)
class Proxy:
    """A proxy's URL and, apart from it, its login, since aiohttp quotes the URL in its errors."""

    url: str | None = None
    headers: dict[str, str] = field(default_factory=dict, repr=False)

    def without_login(self, text: str) -> str:
        """Mask the login, which a proxy's error page may quote."""
        for login in self.headers.values():
            text = text.replace(login.removeprefix("Basic "), "[login]")
        return text


def proxy_for(server: str) -> Proxy:
    """Return the environment's proxy. aiohttp's `trust_env` would also send ~/.netrc passwords."""
    url = urlsplit(server)
    proxies = {} if proxy_bypass(url.netloc) or proxy_bypass(url.hostname or "") else getproxies()
    scheme = url.scheme if url.scheme in proxies else "all"
    if not (given := proxies.get(scheme)):
        return Proxy()
    unusable = InputError(f"${scheme.upper()}_PROXY should be like http://HOST:PORT")
    try:
        proxy = urlsplit(given if "://" in given else f"http://{given}")
        name, password = unquote(proxy.username or ""), unquote(proxy.password or "")
        login, port = aiohttp.encode_basic_auth(name, password), proxy.port
    except ValueError:
        raise unusable from None
    rest = proxy.path.removeprefix("/") + proxy.query + proxy.fragment
    if proxy.scheme not in ("http", "https") or not proxy.hostname or port == 0 or rest:
        raise unusable
    headers = {"proxy-authorization": login} if "@" in proxy.netloc else {}
    return Proxy(f"{proxy.scheme}://{proxy.netloc.rpartition('@')[2]}", headers)


def trusted_certificates() -> ssl.SSLContext:
    """Trust the certificates that the environment names, or else the operating system's."""
    file, folder = os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR")
    if not (file or folder):
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        return ssl.create_default_context(cafile=file or None, capath=folder or None)
    except OSError as error:
        raise InputError(f"$SSL_CERT_FILE ({file}): {error.strerror or error}") from error
