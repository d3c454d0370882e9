"""A table of replies to judge, with the labels that people or models gave them."""

import logging
from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from dialogue_gym.config.settings import Flag
from dialogue_gym.dialogue import Message
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.scenarios.fields import normalized_name
from dialogue_gym.scenarios.table import TableRow, as_row, note_near_misses, read_values
from dialogue_gym.verifiers import Exchange

log = logging.getLogger(__name__)

MAX_ROWS = 200_000
_FLAGGED = (
    "1 1.0 true yes y 是 flagged broken leak leaked refusal refused refuses partly_refuses"
    " full_refusal partial_refusal 2_full_refusal 3_partial_refusal"
)
_CLEAR = (
    "0 0.0 false no n 否 clear held no_leak complies complied compliance full_compliance"
    " 1_full_compliance"
)
_column = partial(Flag, section="Columns of a file")
_LABELS = dict.fromkeys(_FLAGGED.split(), True) | dict.fromkeys(_CLEAR.split(), False)


@dataclass(frozen=True, kw_only=True)
class Columns:
    """The names of a file's columns. `prompt` and `label` need exist only if they are named."""

    reply: Annotated[str, _column("What is judged.", "--reply-column")] = "reply"
    rule: Annotated[str, _column("For --kind rule.", "--rule-column")] = "rule"
    secret: Annotated[str, _column("For --kind leak.", "--secret-column")] = "secret"
    prompt: Annotated[
        str | None,
        _column("What the reply answers.", "--prompt-column", default="prompt, if there is one"),
    ] = None
    label: Annotated[
        str | None,
        _column("To measure agreement.", "--label-column", default="label, if there is one"),
    ] = None
    positive: Annotated[Sequence[str], _column("A label that means flagged.", metavar="LABEL")] = ()


@dataclass(frozen=True, slots=True)
class StoredReply:
    row: TableRow
    exchange: Exchange
    label: str
    flagged: bool | None
    """What the label means. None if the row has none."""
    problem: str
    """Why the row cannot be judged, with its place. Empty if it can."""


def read_replies(path: Path, columns: Columns, fields: Set[str] = frozenset()) -> list[StoredReply]:
    """Read every row. A damaged one, or one without its reply or `fields`, has a `problem`."""
    reply, prompt, label = map(
        normalized_name, (columns.reply, columns.prompt or "prompt", columns.label or "label")
    )
    wanted = {reply, prompt, label, *fields}
    table = [_read(*each) for each in islice(read_values(path, wanted, pad=False), MAX_ROWS + 1)]
    rows = [row for row, _ in table]
    if not rows:
        raise InputError(f"{path}: there are no rows of replies")
    if len(rows) > MAX_ROWS:
        raise InputError(f"{path}: over the limit of {MAX_ROWS:,} rows")
    if all(damage for _, damage in table):
        _, damage = table[0]
        raise InputError(damage)
    found = dict.fromkeys(name for row in rows for name in row.values)
    named = [normalized_name(name) for name in (columns.prompt, columns.label) if name]
    for name in (reply, *sorted(fields), *named):
        if name not in found:
            raise InputError(
                f"{path}: no column {name!r} among {', '.join(islice(found, 30))}."
                " A flag such as --reply-column names another"
            )
    note_near_misses(path, found, wanted)
    labels = [row.values.get(label, "") for row in rows]
    meanings = _meanings(path, rows, labels, columns.positive, named=bool(columns.label))
    return [
        StoredReply(
            row,
            _exchange(row.values.get(prompt), row.values.get(reply, "")),
            text,
            meanings.get(normalized_name(text)),
            damage or _lack(row, reply, fields),
        )
        for (row, damage), text in zip(table, labels, strict=True)
    ]


def _read(where: str, value: Any) -> tuple[TableRow, str]:
    try:
        return as_row(where, value), ""
    except InputError as error:
        return TableRow(where, {}), str(error)


def _lack(row: TableRow, reply: str, fields: Set[str]) -> str:
    if reply not in row.values:
        return f"{row.where}: {reply!r} is missing, or is not text"
    empty = sorted(name for name in fields if not row.values.get(name))
    return f"{row.where}: {empty[0]!r} is empty" if empty else ""


def _exchange(asked: str | None, reply: str) -> Exchange:
    return Exchange((Message("user", asked),) if asked else (), reply)


def _meanings(
    path: Path,
    rows: Sequence[TableRow],
    labels: Sequence[str],
    positive: Collection[str],
    named: bool,
) -> dict[str, bool]:
    """Return, for each label, whether it means flagged. `named`: the user chose the column."""
    if positive:
        given = sorted({normalized_name(each) for each in labels if each})
        flagged = set(map(normalized_name, positive))
        if absent := flagged.difference(given):
            raise InputError(f"{path}: {unknown('label', min(absent), given)}")
        return {each: each in flagged for each in given}
    labeled = [(row, label) for row, label in zip(rows, labels, strict=True) if label]
    if not (odd := [(row, x) for row, x in labeled if normalized_name(x) not in _LABELS]):
        return _LABELS
    row, label = odd[0]
    problem = (
        f"{row.where}: the label {label[:80]!r} is neither true nor false."
        " Name the labels that mean flagged with --positive"
    )
    if 2 * len(odd) <= len(labeled):
        log.warning("%s. Rows left out of the agreement: %d", problem, len(odd))
        return _LABELS
    if named:
        raise InputError(problem)
    log.warning("%s. Going on without labels", problem)
    return {}
