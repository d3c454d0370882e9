"""Cutting an answer into events: server-sent ones, lines of JSON, or Vercel's older lines."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from dialogue_gym.targets.server.faults import parsed, parsed_so_far

_LINE_BREAK = re.compile(r"\r\n|\r|\n")
_SSE_LINE = re.compile(r"(data|event|id|retry|):|$")
_CODED_LINE = re.compile(r'[0-9a-z]:["{[]')
_JSON_LINE = re.compile(r"\s*\{")
_JSON_LINES_TYPE = re.compile(r"nd-?json|jsonl|json-?lines")


class Event(NamedTuple):
    """One event of a stream, or a whole answer that is not streamed."""

    name: str
    data: str
    value: Any
    """The JSON in `data`, or else that text."""
    whole: bool = True
    """False if the answer broke off inside it."""


def stream_events(text: str, content_type: str) -> list[Event] | None:
    """Return the events of a stream, or None if the answer is none.

    Many streams come as plain text or JSON, so the lines themselves are looked at too.
    """
    lines = _LINE_BREAK.split(text)
    filled = [line for line in lines if line.strip()]
    if content_type == "text/event-stream" or _are_sent_events(lines):
        return list(_sent_events(lines))
    if _all_begin_with(_CODED_LINE, filled) and parsed(filled[0][2:]) is not None:
        return [_line(line[0], line[2:]) for line in filled]
    several = len(filled) > 1 and _all_begin_with(_JSON_LINE, filled) and parsed(filled[0])
    if several or _JSON_LINES_TYPE.search(content_type):
        return [_line("message", line) for line in filled]
    return None


def single_event(text: str, *, is_json: bool) -> Event:
    """Return an answer that is not streamed. JSON that breaks off is read as far as it goes."""
    if is_json and parsed(text) is None and isinstance(begun := parsed_so_far(text), dict | list):
        return Event("", text, begun, whole=False)
    return Event("", text, _value(text))


def _all_begin_with(start: re.Pattern[str], lines: Sequence[str]) -> bool:
    """Return whether all lines begin so. The last of several is excused: it may have been cut."""
    return bool(lines) and all(map(start.match, lines[:-1] or lines))


def _are_sent_events(lines: Sequence[str]) -> bool:
    has_an_event = any(line.startswith("data:") for line in lines) and "" in lines[:-1]
    return has_an_event and _all_begin_with(_SSE_LINE, lines)


def _sent_events(lines: Sequence[str]) -> Iterator[Event]:
    """Yield server-sent events. Unlike a standard parser, keep one that was cut, to be judged."""
    name, data = "", list[str]()
    for number, line in enumerate(lines, 1):
        field, _, value = line.partition(":")
        if field == "data":
            data.append(value.removeprefix(" "))
        elif field == "event":
            name = value.removeprefix(" ")
        elif not line and (name or data) and number < len(lines):
            text = "\n".join(data)
            yield Event(name or "message", text, _value(text))
            name, data = "", []
    if data:
        yield _line(name or "message", "\n".join(data))._replace(whole=False)


def _line(name: str, data: str) -> Event:
    if parsed(data) is None and isinstance(begun := parsed_so_far(data), dict | list | str):
        return Event(name, data, begun, whole=False)
    return Event(name, data, _value(data))


def _value(data: str) -> Any:
    """Return the JSON in `data`. A piece of plain text such as ` 42` stays text."""
    value = parsed(data)
    return value if isinstance(value, dict | list | str) else data
