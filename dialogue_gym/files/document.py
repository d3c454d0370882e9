"""YAML files, read with every value as typed and every error placed on its line."""

import json
import re
from collections.abc import Iterator, Sequence, Set
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from dialogue_gym.dialogue import well_formed
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.files import read_text, without_fence

MAX_MEGABYTES = 16
MAX_DEPTH = 20
MAX_VALUES = 1_000_000
"""Counted with aliases expanded, as are the characters, which `MAX_MEGABYTES` limits too."""

Place = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)

_UNKNOWN_KEY = "unknown key"
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_COMMENT = re.compile(r"([ \t]+)#(\s?)(\S)")
_ODD_SPACE = re.compile(r"[ -]*(?:\w+:)?[^\S \t]")
_JSON_VALUE = re.compile(r"true|false|null|-?(0|[1-9]\d{0,30})(\.\d+)?", re.IGNORECASE | re.ASCII)
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Document:
    """A YAML file as dicts, lists and strings. `0042` and `no` stay text, and tags do nothing.

    Under the keys in `as_json`, an unquoted number, `true`, `false` or `null` is that JSON value.
    """

    def __init__(self, path: Path, as_json: Set[str] = frozenset()) -> None:
        self.path, self._as_json = path, as_json
        self._lines: dict[Place, int] = {}
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._values = self._characters = 0
        text = without_fence(read_text(path, MAX_MEGABYTES))
        self._source = _LINE_BREAK.split(text)
        try:
            self.data = self._document(yaml.parse(text, _PARSER))
        except yaml.MarkedYAMLError as error:
            self._check_spaces()
            mark = error.problem_mark
            place = f", line {mark.line + 1}, column {mark.column + 1}" if mark else ""
            began = error.context_mark
            context = f" {error.context} from line {began.line + 1}" if began else ""
            if mark and "cannot start any token" in str(error.problem):
                found = self._source[mark.line][mark.column : mark.column + 1]
                context = f": {found!r}. Indent with spaces, and quote a value that starts so"
            raise InputError(f"{path}{place}: not valid YAML: {error.problem}{context}") from error
        except yaml.YAMLError as error:
            raise InputError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from error

    def where(self, place: Sequence[str | int]) -> str:
        """The file, line and key path of a value."""
        prefixes = (tuple(place[:length]) for length in range(len(place), 0, -1))
        line = next((f", line {self._lines[p]}" for p in prefixes if p in self._lines), "")
        keys = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in place)
        return f"{self.path}{line}" + (f" ({keys.lstrip('.')})" if keys else "")

    def folder(self, key: str) -> Path:
        """What a path under that key is relative to."""
        return self.path.parent

    def error(self, place: Sequence[str | int], problem: object) -> InputError:
        return InputError(f"{self.where(place)}: {problem}")

    def parse(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            place, cause = first_problem(error)
            if cause == _UNKNOWN_KEY and len(place) == 1:
                cause = str(unknown("key", str(place[0]), model.model_fields))
            raise self.error(place, cause) from error

    def _document(self, events: Iterator[yaml.Event]) -> Any:
        starts = (event for event in events if isinstance(event, yaml.NodeEvent))
        documents = (self._value(start, events, ()) for start in starts)
        filled = (document for document in documents if document != "")
        data = next(filled, None)
        if not isinstance(data, dict):
            self._check_spaces()
            raise InputError(f"{self.path}: expected `key: value` lines at the top level")
        if next(filled, None) is not None:
            raise InputError(f"{self.path}: holds more than one YAML document")
        return data

    def _check_spaces(self) -> None:
        """A cause of failure that cannot be seen, as in text that was copied from a web page."""
        for number, line in enumerate(self._source, 1):
            if found := _ODD_SPACE.match(line):
                raise InputError(
                    f"{self.path}, line {number}, column {found.end()}: not valid YAML:"
                    f" {found[0][-1]!r} looks like a space but is none. Type a plain space"
                )

    def _value(self, event: Any, events: Iterator[Any], place: Place) -> Any:
        self._lines.setdefault(place, event.start_mark.line + 1)
        if len(place) > MAX_DEPTH:
            raise self.error(place[:3], f"nested more than {MAX_DEPTH} levels deep")
        before = self._values, self._characters
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self.error(place, f"*{event.anchor} has no anchor above it. Quote it?")
            value, values, characters = self._anchors[event.anchor]
            self._count(place, values, characters)
            return value
        if isinstance(event, yaml.ScalarEvent):
            value = well_formed(event.value)
            if not event.style:
                self._check_for_a_cut(value, event.end_mark, place)
                if not self._as_json.isdisjoint(place) and _JSON_VALUE.fullmatch(value):
                    value = json.loads(value.lower())
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(e, events, (*place, i)) for i, e in enumerate(_children(events))]
        else:
            value = self._mapping(events, place)
        self._count(place, 1, len(value) if isinstance(value, str) else 0)
        if event.anchor:
            size = self._values - before[0], self._characters - before[1]
            self._anchors[event.anchor] = (value, *size)
        return value

    def _check_for_a_cut(self, value: str, end: Any, place: Place) -> None:
        """` #` ends an unquoted value. Refuse it where the rest may be meant as part of that."""
        line = self._source[min(end.line, len(self._source) - 1)]
        if not (comment := _COMMENT.match(line, end.column)) or place[-1:] == ("kind",):
            return
        before, after, first = comment.groups()
        if _JSON_VALUE.fullmatch(value):
            doubtful = not after and first.isdecimal()
        else:
            goes_on = (" " in value or first.isdecimal()) and not value.endswith((".", "?", "!"))
            doubtful = not after or (before == " " and goes_on)
        if doubtful:
            raise self.error(
                place,
                f"YAML would drop {line[comment.end(1) :]!r:.60} as a comment. Quote the value, or"
                " if it is a comment, put two spaces before the # and one after",
            )

    def _mapping(self, events: Iterator[Any], place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for event in _children(events):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error(place, "a key must be text. Quote a value that starts with {")
            key = well_formed(event.value)
            self._lines[*place, key] = event.start_mark.line + 1 if event.start_mark else 0
            if key in mapping:
                raise self.error((*place, key), "this key is given twice")
            mapping[key] = self._value(next(events), events, (*place, key))
        merged = mapping.pop("<<", [])
        for defaults in merged if isinstance(merged, list) else [merged]:
            if not isinstance(defaults, dict):
                raise self.error((*place, "<<"), "only mappings can be merged")
            mapping = defaults | mapping
        return mapping

    def _count(self, place: Place, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_MEGABYTES * 2**20:
            limit = f"{MAX_VALUES:,} values or {MAX_MEGABYTES} MB"
            raise self.error(place, f"with its aliases expanded, the file is over {limit}")


def _children(events: Iterator[Any]) -> Iterator[Any]:
    while not isinstance(event := next(events), yaml.CollectionEndEvent):
        yield event


def first_problem(error: ValidationError) -> tuple[Place, str]:
    """The place and plain cause of the problem to fix first. A misspelled key causes others."""
    unknown_key = ("extra_forbidden", "unexpected_keyword_argument")
    first = min(error.errors(), key=lambda problem: problem["type"] not in unknown_key)
    place = tuple(key for key in first["loc"] if not str(key).startswith("<"))  # union tags
    if first["type"] in unknown_key:
        return place, _UNKNOWN_KEY
    if first["type"] == "missing":
        return place, "this key is required"
    if first["type"] == "string_type" and isinstance(first["input"], dict):
        return place, 'expected text. Quote a value that holds braces or a colon: "{name}"'
    if first["type"] in ("model_type", "dict_type"):
        return place, "expected `key: value` pairs"
    cause = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return place, cause[0].lower() + cause[1:]
