"""A questionnaire's or a key's file, in any format, as its settings and its entries."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import regex
from pydantic import AliasChoices, BaseModel, ValidationError

from dialogue_gym.errors import InputError
from dialogue_gym.files import check_version, read_text
from dialogue_gym.files.document import Document, first_problem
from dialogue_gym.scenarios.fields import normalized_name
from dialogue_gym.scenarios.json_text import PlacedValue, decode, is_one_document, items_of
from dialogue_gym.scenarios.table import as_mapping, listed, read_values
from dialogue_gym.survey.questionnaire.schema import (
    FORMAT_VERSION,
    OPTION,
    ItemKeys,
    QuestionnaireKeys,
)
from dialogue_gym.verifiers.base import as_list
from dialogue_gym.verifiers.judges.choice import LETTERS

log = logging.getLogger(__name__)

MAX_MEGABYTES = 64
MAX_ITEMS = 100_000

_PARAPHRASE = regex.compile(r"paraphrase_?\d+")
_LISTS = ("options", "choices", "选项", "paraphrases")
Keys = TypeVar("Keys", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class ItemEntry:
    where: str
    keys: ItemKeys


@dataclass(frozen=True)
class QuestionnaireFile:
    path: Path
    settings: QuestionnaireKeys
    entries: list[ItemEntry]


def read_source(path: Path) -> QuestionnaireFile:
    """Read a file. An unknown key is an error in YAML, and in other formats only gets a note."""
    suffix, settings = path.suffix.lower(), QuestionnaireKeys()
    rows: Iterable[PlacedValue]
    if suffix in (".yaml", ".yml"):
        document = Document(path)
        settings = document.parse(QuestionnaireKeys)
        name = "items" if "items" in document.data else "questions"
        rows = ((document.where((name, i)), row) for i, row in enumerate(settings.items or ()))
    elif suffix == ".json" and is_one_document(text := read_text(path, MAX_MEGABYTES), suffix):
        settings, rows = _from_json(path, decode(text, str(path)))
    else:
        rows = read_values(path, _aliases(ItemKeys), bare=True)
    check_version(path, settings.format_version, FORMAT_VERSION)
    return QuestionnaireFile(
        path, settings, _entries(path, rows, strict=suffix in (".yaml", ".yml"))
    )


def _from_json(path: Path, data: Any) -> tuple[QuestionnaireKeys, Iterable[PlacedValue]]:
    """Split JSON into settings and items. Without `items`, all other keys hold the items."""
    if not isinstance(data, dict):
        return QuestionnaireKeys(), items_of(path, data)
    known = {
        x: data.pop(x) for x in list(data) if normalized_name(x) in _aliases(QuestionnaireKeys)
    }
    settings = _parse(QuestionnaireKeys, as_mapping(str(path), known), str(path))
    if settings.items is None and any(isinstance(each, dict | list) for each in data.values()):
        return settings, items_of(path, data)
    _warn_of_unused(path, data)
    return settings, items_of(path, settings.items or [])


def _entries(path: Path, rows: Iterable[PlacedValue], *, strict: bool) -> list[ItemEntry]:
    entries: list[ItemEntry] = []
    known, unused = _aliases(ItemKeys), set[str]()
    for where, row in rows:
        if len(entries) == MAX_ITEMS:
            raise InputError(f"{path}: over the limit of {MAX_ITEMS:,} items")
        values = _row_values(where, as_mapping(where, row, "text"))
        if not strict:
            if not values:
                continue
            unused |= values.keys() - known
            values = {name: value for name, value in values.items() if name in known}
        entries.append(ItemEntry(where, _parse(ItemKeys, values, where)))
    _warn_of_unused(path, unused)
    return entries


def _row_values(where: str, row: Mapping[str, Any]) -> dict[str, Any]:
    """Drop a row's empty cells, and gather its columns A, B... into one list of options."""
    values: dict[str, Any] = {}
    options: dict[int, Any] = {}
    for name, value in row.items():
        value = value.strip() if isinstance(value, str) else value
        if value in ("", None, []):
            continue
        if column := OPTION.fullmatch(name):
            options[int(column[2]) if column[2] else LETTERS.index(column[1].upper()) + 1] = value
        elif _PARAPHRASE.fullmatch(name):
            values["paraphrases"] = [*as_list(values.get("paraphrases", [])), value]
        else:
            values[name] = listed(where, value) if name in _LISTS else value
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


def _warn_of_unused(path: Path, unused: Iterable[str]) -> None:
    if names := sorted(unused):
        log.warning("%s: not used: %s", path, ", ".join(names[:30]))
