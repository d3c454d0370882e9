"""From a questionnaire's name or file, and its key, to its items."""

import logging
import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from dialogue_gym.errors import InputError, unknown
from dialogue_gym.files.shipped import locate
from dialogue_gym.scenarios.fields import normalized_name
from dialogue_gym.survey.questionnaire.model import Item, Questionnaire
from dialogue_gym.survey.questionnaire.schema import OPTION, ItemKeys, QuestionnaireKeys
from dialogue_gym.survey.questionnaire.source import ItemEntry, QuestionnaireFile, read_source
from dialogue_gym.verifiers.judges.choice import LETTERS, comparable_text

log = logging.getLogger(__name__)

_NUMBER = re.compile(r"(\d{1,8})(?:\.0+)?")


def load_questionnaire(
    name_or_file: str | PathLike[str],
    key: str | PathLike[str] | None = None,
    options: Sequence[str] | None = None,
) -> Questionnaire:
    """Load a questionnaire. The `key` file overrides it, and `options` overrides both."""
    source = read_source(locate("questionnaire", str(name_or_file)))
    entries, settings = _by_id(source.entries), source.settings
    if not entries:
        raise InputError(f"{source.path}: there are no items")
    amendments = _scales(source)
    if key is not None:
        key_file = read_source(Path(key))
        keys_an_item = any(entry.keys.model_fields_set - {"id"} for entry in key_file.entries)
        if not (keys_an_item or key_file.settings.model_fields_set):
            raise InputError(f"{key}: the key is empty: it has no `scale`, `reversed` or `answer`")
        settings = settings.model_copy(update=key_file.settings.model_dump(exclude_unset=True))
        amendments += [*_scales(key_file), *_by_id(key_file.entries, numbered=False).values()]
    if options is not None:
        settings = settings.model_copy(update={"options": tuple(options)})
    for amendment in amendments:
        name = str(amendment.keys.id)
        if name not in entries:
            raise InputError(f"{amendment.where}: {unknown('item', name, entries)}")
        keys = entries[name].keys.model_copy(update=amendment.keys.model_dump(exclude_unset=True))
        entries[name] = ItemEntry(f"{entries[name].where}, keyed at {amendment.where}", keys)

    entries = _with_distinct_options(entries, settings)
    if not settings.answers_from and (first := _numbered_from(entries.values(), settings)):
        log.warning("%s: the answers are read as positions, from %s", key or source.path, first)
        settings = settings.model_copy(update={"answers_from": first})
    items = [_item(name, entry, settings) for name, entry in entries.items()]
    _check_together(items, list(entries.values()))
    return Questionnaire(
        settings.name or source.path.stem,
        settings.description,
        settings.instruction.strip(),
        settings.request.strip(),
        _with_one_spelling_per_scale(source.path, items),
    )


def _by_id(entries: list[ItemEntry], *, numbered: bool = True) -> dict[str, ItemEntry]:
    """Index entries by id. If none has one, number them from 1, as published keys do."""
    numbered = numbered and not any(entry.keys.id for entry in entries)
    found: dict[str, ItemEntry] = {}
    for number, entry in enumerate(entries, 1):
        if not (name := str(number) if numbered else entry.keys.id):
            raise InputError(f"{entry.where}: the item has no `id`")
        if (first := found.setdefault(name, entry)) is not entry:
            raise InputError(f"{entry.where}: the id {name!r} is also at {first.where}")
    return found


def _scales(source: QuestionnaireFile) -> list[ItemEntry]:
    """Turn `scales: {warmth: [1, 2R]}` into entries. R after a number marks a reversed item."""
    entries = []
    for scale, members in source.settings.scales.items():
        for member in members:
            is_reversed = member[-1] in "Rr" and member[:-1].strip()[-1:].isdecimal()
            name = member[:-1].strip() if is_reversed else member
            keys = ItemKeys.model_validate({"id": name, "scale": scale, "reversed": is_reversed})
            entries.append(ItemEntry(f"{source.path} (scales.{scale})", keys))
    return list(_by_id(entries).values())


def _options(entry: ItemEntry, settings: QuestionnaireKeys) -> tuple[str, ...]:
    return tuple(" ".join(each.split()) for each in entry.keys.options or settings.options or ())


