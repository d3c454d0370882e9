"""The rows under the header of a CSV file or a workbook.

The header is the line near the top with the most column names that the caller wants. That also
tells the separator or the sheet. `csv.Sniffer` knows no names, and is misled by prose in cells.
"""

import csv
import io
import logging
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import islice
from pathlib import Path

from dialogue_gym.errors import InputError
from dialogue_gym.scenarios.fields import named_values, normalized_name
from dialogue_gym.scenarios.json_text import PlacedValue
from dialogue_gym.scenarios.workbook import Line, read_sheets

log = logging.getLogger(__name__)

_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\x1f"
_HEADER_WITHIN = 20


def delimited_rows(
    path: Path, text: str, wanted: Set[str], bare: bool, pad: bool
) -> Iterator[PlacedValue]:
    """Return the rows of a CSV file. `table.read_values` explains the arguments."""
    place = f"{path}, line"
    tops = {separator: _top(text, separator) for separator in _SEPARATORS}
    separator, header = _find_header(path, tops, wanted)
    if bare and not wanted & _names(header):
        first_line = text.lstrip().partition("\n")[0]
        if path.suffix.lower() == ".txt" and "\t" not in first_line:
            lines = enumerate(map(str.strip, text.split("\n")), 1)
            return ((f"{place} {number}", line) for number, line in lines if line)
        if all(_is_a_list_of_texts(top, share=0.5) for top in tops.values()):
            return _texts(place, _lines(text, _NO_SEPARATOR))
    if len(header.cells) == 1:  # so its writer had no reason to quote a separator
        separator = _NO_SEPARATOR
    return _rows(place, header, _lines(text, separator), separator, pad)


def sheet_rows(path: Path, wanted: Set[str], bare: bool) -> Iterator[PlacedValue]:
    """Yield the rows of the sheet whose header fits best, and of all others with those columns."""
    sheets = read_sheets(path)
    tops = {name: lines[:_HEADER_WITHIN] for name, lines in sheets.items()}
    best, best_header = _find_header(path, tops, wanted)
    known = wanted & _names(best_header)
    needed = known or _names(best_header)
    headers = {name: _find_header(path, {name: top}, wanted)[1] for name, top in tops.items()}
    fitting = [name for name in sheets if needed <= _names(headers[name])]
    if unread := [repr(name) for name in sheets if name not in fitting]:
        names = ", ".join(unread[:30])
        log.warning("%s: not read, for lack of the columns of %r: %s", path, best, names)
    for name in fitting:
        place = f"{path}, sheet {name!r}, row" if len(fitting) > 1 else f"{path}, row"
        if bare and not known and _is_a_list_of_texts(sheets[name], share=1):
            yield from _texts(place, sheets[name])
        else:
            yield from _rows(place, headers[name], sheets[name])


def _find_header(path: Path, tops: Mapping[str, list[Line]], wanted: Set[str]) -> tuple[str, Line]:
    """Return the key and line with the most wanted names, or else the fullest first line."""
    candidates = [
        (key, line)
        for key, lines in tops.items()
        for line in lines
        if line is lines[0] or wanted & _names(line)
    ]
    if not candidates:
        raise InputError(f"{path}: the file is empty")

    def rank(candidate: tuple[str, Line]) -> tuple[int, ...]:
        _, line = candidate
        return len(wanted & _names(line)), len(_filled(line)), -line.number, len(line.cells)

    return max(candidates, key=rank)


def _is_a_list_of_texts(lines: list[Line], share: float) -> bool:
    """Return whether `share` of the lines hold one value, and the first is no column's name."""
    if not lines or all(cell.isascii() and cell.isidentifier() for cell in _filled(lines[0])):
        return False
    return sum(len(_filled(line)) == 1 for line in lines) >= share * len(lines)


def _filled(line: Line) -> list[str]:
    return [cell for cell in line.cells if cell]


def _names(line: Line) -> set[str]:
    return set(map(normalized_name, _filled(line)))


def _rows(
    place: str, header: Line, lines: Iterable[Line], separator: str = "", pad: bool = True
) -> Iterator[PlacedValue]:
    """Yield each line under the header as a dict by column name."""
    named_values(f"{place} {header.number}", [(title, "") for title in _filled(header)])
    names = [normalized_name(title) for title in header.cells]
    for number, cells, problem in lines:
        where = f"{place} {number}"
        if number <= header.number:
            continue
        if problem:
            yield where, InputError(f"{where}: {problem}")
        elif separator and any(cells[len(names) :]):
            counts = f"{len(cells)} values under {len(names)} columns"
            yield where, InputError(f"{where}: {counts}. Quote a value that holds {separator!r}")
        elif (any(cells) or len(names) == 1) and not _repeats_the_header(cells, names):
            padded = cells + [""] * (len(names) - len(cells)) if pad else cells
            yield where, {name: cell for name, cell in zip(names, padded, strict=False) if name}


def _repeats_the_header(cells: list[str], names: list[str]) -> bool:
    """Recognize a later header, as in files that were joined end to end."""
    pairs = zip(cells, names, strict=False)
    return len(cells) >= len(names) and all(normalized_name(cell) == name for cell, name in pairs)


def _texts(place: str, lines: Iterable[Line]) -> Iterator[PlacedValue]:
    """Yield each line of a file with no header as one text."""
    filled = (line for line in lines if line.problem or any(line.cells))
    for index, (number, cells, problem) in enumerate(filled):
        where, text = f"{place} {number}", "".join(cells)
        if index == 0 and text:
            log.warning("%s: %.80r is no known column, so it is read as a row", where, text)
        yield where, InputError(f"{where}: {problem}") if problem else text


def _top(text: str, separator: str) -> list[Line]:
    """Return the first lines that hold anything. With a wrong separator, quotes need not match."""
    lines = islice(_lines(text[:100_000], separator, strict=False), _HEADER_WITHIN)
    return [line for line in lines if any(line.cells)]


def _lines(text: str, separator: str, *, strict: bool = True) -> Iterator[Line]:
    """Yield the lines that hold anything, and those with one empty value in quotes."""
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    while True:
        number = reader.line_num + 1
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            until = f" up to line {reader.line_num}" if reader.line_num > number else ""
            yield Line(number, [], f"not valid CSV{until}, check quotes: {error}")
        else:
            cells = [cell.strip() for cell in row]
            if any(cells) or (strict and row == [""]):
                yield Line(number, cells)
