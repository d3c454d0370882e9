"""A prompt's Markdown tables, written as the lists that say the same."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from dialogue_gym.starter.sentences import sentences
from dialogue_gym.starter.words import flat

_TABLE = re.compile(
    r"^[ \t]*(?P<header>\|.*)\n[ \t]*\|[ \t:|]*-[- \t:|]*(?P<rows>(?:\n[ \t]*\|.*)+)", re.MULTILINE
)
_FORBIDS = re.compile(r"\b(?:(?:do|must) not|not to|never|avoid|forbidden|not allowed)\b")
_OBLIGES = re.compile(r"\b(?:do'?s?|always|must|say|allowed)\b|^use$")
_AROUND_A_HEADER = re.compile(r"^[\W_]+|[\W_]+$")


def with_tables_as_lists(text: str) -> str:
    return _TABLE.sub(_as_lists, text)


def _as_lists(table: re.Match[str]) -> str:
    """Write the header as a lead-in, and each row as an item.

    A column such as "Don't" becomes a list of its own, so that its header governs its cells alone.
    """
    headers = [_AROUND_A_HEADER.sub("", cell) for cell in _cells(table["header"])]
    rows = map(_cells, table["rows"].strip().splitlines())
    columns = list(zip_longest(headers, *rows, fillvalue=""))
    forbidding = [column for column in columns if _FORBIDS.search(flat(column[0]))]
    others = [column for column in columns if column not in forbidding]
    # A first column such as "Topic" says what each of its rows is about.
    has_labels = columns[0] in others and not _OBLIGES.search(flat(headers[0]))
    labels = columns[0][1:] if has_labels else ()

    lists = []
    if others:
        lead_in, *items = zip(*others, strict=True)
        if forbidding and has_labels:  # a label alone says nothing
            items = [row for row in items if any(row[1:])]
        lists.append(_list(_joined(lead_in, "/"), (_joined(row, ": ") for row in items)))
    for header, *cells in forbidding:
        pairs = zip_longest(cells, labels, fillvalue="")
        lists.append(_list(header, (_labelled(cell, label) for cell, label in pairs)))
    return "".join(lists)


def _cells(row: str) -> list[str]:
    """Return a row's cells, with "" for each that has no word."""
    cells = row.strip().removeprefix("|").split("|")
    return [cell.strip() if any(map(str.isalnum, cell)) else "" for cell in cells]


def _labelled(cell: str, label: str) -> str:
    """Put the label at the end of the first sentence, which is the one that a lead-in governs."""
    if not (cell and label):
        return cell
    first, *later = sentences(cell)
    return " ".join([f"{first.rstrip('.')} ({label}).", *later])


def _joined(cells: Sequence[str], joint: str) -> str:
    return joint.join(filter(None, cells))


def _list(lead_in: str, items: Iterable[str]) -> str:
    lines = "".join(f"\n- {item}" for item in items if item)
    return f"\n{lead_in}:{lines}" if lines else ""
