"""Reading a bot's answer, whole or as server-sent events, by the paths in its file."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from dialogue_gym.paths import find
from dialogue_gym.targets.base import Reply, Usage, checked_reply
from dialogue_gym.targets.http_bot.schema import BotFile, SessionKeys, StreamKeys
from dialogue_gym.targets.server.connection import Response
from dialogue_gym.targets.server.faults import Fault, parsed, short
from dialogue_gym.targets.tools import read_tool_calls

_CHECK_THE_FILE = "Check the paths in the bot's file against that answer."


class _Event(NamedTuple):
    """An answer that is not streamed is one event."""

    name: str
    data: str
    value: Any
    """The JSON in `data`, or else that text."""


class Answer:
    """A response, read by the paths in the bot's file."""

    def __init__(self, response: Response, file: BotFile) -> None:
        self._response, self._file = response, file
        self._streamed = response.content_type == "text/event-stream"
        pairs = _events(response.text) if self._streamed else [("", response.text)]
        self._events = [_Event(name, data, _value(data)) for name, data in pairs]

    def was_refused(self) -> bool:
        return any(_matches(self._file.refused, self._events))

    def session_id(self, keys: SessionKeys) -> Any:
        if keys.path:
            return next(reversed(_matches(keys.path, self._events)), None)
        if keys.header:
            return self._response.headers.get(keys.header)
        return self._response.cookies.get(keys.cookie or "")

    def reply(self) -> Reply | Fault:
        file = self._file
        if self._streamed and (fault := self._unfinished(file.stream)):
            return fault
        if any(_matches(file.expired, self._events)):
            return Fault("temporary", "the server says that the session has expired")
        named = file.stream.events if self._streamed else ()
        said = [x for x in self._events if x.name in named or not named]
        said = [x for x in said if not (self._streamed and x.data == file.stream.end)]
        texts = _flat(_matches(file.reply, said))
        if self._streamed and file.reply == "@" and not all(x.data.startswith('"') for x in said):
            texts = [x.data for x in said]  # plain text, of which a piece may look like JSON
        try:
            calls = read_tool_calls(_assembled(_flat(_matches(file.tool_calls, self._events))))
        except ValueError as error:
            return self.unreadable(str(error))
        if not (texts or calls):
            return self.unreadable(f"`reply: {file.reply}` matches nothing")
        if not all(isinstance(text, str) for text in texts):
            return self.unreadable(f"`reply: {file.reply}` matches something that is not text")
        text = ("" if self._streamed else "\n\n").join(texts)
        return checked_reply(text, "stop", Usage(model_calls=1), calls)

    def unreadable(self, problem: str) -> Fault:
        """It may be a passing error that came with the status of success."""
        shown = f"{short(problem)} in the answer: {short(self._response.text)}"
        return Fault("temporary", shown, advice=_CHECK_THE_FILE)

    def _unfinished(self, stream: StreamKeys) -> Fault | None:
        if failed := [x.data for x in self._events if x.name == "error" or _is_an_error(x.value)]:
            return Fault("temporary", f"the stream has an error: {short(failed[0])}")
        if stream.end_when:
            ended = any(_matches(stream.end_when, self._events))
        else:
            ended = stream.end == "close" or any(stream.end in x[:2] for x in self._events)
        if ended:
            return None
        return Fault(
            "temporary",
            f"the stream lacks {stream.end_when or stream.end}, so it may have been cut. It ends"
            f" with: {short(self._response.text[-200:])}",
            advice="If it is whole, name its last event under `stream: {end: ...}`.",
        )


def _events(stream: str) -> Iterator[tuple[str, str]]:
    """Names and data, as in the HTML standard: an event that no empty line ends is dropped."""
    name, data = "", list[str]()
    for line in re.split(r"\r\n|\r|\n", stream)[:-1]:
        field, _, value = line.partition(":")
        if field == "data":
            data.append(value.removeprefix(" "))
        elif field == "event":
            name = value.removeprefix(" ")
        elif not line and (name or data):
            yield name or "message", "\n".join(data)
            name, data = "", []


def _value(data: str) -> Any:
    """A piece of plain text such as ` 42` stays text, though it is valid JSON."""
    value = parsed(data)
    return value if isinstance(value, dict | list | str) else data


def _is_an_error(value: Any) -> bool:
    return isinstance(value, dict) and bool(value.get("error") or value.get("type") == "error")


def _assembled(pieces: Sequence[Any]) -> list[Any]:
    """A stream may give a call in pieces that share an `index`, and the first has its name."""
    calls, latest = [], dict[str, dict[str, Any]]()
    for piece in pieces:
        if not (isinstance(piece, dict) and "index" in piece):
            calls.append(piece)
        elif isinstance(part := piece.get("function", piece), dict):
            index, arguments = str(piece["index"]), part.get("arguments") or ""
            if part.get("name") or (arguments and index not in latest):
                calls.append(call := {"name": part.get("name"), "arguments": ""})
                latest[index] = call
            if arguments:
                as_text = arguments if isinstance(arguments, str) else json.dumps(arguments)
                latest[index]["arguments"] += as_text
    return calls


def _matches(path: str | None, events: Sequence[_Event]) -> list[Any]:
    found = (find(path, event.value) for event in events if path)
    return [each for each in found if each is not None]


def _flat(matches: Sequence[Any]) -> list[Any]:
    return [item for each in matches for item in (each if isinstance(each, list) else [each])]
