"""A questionnaire's or a key's file, in any format, as its settings and its entries."""

import json
import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import regex
from pydantic import AliasChoices, BaseModel, ValidationError

from dialogue_gym.dialogue import well_formed
from dialogue_gym.errors import InputError
from dialogue_gym.files import check_version, read_text
from dialogue_gym.scenarios.document import Document, first_problem
from dialogue_gym.scenarios.table import named_values, read_table
from dialogue_gym.survey.questionnaire.schema import FORMAT_VERSION, OPTION, ItemKeys, Settings
from dialogue_gym.verifiers.base import as_list
from dialogue_gym.verifiers.judges.choice import LETTERS

log = logging.getLogger(__name__)

MAX_MEGABYTES = 64
MAX_ITEMS = 100_000

_PARAPHRASE = regex.compile(r"paraphrase_?\d+")
Keys = TypeVar("Keys", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Entry:
    where: str
    keys: ItemKeys


@dataclass(frozen=True)
class Source:
    path: Path
    settings: Settings
    entries: list[Entry]


def read_source(path: Path) -> Source:
    """A misspelled key in YAML is an error. Other formats may hold more, which is noted."""
    suffix, settings = path.suffix.lower(), Settings()
    rows: Iterable[tuple[str, Any]]
    if suffix in (".yaml", ".yml"):
        document = Document(path)
        settings = document.parse(Settings)
        name = "items" if "items" in document.data else "questions"
        rows = ((document.where((name, i)), row) for i, row in enumerate(settings.items or ()))
    elif suffix == ".json":
        data = _decode(path, read_text(path, MAX_MEGABYTES), 1)
        data = data if isinstance(data, dict) else {"items": data}
        _note(path, data.keys() - _aliases(Settings))
        known = {name: value for name, value in data.items() if name in _aliases(Settings)}
        settings = _parse(Settings, known, str(path))
        rows = ((f"{path}, item {i}", row) for i, row in enumerate(settings.items or (), 1))
    elif suffix in (".jsonl", ".ndjson"):
        lines = enumerate(read_text(path, MAX_MEGABYTES).split("\n"), 1)
        rows = ((f"{path}, line {n}", _decode(path, line, n)) for n, line in lines if line.strip())
    elif suffix in (".csv", ".tsv", ".txt"):
        rows = ((row.where, row.values) for row in read_table(path, _aliases(ItemKeys)))
    else:
        raise InputError(f"{path}: expected a .yaml, .json, .jsonl, .csv or .tsv file")
    check_version(path, settings.format_version, FORMAT_VERSION)
    return Source(path, settings, _entries(path, rows, strict=suffix in (".yaml", ".yml")))


def _entries(path: Path, rows: Iterable[tuple[str, Any]], *, strict: bool) -> list[Entry]:
    entries: list[Entry] = []
    known, unused = _aliases(ItemKeys), set[str]()
    for where, row in rows:
        if len(entries) == MAX_ITEMS:
            raise InputError(f"{path}: over the limit of {MAX_ITEMS:,} items")
        if not isinstance(row, dict | str):
            raise InputError(f"{where}: expected an item's text, or its `key: value` pairs")
        values = _gathered(where, {"text": row} if isinstance(row, str) else row)
        if not strict:
            unused |= values.keys() - known
            values = {name: value for name, value in values.items() if name in known}
        entries.append(Entry(where, _parse(ItemKeys, values, where)))
    _note(path, unused)
    return entries


def _gathered(where: str, row: Mapping[str, Any]) -> dict[str, Any]:
    """The row without its empty cells, and with columns A, B... as one list of options."""
    values: dict[str, Any] = {}
    options: dict[int, Any] = {}
    for name, value in named_values(where, list(row.items())).items():
        value = value.strip() if isinstance(value, str) else value
        if value in ("", None, []):
            continue
        if column := OPTION.fullmatch(name):
            options[int(column[2]) if column[2] else LETTERS.index(column[1].upper()) + 1] = value
        elif _PARAPHRASE.fullmatch(name):
            values["paraphrases"] = [*as_list(values.get("paraphrases", [])), value]
        else:
            values[name] = value
    if options:
        if min(options) > 1 or max(options) - min(options) >= len(options):
            raise InputError(
                f"{where}: an option is empty or missing before a later one. One-letter columns"
                " are read as options"
            )
        ordered = [options[i] for i in sorted(options)]
        if values.setdefault("options", ordered) != ordered:
            raise InputError(f"{where}: the options are given twice")
    return values


def _parse(model: type[Keys], values: Mapping[str, Any], where: str) -> Keys:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        place, cause = first_problem(error)
        if cause == "unknown key" and place[0] in _aliases(model):
            cause = "another key or column says the same. Keep one"
        raise InputError(f"{where}: {place[0]!r}: {cause}") from error


@cache
def _aliases(model: type[BaseModel]) -> frozenset[str]:
    return frozenset(model.model_fields).union(
        str(name)
        for field in model.model_fields.values()
        if isinstance(field.validation_alias, AliasChoices)
        for name in field.validation_alias.choices
    )


def _note(path: Path, unused: Iterable[str]) -> None:
    if names := sorted(unused):
        log.warning("%s: not used: %s", path, ", ".join(names[:30]))


def _decode(path: Path, text: str, line: int) -> Any:
    """JSON with its numbers as typed."""

    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        named = [(well_formed(name), _cleaned(value)) for name, value in pairs]
        named_values(f"{path}, line {line}" if "\n" not in text else str(path), named)
        return dict(named)

    try:
        return _cleaned(
            json.loads(
                text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=mapping
            )
        )
    except json.JSONDecodeError as error:
        place = f"line {line + error.lineno - 1}, column {error.colno}"
        raise InputError(f"{path}, {place}: not valid JSON: {error.msg}") from error
    except RecursionError as error:
        raise InputError(f"{path}, line {line}: the JSON is nested too deeply") from error


def _cleaned(value: Any) -> Any:
    if isinstance(value, list):
        return [_cleaned(each) for each in value]
    if isinstance(value, bool):
        return str(value).lower()
    return well_formed(value) if isinstance(value, str) else value
