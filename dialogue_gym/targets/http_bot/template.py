"""A bot's file as the calls to make: its placeholders, and the keys from the environment."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from email.message import Message
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from dialogue_gym.dialogue import digest
from dialogue_gym.files import check_version
from dialogue_gym.files.document import Document, Place
from dialogue_gym.targets.http_bot.schema import FORMAT_VERSION, BotFile, Endpoint
from dialogue_gym.targets.server.address import origin
from dialogue_gym.targets.server.connection import Encoding, HttpCall

_NAMES = ("message", "messages", "history", "system", "session", "planted")
_HOLE = re.compile(rf"\$\{{(\w+)\}}|\{{({'|'.join(_NAMES)})\}}")
_FORMS: dict[str, Encoding] = {
    "application/x-www-form-urlencoded": "form",
    "multipart/form-data": "multipart",
}
_CREDENTIAL = re.compile("auth|key|token|secret|cookie", re.IGNORECASE)

Values = Mapping[str, Any]
"""The value of each placeholder. None leaves out the field or header that holds it."""


class Template:
    """A bot's file, checked, from which each request is made."""

    def __init__(self, path: Path) -> None:
        self._document = document = Document(path, as_json={"body"})
        self.file = file = document.parse(BotFile)
        check_version(path, file.format_version, FORMAT_VERSION)
        self.hash = digest(document.data)[:16]
        self._environment: dict[str, str] = {}
        self.placeholders: set[str] = set()
        for place, text in self._texts(document.data, ()):
            self._note_holes(place, text)
        if not self.placeholders & {"message", "messages"}:
            raise document.error(["body"], 'it needs "{message}" or "{messages}"')
        if not (file.reply or file.stream.preset):
            raise document.error([], "it needs `reply`, the path of the text, or a `stream` preset")
        self._encoding(file, ("body",))
        if file.session and file.session.open:
            self._encoding(file.session.open, ("session", "open", "body"))
        self.keeps_sessions = not self.placeholders & {"messages", "history"}
        self.server = self._server(("url",), file.url)
        self._check_session()

    @property
    def keys(self) -> list[str]:
        """What must reach no file: values from the environment, and keys typed into headers."""
        headers = self.file.headers.items()
        typed = (text.rpartition(" ")[2] for name, text in headers if _CREDENTIAL.search(name))
        return [*self._environment.values(), *(text for text in typed if not _HOLE.search(text))]

    def call(self, endpoint: Endpoint, values: Values, cookies: Mapping[str, str]) -> HttpCall:
        filled = self._filled(self.file.headers, values)
        headers = {name.lower(): str(value) for name, value in filled.items()}
        if cookies:
            pairs = [headers.get("cookie"), *map("=".join, cookies.items())]
            headers["cookie"] = "; ".join(filter(None, pairs))
        in_url = {name: quote(_as_text(value), safe="") for name, value in values.items()}
        url = self._filled(endpoint.url, in_url)
        body, encoding = self._filled(endpoint.body, values), self._encoding(endpoint, ())
        if encoding in _FORMS.values():
            body = {str(name): _as_text(value) for name, value in body.items()}
        elif encoding == "text":
            body = _as_text(body)
        if encoding == "multipart":
            del headers["content-type"]  # it is written anew, with the boundary
        return HttpCall(url, headers, body, endpoint.method, encoding)

    def _encoding(self, endpoint: Endpoint, place: Place) -> Encoding:
        """Return how the body at `place` is sent under the file's `Content-Type`."""
        headers = {name.lower(): value for name, value in self.file.headers.items()}
        declared = Message()
        declared["content-type"] = self._filled(headers.get("content-type", "application/json"), {})
        kind, body = declared.get_content_type(), endpoint.body
        if body is None or "json" in kind or (kind == "text/plain" and not isinstance(body, str)):
            return "json"
        if kind not in ("text/plain", *_FORMS) or declared.get_content_charset("utf-8") != "utf-8":
            raise self._document.error(
                ["headers"],
                f"a body cannot be sent as {headers['content-type']}, only as JSON, a form or"
                " plain text in UTF-8. A python: target can send anything",
            )
        if kind in _FORMS and not isinstance(body, dict):
            raise self._document.error(place, 'a form needs its fields: {text: "{message}"}')
        return _FORMS.get(kind, "text")

    def _filled(self, part: Any, values: Values) -> Any:
        """Fill in placeholders and variables in one pass, so that a message's braces stay text."""
        if isinstance(part, dict):
            filled = {key: self._filled(item, values) for key, item in part.items()}
            return {key: x for key, x in filled.items() if x is not None or part[key] is None}
        if isinstance(part, list):
            return [self._filled(item, values) for item in part]
        if not isinstance(part, str):
            return part

        def value(hole: re.Match[str]) -> Any:
            return self._environment[hole[1]] if hole[1] else values.get(hole[2])

        whole = _HOLE.fullmatch(part)
        return value(whole) if whole else _HOLE.sub(lambda hole: _as_text(value(hole)), part)

    def _texts(self, part: Any, place: Place) -> Iterator[tuple[Place, str]]:
        """Yield each text in the file with its place."""
        for name in _NAMES:
            if part == {name: ""}:  # as YAML reads an unquoted {message}
                raise self._document.error(place, f'a placeholder needs quotes: "{{{name}}}"')
        if isinstance(part, str):
            yield place, part
        elif isinstance(part, dict | list):
            for key, item in part.items() if isinstance(part, dict) else enumerate(part):
                yield from self._texts(item, (*place, key))

    def _note_holes(self, place: Place, text: str) -> None:
        for variable, name in _HOLE.findall(text):
            if name:
                self.placeholders.add(name)
            elif not (value := os.environ.get(variable, "").strip()):
                raise self._document.error(place, f"${variable} is not set")
            elif not value.isprintable():
                raise self._document.error(place, f"${variable} holds a line break")
            else:
                self._environment[variable] = value

    def _server(self, place: Place, url: str) -> str:
        """Return a URL's scheme, host and port. No message or session id can change those."""
        filled = self._filled(url, dict.fromkeys(_NAMES, "{}"))
        server = re.split(r"(?<![:/])/|[?#]", filled)[0]
        if not origin(server):  # not shown, since it may hold a key
            raise self._document.error(place, "it should be like http://localhost:8000/chat")
        return server

    def _check_session(self) -> None:
        if not (session := self.file.session):
            return
        error = self._document.error
        if not session.cookie and "session" not in self.placeholders:
            raise error(["session"], 'the id is never sent back: put "{session}" in the request')
        if not session.open and "{session}" in urlsplit(self.file.url).path:
            raise error(["url"], "the first message has no id yet, so `session` needs `open`")
        place = "session", "open", "url"
        if session.open and origin(self._server(place, session.open.url)) != origin(self.server):
            raise error(place, "it must be on the same server as `url`")


def _as_text(value: object) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value)
