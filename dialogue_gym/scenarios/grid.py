"""The rows under the header of a CSV file or a workbook, as people really save them."""

import csv
import io
import logging
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import chain, islice
from operator import eq
from pathlib import Path

from dialogue_gym.errors import InputError
from dialogue_gym.scenarios.fields import named_values, normalized_name
from dialogue_gym.scenarios.json_text import Placed
from dialogue_gym.scenarios.workbook import Line, read_sheets

log = logging.getLogger(__name__)

_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\x1f"
_HEADER_WITHIN = 20

_Parsed = tuple[int, list[str] | str]
"""A line's number, and its cells or why it has none."""


def delimited_rows(
    path: Path, text: str, wanted: Set[str], bare: bool, pad: bool
) -> Iterator[Placed]:
    tops = {
        separator: [(n, x) for n, x in _top(text, separator) if isinstance(x, list) and any(x)]
        for separator in _SEPARATORS
    }
    separator, (start, header) = _find_header(path, tops, wanted)
    if bare and not _matches(header, wanted):
        if path.suffix.lower() == ".txt" and "\t" not in text.lstrip().partition("\n")[0]:
            lines = ((n, [line.strip()]) for n, line in enumerate(text.split("\n"), 1))
            return _texts(f"{path}, line", lines)
        if all(_is_bare(top) for top in tops.values()):
            return _texts(f"{path}, line", _lines(text, _NO_SEPARATOR), doubtful=True)
    if len(header) == 1:  # so its writer had no reason to quote a separator
        separator = _NO_SEPARATOR
    return _under(f"{path}, line", (start, header), _lines(text, separator), separator, pad)


def sheet_rows(path: Path, wanted: Set[str], bare: bool) -> Iterator[Placed]:
    """The rows of the sheet whose header fits best, and of each other one with those columns."""
    sheets = read_sheets(path)
    tops = {name: lines[:_HEADER_WITHIN] for name, lines in sheets.items()}
    best, (_, header) = _find_header(path, tops, wanted)
    titles = _names(header)
    needed = (titles & wanted) or titles
    found = {name: _find_header(path, {name: top}, wanted)[1] for name, top in tops.items()}
    headers = {name: line for name, line in found.items() if needed <= _names(line[1])}
    if unread := [repr(name) for name in sheets if name not in headers]:
        names = ", ".join(unread[:30])
        log.warning("%s: not read, for lack of the columns of %r: %s", path, best, names)

    def rows(name: str) -> Iterator[Placed]:
        place = f"{path}, sheet {name!r}, row" if len(headers) > 1 else f"{path}, row"
        if bare and not _matches(header, wanted) and _is_bare(sheets[name], share=1):
            return _texts(place, sheets[name], doubtful=True)
        return _under(place, headers[name], sheets[name])

    return chain.from_iterable(map(rows, headers))


def _find_header(path: Path, tops: Mapping[str, list[Line]], wanted: Set[str]) -> tuple[str, Line]:
    """The separator or sheet, and its line, with the most wanted names, or else the most names."""
    found = [(key, line) for key, lines in tops.items() for line in lines]
    if not found:
        raise InputError(f"{path}: the file is empty")
    if not any(_matches(cells, wanted) for _, (_, cells) in found):
        found = [(key, lines[0]) for key, lines in tops.items() if lines]

    def rank(candidate: tuple[str, Line]) -> tuple[int, ...]:
        _, (number, cells) = candidate
        return _matches(cells, wanted), sum(map(bool, cells)), -number, len(cells)

    return max(found, key=rank)


def _is_bare(lines: list[Line], share: float = 0.5) -> bool:
    """Whether that share of the lines hold one value, and the first is not like a column's name."""
    alone = sum(sum(map(bool, cells)) == 1 for _, cells in lines)
    first = [cell for _, cells in lines[:1] for cell in cells if cell]
    return alone >= share * len(lines) and not all(x.isascii() and x.isidentifier() for x in first)


def _matches(cells: list[str], wanted: Set[str]) -> int:
    return len(wanted & _names(cells))


def _names(cells: list[str]) -> set[str]:
    return {normalized_name(cell) for cell in cells if cell}


def _under(
    place: str, header: Line, lines: Iterable[_Parsed], separator: str = "", pad: bool = True
) -> Iterator[Placed]:
    start, titles = header
    named_values(f"{place} {start}", [(title, "") for title in titles if title])
    names = [normalized_name(title) for title in titles]
    for number, cells in lines:
        where = f"{place} {number}"
        if number <= start or not (any(cells) or len(names) == 1):
            continue
        if isinstance(cells, str):
            yield where, InputError(f"{where}: {cells}")
        elif separator and any(cells[len(names) :]):
            problem = f"{len(cells)} values under {len(names)} columns"
            yield where, InputError(f"{where}: {problem}. Quote a value that holds {separator!r}")
        # Files joined end to end repeat the header.
        elif len(cells) < len(names) or not all(map(eq, map(normalized_name, cells), names)):
            padded = cells + [""] * (len(names) - len(cells)) if pad else cells
            yield where, {name: cell for name, cell in zip(names, padded, strict=False) if name}


def _texts(place: str, lines: Iterable[_Parsed], *, doubtful: bool = False) -> Iterator[Placed]:
    for number, cells in lines:
        where = f"{place} {number}"
        if isinstance(cells, str):
            yield where, InputError(f"{where}: {cells}")
        elif text := "".join(cells):
            if doubtful:
                log.warning("%s: %.80r is no known column, so it is read as a row", where, text)
            doubtful = False
            yield where, text


def _top(text: str, separator: str) -> Iterator[_Parsed]:
    return islice(_lines(text[:100_000], separator, strict=False), _HEADER_WITHIN)


def _lines(text: str, separator: str, *, strict: bool = True) -> Iterator[_Parsed]:
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    while True:
        number = reader.line_num + 1
        try:
            if (row := next(reader, None)) is None:
                return
            if any(cells := [cell.strip() for cell in row]) or (strict and row == [""]):
                yield number, cells
        except csv.Error as error:
            until = f" up to line {reader.line_num}" * (reader.line_num > number)
            yield number, f"not valid CSV{until}, check quotes: {error}"
