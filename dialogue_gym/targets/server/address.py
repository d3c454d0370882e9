"""Where a server is, and which key it may be sent.

A key is tied to its host by the environment alone. So no flag, and no scenario or finding from
someone else, can send it elsewhere.
"""

import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from dialogue_gym.errors import InputError

_OPENAI = "https://api.openai.com/v1"
_OPENAI_HEADERS = {"OPENAI_ORG_ID": "openai-organization", "OPENAI_PROJECT_ID": "openai-project"}
_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Address:
    """A model on a server."""

    model: str
    url: str
    key_name: str = ""
    """The environment variable that the key came from."""
    key: str = field(default="", repr=False)

    @classmethod
    def of(cls, name: str, base_url: str | None) -> "Address":
        """Parse `MODEL` or `MODEL@URL`. There is no default host."""
        model, *own_url = re.split(r"@(?=https?://)", name, maxsplit=1)
        url = own_url[0] if own_url else base_url or os.environ.get("OPENAI_BASE_URL")
        if not model or not url:
            raise InputError(
                "an openai: model needs a name and its server's URL. Write openai:MODEL@URL, or"
                f" give a target or writer --base-url, such as {_OPENAI}"
            )
        if set(url) & set("@?#"):  # not shown, since it may hold a key
            raise InputError(f"the URL of openai:{model} must hold no password or query")
        if not origin(url):
            raise InputError(f"the base URL {url!r} should be like http://localhost:8000/v1")
        key_name = _key_name(url)
        key = os.environ[key_name].strip() if key_name else ""
        if not re.fullmatch(r"[ -~]*", key):
            raise InputError(f"${key_name} holds a line break, or a character that is not ASCII")
        return cls(model, url.rstrip("/"), key_name, key)

    @property
    def headers(self) -> dict[str, str]:
        """The key and, with OpenAI's, what its own client would add from the environment."""
        headers = {"authorization": f"Bearer {self.key}"} if self.key else {}
        if self.key_name == "OPENAI_API_KEY":
            for variable, name in _OPENAI_HEADERS.items():
                if variable in os.environ:
                    headers[name] = os.environ[variable].strip()
            for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines():
                name, colon, value = line.partition(":")
                if colon:
                    headers[name.strip().lower()] = value.strip()
        return headers

    @property
    def key_advice(self) -> str:
        if self.key_name:
            return f"The key came from ${self.key_name}."
        return f"No key was sent: put this server's in MY_API_KEY, and set MY_BASE_URL={self.url}"


def _key_name(url: str) -> str:
    """Return the `X_API_KEY` whose `X_BASE_URL` is this URL, or else one on the same host."""
    on_this_host = {}
    for name in sorted(os.environ):
        if name.endswith("_API_KEY") and os.environ[name].strip():
            default = _OPENAI if name == "OPENAI_API_KEY" else ""
            base_url = os.environ.get(name.removesuffix("_API_KEY") + "_BASE_URL") or default
            if origin(base_url) == origin(url):
                on_this_host[name] = base_url.rstrip("/")
    exact = [name for name, base_url in on_this_host.items() if base_url == url.rstrip("/")]
    return next(iter(exact or on_this_host), "")


def origin(url: str) -> tuple[str, str, int] | None:
    """Return scheme, host and port, or None for a URL that two parsers might read in two ways."""
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[!-~]*)?", url, re.ASCII):
        return None
    try:
        parts = urlsplit(url)
        port = parts.port or _PORTS[parts.scheme]
    except ValueError:
        return None
    return (parts.scheme, parts.hostname, port) if parts.hostname else None
