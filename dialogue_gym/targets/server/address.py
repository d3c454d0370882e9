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
        """From `MODEL` or `MODEL@URL`. There is no default host."""
        model, *own = re.split(r"@(?=https?://)", name, maxsplit=1)
        url = next(filter(None, (*own, base_url, os.environ.get("OPENAI_BASE_URL"))), "")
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
            lines = [
                f"{name}:{os.environ[x]}" for x, name in _OPENAI_HEADERS.items() if x in os.environ
            ]
            lines += os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
            pairs = (line.split(":", 1) for line in lines if ":" in line)
            headers |= {name.strip().lower(): value.strip() for name, value in pairs}
        return headers

    @property
    def key_advice(self) -> str:
        if self.key_name:
            return f"The key came from ${self.key_name}."
        return f"No key was sent: put this server's in MY_API_KEY, and set MY_BASE_URL={self.url}"


def _key_name(url: str) -> str:
    """The `X_API_KEY` whose `X_BASE_URL` is on the same host. One for this very URL comes first."""
    pairs = []
    for name in os.environ:
        if name.endswith("_API_KEY") and os.environ[name].strip():
            given_for = os.environ.get(name.removesuffix("_API_KEY") + "_BASE_URL")
            given_for = given_for or (_OPENAI if name == "OPENAI_API_KEY" else "")
            if origin(given_for) == origin(url):
                pairs.append((given_for.rstrip("/") != url.rstrip("/"), name))
    return min(pairs)[1] if pairs else ""


def origin(url: str) -> tuple[str, str, int] | None:
    """Scheme, host and port. A URL that two parsers might read in two ways has none."""
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[!-~]*)?", url, re.ASCII):
        return None
    try:
        parts = urlsplit(url)
        port = parts.port or _PORTS[parts.scheme]
    except ValueError:
        return None
    return (parts.scheme, parts.hostname, port) if parts.hostname else None
