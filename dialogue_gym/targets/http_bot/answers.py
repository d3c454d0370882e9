"""Reading a bot's answer, whole or streamed, by a preset and by the paths in its file."""

from collections.abc import Sequence
from typing import Any

from dialogue_gym.files.json_paths import find
from dialogue_gym.targets.base import Reply
from dialogue_gym.targets.finish import announces_calls
from dialogue_gym.targets.http_bot.events import Event, single_event, stream_events
from dialogue_gym.targets.http_bot.presets import (
    PRESETS,
    Preset,
    finish_reason,
    recognized,
    reports_an_error,
)
from dialogue_gym.targets.http_bot.schema import BotFile, SessionKeys
from dialogue_gym.targets.pieces import Joined, Piece
from dialogue_gym.targets.server.connection import Response
from dialogue_gym.targets.server.faults import Fault, short

_CHECK_THE_FILE = "Check the paths in the bot's file against that answer."
_DONE = "[DONE]"


class BotResponse:
    """A response, read by the bot's file.

    A stream that the file gives no preset is read by the one that knows its events, if any does.
    The file's own paths go before a preset's.
    """

    def __init__(self, response: Response, file: BotFile) -> None:
        self._response, self._file = response, file
        self._path = None if file.reply == "@" else file.reply
        events = stream_events(response.text, response.content_type)
        self._streamed = events is not None or bool(file.stream.preset and not self._path)
        if events is None:
            events = [single_event(response.text, is_json=file.reply != "@")]
        self._events = events
        self._preset: Preset | None = None
        if self._streamed:
            self._preset = PRESETS[file.stream.preset] if file.stream.preset else recognized(events)
        self._misread = ""
        texts = [event.data for event in events if event.data and self._is_plain_text(event)]
        self._texts_are_json_strings = all(text.startswith('"') for text in texts)
        self._pieces = list(map(self._piece, events))
        self._joined = Joined(self._pieces, file.stream.cumulative)

    @property
    def attempts(self) -> tuple[Reply, ...]:
        """All that the bot says in the answer, for when it is not taken as the reply."""
        is_error_page = self._response.status >= 400 and not (self._streamed or self._path)
        return () if is_error_page else self._joined.attempts

    @property
    def errors(self) -> tuple[str, ...]:
        """The events that report an error or cannot be read, or an answer that has no reply."""
        if not self._streamed:
            return () if self.attempts and not self._joined.error else (self._response.text,)
        pairs = zip(self._events, self._pieces, strict=True)
        unread = (x.data for x, piece in pairs if piece.error or self._is_damaged(x) or not x.name)
        return tuple(unread)

    def was_refused(self) -> bool:
        return any(_matches(self._file.refused, self._events))

    def was_delivered(self) -> bool:
        return any(_matches(self._file.delivered, self._events))

    def session_id(self, keys: SessionKeys) -> Any:
        if keys.path:
            return next(reversed(_matches(keys.path, self._events)), None)
        if keys.header:
            return self._response.headers.get(keys.header)
        return self._response.cookies.get(keys.cookie or "")

    def reply(self) -> Reply | Fault:
        file, joined = self._file, self._joined
        if joined.problem:
            return Fault("temporary", self._shown(joined.problem))
        if self._misread:
            return self.unreadable(self._misread)
        if fault := self._unfinished():
            return fault
        if any(map(self._is_damaged, self._events)):
            return self.unreadable("an event is not valid JSON")
        if any(_matches(file.expired, self._events)):
            return Fault("temporary", "the server says that the session has expired")
        if joined.ambiguous:
            return self.unreadable(
                "each event may hold the whole text so far. Write `stream: {cumulative: true}`,"
                " or `false` if each holds a piece"
            )
        if not joined.calls and any(map(announces_calls, joined.reasons)):
            if file.tool_calls:
                return self.unreadable(f"`tool_calls: {file.tool_calls}` misses the call")
            if not self._preset:
                return self.unreadable("the key `tool_calls` is needed to read the call")
        silent = all(piece.text is None for piece in self._pieces)
        if silent and not joined.calls and joined.finish == "stop":
            line = f"reply: {file.reply}" if file.reply else f"stream: {file.stream.preset}"
            return self.unreadable(f"`{line}` matches nothing")
        try:
            return joined.reply()
        except ValueError as error:
            return self.unreadable(str(error))

    def unreadable(self, problem: str) -> Fault:
        """Return a fault that is retried, since a passing error may come with the status 200."""
        shown = f"{self._shown(problem)} in the answer: {self._shown(self._response.text)}"
        return Fault("temporary", shown, advice=_CHECK_THE_FILE)

    def _shown(self, text: str) -> str:
        return short(self._response.mask(text))

    def _piece(self, event: Event) -> Piece:
        file = self._file
        piece = self._preset(event) if self._preset else Piece()
        if self._streamed and file.stream.events and event.name not in file.stream.events:
            piece = piece._replace(text=None)
        elif not piece.hidden and (self._path or not self._preset):
            piece = piece._replace(text=self._text(event))
        if file.tool_calls:
            found = find(file.tool_calls, event.value)
            piece = piece._replace(calls=_as_list(found), lists_calls=isinstance(found, list))
        value = event.value
        failed = find(file.failed, value) if file.failed else reports_an_error(event)
        reason = find(file.finish_reason, value) if file.finish_reason else finish_reason(value)
        return piece._replace(
            reason=piece.reason or reason,
            error=(event.data or event.name) if failed else piece.error,
            last=event.whole and self._is_last(event, piece),
        )

    def _text(self, event: Event) -> str | None:
        """Return the text that the file's `reply` finds in an event, if any."""
        if self._streamed and not self._path:
            if self._is_plain_text(event):  # though a piece of it may look like JSON
                return str(event.value) if self._texts_are_json_strings else event.data
            if isinstance(event.value, dict) and not self._is_last(event, Piece()):
                self._misread = (
                    '`reply: "@"` needs the path of the text in its place (`reply: delta`), or'
                    " `stream: {events: NAME}`, since it matches JSON"
                )
            return None
        if self._streamed and event.data == (self._file.stream.end or _DONE):
            return None
        texts = _as_list(find(self._path or "@", event.value))
        if not all(isinstance(text, str) for text in texts):
            self._misread = f"`reply: {self._file.reply}` matches something that is not text"
        strings = [text for text in texts if isinstance(text, str)]
        separator = "" if self._streamed else "\n\n"
        return separator.join(strings) if strings else None

    def _is_damaged(self, event: Event) -> bool:
        """Whether an event begins as a JSON object and is none, so that its text is lost."""
        wanted = self._file.stream.events
        is_read = bool(self._preset or self._path) and (not wanted or event.name in wanted)
        return is_read and event.data.startswith("{") and isinstance(event.value, str)

    def _is_plain_text(self, event: Event) -> bool:
        stream = self._file.stream
        if stream.events and event.name not in stream.events:
            return False
        if event.data == (stream.end or _DONE) or (event.name == stream.end and not event.data):
            return False
        return not (isinstance(event.value, dict) and event.value)

    def _is_last(self, event: Event, piece: Piece) -> bool:
        stream = self._file.stream
        if stream.end_when:
            return bool(find(stream.end_when, event.value))
        if stream.end:
            return stream.end in (event.name, event.data)
        return piece.last or (not stream.preset and _DONE in (event.name, event.data))

    def _unfinished(self) -> Fault | None:
        stream = self._file.stream
        if not self._streamed or stream.end == "close":
            if all(event.whole for event in self._events):
                return None
            return Fault("temporary", f"the answer breaks off: {self._ending()}")
        if any(piece.last for piece in self._pieces):
            return None
        end = stream.end_when or stream.end or ("its closing event" if self._preset else _DONE)
        return Fault(
            "temporary",
            f"the stream lacks {end}, so it may have been cut. It ends with: {self._ending()}",
            advice="If it is whole, name its last event under `stream: {end: ...}`.",
        )

    def _ending(self) -> str:
        return short(self._response.mask(self._response.text)[-200:])


def _matches(path: str | None, events: Sequence[Event]) -> list[Any]:
    found = (find(path, event.value) for event in events if path)
    return [each for each in found if each is not None]


def _as_list(found: Any) -> list[Any]:
    if found is None:
        return []
    return found if isinstance(found, list) else [found]
