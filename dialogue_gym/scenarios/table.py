"""Rows of text from a CSV or JSON Lines file, as people really save them."""

import csv
import io
import json
from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from itertools import islice
from operator import eq
from pathlib import Path
from typing import Any

from dialogue_gym.dialogue import well_formed
from dialogue_gym.errors import InputError
from dialogue_gym.files import read_text
from dialogue_gym.scenarios.fields import normalized_name

MAX_MEGABYTES = 256
SUFFIXES = (".csv", ".tsv", ".txt", ".jsonl", ".ndjson")
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20
_DEEPEST, _LONGEST_PREFIX = 4, 200
_AS_TYPED = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=tuple
)


@dataclass(frozen=True, slots=True)
class Row:
    """A row's values by normalized column name, and its file and line for messages."""

    where: str
    values: dict[str, str]
    lists: dict[str, list[str]] = field(default_factory=dict)
    """Its lists of text, which only JSON Lines can hold. A nested value is named `outer.inner`."""


def read_table(path: Path, wanted: Set[str], *, keep_empty: bool = False) -> Iterator[Row]:
    """The rows that are not empty. The `wanted` names tell a header from a title above it.

    `keep_empty` keeps those that were written on purpose: any JSON object, and `""` in one column.
    """
    suffix = path.suffix.lower()
    if suffix in (".jsonl", ".ndjson"):
        return _json_lines(path, read_text(path, MAX_MEGABYTES), keep_empty)
    if suffix in SUFFIXES:
        return _delimited(path, read_text(path, MAX_MEGABYTES), wanted, keep_empty)
    raise InputError(
        f'{path}: rows are read from .csv, .tsv and .jsonl files. In Excel, save it as "CSV UTF-8"'
    )


def named_values(where: str, pairs: list[tuple[str, str]]) -> dict[str, str]:
    """The values by normalized name. Two names that differ only in case are ambiguous."""
    values: dict[str, str] = {}
    for name, value in pairs:
        if normalized_name(name) in values:
            raise InputError(f"{where}: the name {name.strip()!r} is given twice")
        values[normalized_name(name)] = value
    return values


def _json_lines(path: Path, text: str, keep_empty: bool) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        where = f"{path}, line {number}"
        try:
            row = _AS_TYPED.decode(line)
        except (json.JSONDecodeError, RecursionError) as error:
            cause = getattr(error, "msg", "nested too deeply")
            raise InputError(f"{where}: not one JSON object on one line: {cause}") from error
        if not isinstance(row, tuple):
            raise InputError(f"{where}: expected a JSON object, one per line")
        pairs: list[tuple[str, str]] = []
        lists: dict[str, list[str]] = {}
        _flatten(row, "", pairs, lists)
        if "\\ud" in line.lower():  # only an escape can make a lone surrogate
            pairs = [(well_formed(name), well_formed(value)) for name, value in pairs]
            lists = {name: list(map(well_formed, items)) for name, items in lists.items()}
        if keep_empty or lists or any(value for _, value in pairs):
            yield Row(where, named_values(where, pairs), lists)


def _flatten(
    row: tuple[tuple[str, Any], ...],
    prefix: str,
    pairs: list[tuple[str, str]],
    lists: dict[str, list[str]],
) -> None:
    """Null, lists of other things than text, and objects past `_DEEPEST` are not fields."""
    for key, value in row:
        if isinstance(value, str):
            pairs.append((prefix + key, value.strip()))
        elif isinstance(value, list):
            if {*map(type, value)} == {str}:
                lists[normalized_name(prefix + key)] = value
        elif isinstance(value, bool):
            pairs.append((prefix + key, str(value).lower()))
        elif value and prefix.count(".") < _DEEPEST and len(prefix + key) < _LONGEST_PREFIX:
            _flatten(value, f"{prefix}{key}.", pairs, lists)


def _delimited(path: Path, text: str, wanted: Set[str], keep_empty: bool) -> Iterator[Row]:
    separator, header_line = _find_header(path, text, wanted)
    rows = (row for row in _cells(path, text, separator, strict=True) if row[0] >= header_line)
    _, header = next(rows, (0, []))
    named_values(f"{path}, line {header_line}", [(name, "") for name in header if name])
    names = [normalized_name(name) for name in header]
    for line, cells in rows:
        where = f"{path}, line {line}"
        if not (any(cells) or (keep_empty and len(names) == 1)):
            continue
        if any(cells[len(names) :]):
            raise InputError(
                f"{where}: {len(cells)} values under {len(names)} columns."
                f" Quote a value that holds {separator!r}"
            )
        # Files joined end to end repeat the header.
        if len(cells) < len(names) or not all(map(eq, map(normalized_name, cells), names)):
            padded = cells + [""] * (len(names) - len(cells))
            yield Row(where, {k: v for k, v in zip(names, padded, strict=False) if k})


def _find_header(path: Path, text: str, wanted: Set[str]) -> tuple[str, int]:
    """The separator and line that give the most wanted names, or else the most columns."""
    candidates = [
        (len(wanted & set(map(normalized_name, cells))), sum(map(bool, cells)), -line, separator)
        for separator in _SEPARATORS
        for line, cells in islice(_cells(path, text[:100_000], separator), _HEADER_WITHIN)
    ]
    if not candidates:
        raise InputError(f"{path}: the file is empty")
    if not any(matches for matches, *_ in candidates):
        top = max(line for _, _, line, _ in candidates)
        candidates = [candidate for candidate in candidates if candidate[2] == top]
    *_, line, separator = max(candidates, key=lambda candidate: candidate[:3])
    return separator, -line


def _cells(
    path: Path, text: str, separator: str, *, strict: bool = False
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]) or (strict and row == [""]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: not valid CSV, check quotes: {error}") from error