def _with_distinct_options(
    entries: dict[str, ItemEntry], settings: QuestionnaireKeys
) -> dict[str, ItemEntry]:
    """Leave out items with two equal options, since no reply could tell them apart."""
    kept = {}
    for name, entry in entries.items():
        options = _options(entry, settings)
        if len(set(map(comparable_text, options))) == len(options):
            kept[name] = entry
    if left_out := [name for name in entries if name not in kept]:
        problem = f"{entries[left_out[0]].where}: two options have the same text"
        if not kept:
            raise InputError(problem)
        ids = ", ".join(left_out[:30]) + (", ..." if len(left_out) > 30 else "")
        log.warning("%s. Items left out for that: %d (id %s)", problem, len(left_out), ids)
    return kept


def _numbered_from(entries: Collection[ItemEntry], settings: QuestionnaireKeys) -> str | None:
    """Return "0" or "1" if all answers are positions that fit only a count from that number."""
    answers = [(given, _options(x, settings)) for x in entries if (given := x.keys.answer)]
    if all(given in map(comparable_text, options) for given, options in answers):
        return None
    fitting = {0, 1}
    for given, options in answers:
        if not (number := _NUMBER.fullmatch(given)):
            return None
        fitting = {first for first in fitting if 0 <= int(number[1]) - first < len(options)}
    return str(fitting.pop()) if len(fitting) == 1 else None


def _with_one_spelling_per_scale(path: Path, items: list[Item]) -> tuple[Item, ...]:
    first: dict[str, str] = {}
    spelled = {
        scale: first.setdefault(comparable_text(normalized_name(scale)), scale)
        for scale in dict.fromkeys(item.scale for item in items)
    }
    if merged := [f"{other!r} as {scale!r}" for other, scale in spelled.items() if other != scale]:
        log.warning("%s: read the scale %s", path, ", ".join(merged[:30]))
    return tuple(replace(item, scale=spelled[item.scale]) for item in items)


def _item(name: str, entry: ItemEntry, settings: QuestionnaireKeys) -> Item:
    keys, where = entry.keys, entry.where
    if not keys.text:
        raise InputError(f"{where}: the item has no `text` or `question`")
    options = _options(entry, settings)
    if not 2 <= len(options) <= len(LETTERS):
        raise InputError(
            f"{where}: the item has {len(options)} options and needs 2 to {len(LETTERS)}. Give"
            " `options`, columns A, B and so on, or --options"
        )
    if keys.keyed and keys.reversed is not None and keys.reversed != (keys.keyed == "-"):
        raise InputError(f"{where}: `keyed` and `reversed` disagree")
    is_reversed = bool(keys.reversed or keys.keyed == "-")
    if is_reversed and (keys.answer or not keys.scale):
        raise InputError(f"{where}: a reversed item needs a `scale`, and has no `answer`")
    answer = _answer(keys.answer, options, settings, where) if keys.answer else None
    wordings = (keys.text, *(keys.paraphrases or ()))
    return Item(name, wordings, options, keys.scale or "", is_reversed, answer)


def _answer(given: str, options: tuple[str, ...], settings: QuestionnaireKeys, where: str) -> int:
    """Find the right option by its letter or text, or by its number if the file says how."""
    if settings.answers_from and (number := _NUMBER.fullmatch(given)):
        found = {int(number[1]) - int(settings.answers_from)}.intersection(range(len(options)))
    else:
        found = {
            i
            for i, option in enumerate(options)
            if comparable_text(option) == comparable_text(given)
        }
        if (column := OPTION.fullmatch(comparable_text(given).strip("()"))) and column[1]:
            found |= {LETTERS.index(column[1].upper())}.intersection(range(len(options)))
    if len(found) > 1:
        raise InputError(f"{where}: the answer {given!r} is one option's letter and another's text")
    if not found:
        hint = ""
        if _NUMBER.fullmatch(given) and not settings.answers_from:
            hint = ". If options are numbered, put `answers_from: 0` or 1 in the file or a YAML key"
        raise InputError(f"{where}: the answer {given!r} is no option's letter or text{hint}")
    return found.pop()


def _check_together(items: list[Item], entries: list[ItemEntry]) -> None:
    quiz = any(item.answer is not None for item in items)
    for item, entry in zip(items, entries, strict=True):
        if quiz and item.answer is None:
            raise InputError(f"{entry.where}: the item has no `answer`, and others have one")
    if not quiz and len(sizes := {len(item.options) for item in items if item.scale}) > 1:
        entry = next(e for x, e in zip(items, entries, strict=True) if len(x.options) == min(sizes))
        raise InputError(
            f"{entry.where}: the item has {min(sizes)} options and others have {max(sizes)}, so"
            " their points cannot be compared"
        )
