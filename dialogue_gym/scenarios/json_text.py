"""JSON and JSON Lines, read as dicts, lists and strings, with every number as typed."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import mode
from typing import Any

from dialogue_gym.dialogue import well_formed
from dialogue_gym.errors import InputError

PlacedValue = tuple[str, Any]
"""A row's file and line, and its value. A row that cannot be read has an `InputError` for that."""


def decode(text: str, where: str) -> Any:
    """Return the JSON value, in which `true` and `false` are text too. Only `null` is not."""
    try:
        value = _DECODER.decode(text)
        return _as_text(value) if any(mark in text for mark in _NOT_YET_TEXT) else value
    except json.JSONDecodeError as error:
        line = f", line {error.lineno}" if "\n" in text else ""
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(f"{where}{line}, column {error.colno}: not valid JSON: {cause}") from error
    except RecursionError as error:
        raise InputError(f"{where}: the JSON is nested too deeply") from error
    except InputError as error:
        raise InputError(f"{where}: {error}") from error


def is_one_document(text: str, suffix: str) -> bool:
    """Tell JSON from JSON Lines. Tools write either under the other's ending."""
    if text.lstrip().startswith("["):
        return True
    return suffix == ".json" and not _OBJECT_TO_A_LINE.match(text)


def lines_of(path: Path, text: str) -> Iterator[PlacedValue]:
    """Yield the rows of JSON Lines."""
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            where = f"{path}, line {number}"
            try:
                yield where, decode(line, where)
            except InputError as error:
                yield where, error


def items_of(path: Path, data: Any) -> Iterator[PlacedValue]:
    """Yield the rows of a list, `{id: row}`, `{category: [rows]}` or `{"data": [rows]}`."""
    if isinstance(data, list):
        yield from ((f"{path}, item {number}", row) for number, row in enumerate(data, 1))
    elif not isinstance(data, dict):
        raise InputError(f"{path}: expected a JSON list or object")
    elif all(isinstance(row, dict) for row in data.values()):
        yield from ((f"{path} ({name})", {"id": name} | row) for name, row in data.items())
    elif groups := {name: rows for name, rows in data.items() if _holds_rows(rows)}:
        for name, rows in groups.items():
            category = {} if name in _JUST_ROWS else {"category": name}
            for number, row in enumerate(rows, 1):
                yield f"{path} ({name}), item {number}", category | row
    else:
        yield str(path), data


def _holds_rows(value: Any) -> bool:
    """Return whether `value` is a list of objects that are not a chat's messages."""
    if not value or not isinstance(value, list):
        return False
    return all(isinstance(row, dict) and "role" not in row for row in value)


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        repeated = mode(name for name, _ in pairs)
        raise InputError(f"the name {repeated!r} is given twice")
    return mapping


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {well_formed(name): _as_text(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_as_text(each) for each in value]
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else well_formed(value)


_OBJECT_TO_A_LINE = re.compile(r"\s*+\{.*\} *\n\s*+\{")
_JUST_ROWS = ("data", "rows", "items")
_NOT_YET_TEXT = ("true", "false", "\\ud", "\\uD")  # only an escape can make a lone surrogate
_DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_mapping
)
