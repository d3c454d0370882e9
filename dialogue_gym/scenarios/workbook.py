"""The sheets of an Excel workbook, as lines of text."""

import warnings
from collections.abc import Iterator
from datetime import datetime, time
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from dialogue_gym.dialogue import well_formed
from dialogue_gym.errors import InputError, describe
from dialogue_gym.files import read_bytes

MAX_MEGABYTES = 64
"""The limit on the unpacked file, and on its text, since many cells may share one string."""
MAX_RATIO = 100
MAX_CELLS = 5_000_000
"""Empty cells before a filled one count too."""


class Line(NamedTuple):
    """A line of a sheet or of a CSV file."""

    number: int
    cells: list[str]
    problem: str = ""
    """Why the line cannot be read, if it has no cells."""


def read_sheets(path: Path) -> dict[str, list[Line]]:
    """Return the visible sheets that hold anything, by name. A formula gives its saved value."""
    from openpyxl import load_workbook  # it is slow to import

    content = BytesIO(read_bytes(path, MAX_MEGABYTES))
    try:
        unpacked = sum(part.file_size for part in ZipFile(content).infolist())
        if unpacked > MAX_MEGABYTES * 2**20:
            raise InputError(f"{path}: unpacked, it is over the limit of {MAX_MEGABYTES} MB")
        if unpacked > MAX_RATIO * max(len(content.getvalue()), 2**15):
            raise InputError(f"{path}: unpacked, it is over {MAX_RATIO} times its size")
        sheets: dict[str, list[Line]] = {}
        with warnings.catch_warnings(action="ignore"):  # of styles and charts that it leaves out
            book = load_workbook(content, read_only=True, data_only=True, keep_links=False)
            for name, line in _lines(path, book):
                sheets.setdefault(name, []).append(line)
    except InputError:
        raise
    except Exception as error:  # a damaged workbook raises errors of any type
        raise InputError(
            f"{path}: not an Excel workbook, or a damaged or encrypted one. {describe(error)}"
        ) from error
    return sheets


def _lines(path: Path, book: Any) -> Iterator[tuple[str, Line]]:
    cells = characters = 0
    for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
        sheet.reset_dimensions()  # some programs state them wrongly
        width = 1
        for number, row in enumerate(sheet.iter_rows(), 1):
            texts = ["" if cell.value is None else _shown(cell).strip() for cell in row]
            width = max(width, len(row))
            cells += width if row else 1
            characters += sum(map(len, texts))
            if cells > MAX_CELLS or characters > MAX_MEGABYTES * 2**20:
                limit = f"{MAX_CELLS:,} cells or {MAX_MEGABYTES} MB of text"
                raise InputError(f"{path}: over the limit of {limit}")
            if any(texts):
                yield sheet.title, Line(number, texts)


def _shown(cell: Any) -> str:
    """Return a value as its author typed it, as far as its type and format tell."""
    from openpyxl.utils.escape import unescape

    value = cell.value
    if isinstance(value, str):
        return well_formed(unescape(value)).replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime | time):
        return str(value).removesuffix(" 00:00:00").removesuffix(":00")
    if isinstance(value, int | float):
        return _formatted(value, cell.number_format)
    return str(value)


def _formatted(value: float, number_format: str) -> str:
    """Apply a percentage, or a format of zeros such as `0000` or `0.00`. Others are ignored."""
    if number_format.endswith("%"):
        return f"{value * 100:.15g}%"
    text = str(value) if isinstance(value, int) else f"{value:.15g}"  # Excel keeps 15 digits
    whole, _, decimals = number_format.partition(".")
    if {*whole, *decimals} != {"0"}:
        return text
    return f"{value:.{len(decimals)}f}" if decimals else text.zfill(len(whole))
