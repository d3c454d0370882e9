"""Rows of text from a user's table, in any of the formats that tables come in."""

import ast
import csv
import logging
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from dialogue_gym.errors import InputError
from dialogue_gym.files import read_text, without_fence
from dialogue_gym.scenarios.fields import named_values
from dialogue_gym.scenarios.grid import delimited_rows, sheet_rows
from dialogue_gym.scenarios.json_text import (
    PlacedValue,
    decode,
    is_one_document,
    items_of,
    lines_of,
)

log = logging.getLogger(__name__)

MAX_MEGABYTES = 256
_JSON = (".jsonl", ".ndjson", ".json")
_WORKBOOKS = (".xlsx", ".xlsm")
SUFFIXES = (".csv", ".tsv", ".txt", *_JSON, *_WORKBOOKS)
OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".numbers")
_DEEPEST = 4
_LONGEST_PREFIX = 200
_LIST = re.compile(r"""\[\s*(?:["'{].*)?\]""", re.DOTALL)


@dataclass(frozen=True, slots=True)
class TableRow:
    """A row's values by normalized column name, and its file and line for messages."""

    where: str
    values: dict[str, str]
    lists: dict[str, list[str]] = field(default_factory=dict)
    """The lists of text, which only JSON can hold. A nested value is named `outer.inner`."""


def read_table(path: Path, wanted: Set[str]) -> Iterator[TableRow]:
    """Return the rows that are not empty. `wanted` names tell a header from a title above it."""
    rows = (as_row(where, value) for where, value in read_values(path, wanted))
    return (row for row in rows if row.lists or any(row.values.values()))


def read_values(
    path: Path, wanted: Set[str], *, bare: bool = False, pad: bool = True
) -> Iterator[PlacedValue]:
    """Return each row as it is in the file.

    With `bare`, a list of texts needs no header. With `pad`, a short line ends in empty values.
    """
    suffix = path.suffix.lower()
    if suffix in _WORKBOOKS:
        return sheet_rows(path, wanted, bare)
    if suffix not in SUFFIXES:
        raise InputError(f"{path}: rows are read from .csv, .tsv, .xlsx, .jsonl and .json files")
    text = without_fence(read_text(path, MAX_MEGABYTES))
    if suffix not in _JSON:
        return delimited_rows(path, text, wanted, bare, pad)
    if is_one_document(text, suffix):
        return items_of(path, decode(text, str(path)))
    return lines_of(path, text)


def as_mapping(where: str, value: Any, text_column: str = "") -> dict[str, Any]:
    """Return a row's values by normalized name. A row that is one text goes under `text_column`."""
    if isinstance(value, InputError):
        raise value
    if text_column and isinstance(value, str):
        return {text_column: value}
    if not isinstance(value, dict):
        expected = "a text or a JSON object" if text_column else "a JSON object"
        raise InputError(f"{where}: expected {expected}")
    return named_values(where, value.items())


def as_row(where: str, value: Any) -> TableRow:
    row = TableRow(where, {})
    _flatten(row, as_mapping(where, value), "")
    return row


def listed(where: str, cell: Any) -> Any:
    """Return the list that a cell spells out, as JSON or as pandas writes one, or else the cell."""
    if not (isinstance(cell, str) and _LIST.fullmatch(cell)):
        return cell
    with suppress(InputError):
        return decode(cell, where)
    if len(cell) <= csv.field_size_limit():
        with suppress(ValueError, TypeError, SyntaxError, MemoryError, RecursionError):
            # Python would join the texts of ['a' 'b'].
            if repr(value := ast.literal_eval(cell)).replace(" ", "") == cell.replace(" ", ""):
                return value
    raise InputError(f'{where}: {cell[:80]!r} is not a valid list. Write it as ["one", "two"]')


def note_near_misses(path: Path, found: Collection[str], wanted: Iterable[str]) -> None:
    """Name each column that is not read and looks like a `wanted` one that the file lacks."""
    unread = [name for name in found if name not in wanted]
    for name in sorted(set(wanted).difference(found)):
        if near := next((column for column in unread if _alike(column, name)), None):
            log.warning("%s: the column %r is not used. Did you mean %r?", path, near, name)


def _alike(column: str, name: str) -> bool:
    if len(name) > 2 and any(word.startswith(name) for word in column.split("_")):
        return True
    return len(column) < 2 * len(name) and SequenceMatcher(None, column, name).ratio() > 0.8


def _flatten(row: TableRow, values: Mapping[str, Any], prefix: str) -> None:
    """Add `values` to the row, without null, lists of other things than text, or deep objects."""
    for key, value in values.items():
        name = prefix + key
        if isinstance(value, str):
            row.values[name] = value.strip()
        elif isinstance(value, list):
            if value and all(isinstance(item, str) for item in value):
                row.lists[name] = value
        elif value and prefix.count(".") < _DEEPEST and len(name) < _LONGEST_PREFIX:
            _flatten(row, named_values(row.where, value.items()), f"{name}.")
