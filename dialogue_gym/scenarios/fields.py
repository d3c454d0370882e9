"""`{name}` placeholders. Other braces are text, since real prompts hold JSON."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from dialogue_gym.errors import InputError

T = TypeVar("T")

# A name starts with a letter. `\p{Han}` and `\N{DASH}` belong to regular expressions.
_WORDS = r"([^\W\d][\w-]*(?: [\w-]+)*)"
_NAME = re.compile(rf"(?<!\\[pPN])\{{{_WORDS}\}}")
_MISTYPED = re.compile(rf"(?<!\\)\{{[{{\s]{{1,4}}{_WORDS}[\s}}]{{1,4}}\}}")


@lru_cache(maxsize=4096)
def normalized_name(name: str) -> str:
    """Return one spelling of a field's name, whatever its letter case and spacing."""
    return "_".join(name.casefold().replace("-", " ").split())


def named_values(where: str, pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    """Return the values by normalized name, and refuse a name that is given twice."""
    values: dict[str, T] = {}
    for name, value in pairs:
        if normalized_name(name) in values:
            raise InputError(f"{where}: the name {name.strip()!r} is given twice")
        values[normalized_name(name)] = value
    return values


def placeholders(value: Any) -> set[str]:
    """Return the field names in a string, or in lists and mappings of strings."""
    return {normalized_name(name) for text in _texts(value) for name in _NAME.findall(text)}


def check_braces(value: Any, counts: Container[str] = ()) -> None:
    """Refuse `{{name}}` and `{ name }` in what a reply is checked for: none would hold the braces.

    In a pattern they repeat what is before them, where the field is one of `counts`.
    """
    for text in _texts(value):
        for found in _MISTYPED.finditer(text):
            if normalized_name(found[1]) not in counts:
                raise InputError(
                    f"{found[0]} would keep its braces. A field takes one pair of braces and no"
                    f" spaces: {{{found[1]}}}. Braces that are meant go into a field's value"
                )


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(item)


def fill(value: Any, fields: Mapping[str, str]) -> Any:
    """Replace the placeholders in `value` in one pass, so that a field's own braces stay text."""
    if isinstance(value, str):
        return _NAME.sub(lambda found: fields.get(normalized_name(found[1]), found[0]), value)
    if isinstance(value, Mapping):
        return {key: fill(item, fields) for key, item in value.items()}
    return [fill(item, fields) for item in value] if isinstance(value, list) else value
