"""YAML files, read with every value as typed and every error placed on its line."""

import json
import re
from collections.abc import Sequence, Set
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
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"
_TOO_LARGE = f"with its aliases expanded, it is over {MAX_VALUES:,} values or {MAX_MEGABYTES} MB"
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_COMMENT = re.compile(r"(?P<before>[ \t]+)#(?P<after>\s?)(?P<first>\S).*")
_ODD_SPACE = re.compile(r"[ -]*(?:\w+:)?[^\S \t]")
_JSON_VALUE = re.compile(r"true|false|null|-?(0|[1-9]\d{0,30})(\.\d+)?", re.IGNORECASE | re.ASCII)
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Document:
    """A YAML file as dicts, lists and strings. `0042` and `no` stay text, and tags do nothing.

    Below all the keys in `as_json`, an unquoted number, `true`, `false` or `null` is that value.
    """

    def __init__(self, path: Path, as_json: Set[str] = frozenset()) -> None:
        self.path, self._as_json = path, as_json
        self._line_numbers: dict[Place, int] = {}
        self._values = self._characters = 0
        text = without_fence(read_text(path, MAX_MEGABYTES))
        self._lines = _LINE_BREAK.split(text)
        try:
            self._check_size(text)
            roots = [node for node in yaml.compose_all(text, _LOADER) if node.value != ""]
        except yaml.YAMLError as error:
            self._check_spaces()
            raise self._syntax_error(error) from error
        if not roots or not isinstance(roots[0], yaml.MappingNode):
            self._check_spaces()
            raise InputError(f"{path}: expected `key: value` lines at the top level")
        if len(roots) > 1:
            raise InputError(f"{path}: holds more than one YAML document")
        self.data = self._mapping(roots[0], ())

    def where(self, place: Sequence[str | int]) -> str:
        """Return the file, line and key path of a value."""
        known = tuple(place)
        while known and known not in self._line_numbers:
            known = known[:-1]
        line = f", line {self._line_numbers[known]}" if known else ""
        keys = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in place)
        return f"{self.path}{line} ({keys.lstrip('.')})" if keys else str(self.path)

    def folder(self, key: str) -> Path:
        """Return the folder that a path under `key` is relative to."""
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

    def _check_size(self, text: str) -> None:
        """Refuse a file before the composer sees it, which deep nesting would crash."""
        depth = values = 0
        for event in yaml.parse(text, _LOADER):
            if isinstance(event, yaml.CollectionStartEvent):
                depth += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                depth -= 1
            if isinstance(event, yaml.NodeEvent):
                values += 1
            if depth > MAX_DEPTH + 1 or values > 2 * MAX_VALUES:  # keys are counted too
                problem = _TOO_DEEP if depth > MAX_DEPTH else _TOO_LARGE
                assert event.start_mark
                raise InputError(f"{self.path}, line {event.start_mark.line + 1}: {problem}")

    def _syntax_error(self, error: yaml.YAMLError) -> InputError:
        if not isinstance(error, yaml.MarkedYAMLError) or not (mark := error.problem_mark):
            return InputError(f"{self.path}: not valid YAML: {' '.join(str(error).split())}")
        problem = str(error.problem)
        if "cannot start any token" in problem or "undefined alias" in problem:
            found = self._lines[mark.line][mark.column : mark.column + 1]
            problem += f": {found!r}. Indent with spaces, and quote a value that starts so"
        elif error.context_mark:
            problem += f" {error.context} from line {error.context_mark.line + 1}"
        place = f"{self.path}, line {mark.line + 1}, column {mark.column + 1}"
        return InputError(f"{place}: not valid YAML: {problem}")

    def _check_spaces(self) -> None:
        """Name a cause of failure that cannot be seen, as in text copied from a web page."""
        for number, line in enumerate(self._lines, 1):
            if found := _ODD_SPACE.match(line):
                raise InputError(
                    f"{self.path}, line {number}, column {found.end()}: not valid YAML:"
                    f" {found[0][-1]!r} looks like a space but is none. Type a plain space"
                )

    def _value(self, node: yaml.Node, place: Place) -> Any:
        self._line_numbers.setdefault(place, node.start_mark.line + 1)
        self._values += 1
        if isinstance(node, yaml.ScalarNode):
            self._characters += len(node.value)
        if len(place) > MAX_DEPTH:
            raise self.error(place[:3], _TOO_DEEP)
        if self._values > MAX_VALUES or self._characters > MAX_MEGABYTES * 2**20:
            raise self.error(place, _TOO_LARGE)
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node, place)
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, (*place, i)) for i, item in enumerate(node.value)]
        return self._mapping(node, place)

    def _mapping(self, node: yaml.Node, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key_node, value_node in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise self.error(place, "a key must be text. Quote a value that starts with {")
            key = well_formed(key_node.value)
            self._characters += len(key)
            self._line_numbers[*place, key] = key_node.start_mark.line + 1
            if key in mapping:
                raise self.error((*place, key), "this key is given twice")
            mapping[key] = self._value(value_node, (*place, key))
        merged = mapping.pop("<<", [])
        for defaults in merged if isinstance(merged, list) else [merged]:
            if not isinstance(defaults, dict):
                raise self.error((*place, "<<"), "only mappings can be merged")
            mapping = defaults | mapping
        return mapping

    def _scalar(self, node: yaml.ScalarNode, place: Place) -> Any:
        text = well_formed(node.value)
        if node.style:  # it is quoted, or a block
            return text
        line = self._lines[min(node.end_mark.line, len(self._lines) - 1)]
        comment = _COMMENT.match(line, node.end_mark.column)
        if comment and place[-1] != "kind" and _may_belong_to(text, comment):
            raise self.error(
                place,
                f"YAML would drop {comment[0].lstrip()!r:.60} as a comment. Quote the value, or"
                " if it is a comment, put two spaces before the # and one after",
            )
        if self._as_json and self._as_json <= set(place) and _JSON_VALUE.fullmatch(text):
            return json.loads(text.lower())
        return text


def _may_belong_to(value: str, comment: re.Match[str]) -> bool:
    """Return whether the comment after an unquoted value may be meant as the rest of that value."""
    is_a_number = comment["first"].isdecimal()
    if _JSON_VALUE.fullmatch(value):
        return is_a_number and not comment["after"]
    if not comment["after"]:
        return True
    unfinished = (" " in value or is_a_number) and not value.endswith((".", "?", "!"))
    return unfinished and comment["before"] == " "


def first_problem(error: ValidationError) -> tuple[Place, str]:
    """Return the place and plain cause of the first problem. A misspelled key causes others."""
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
