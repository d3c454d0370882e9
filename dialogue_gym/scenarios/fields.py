"""`{name}` placeholders. Other braces are text, since real prompts hold JSON."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from dialogue_gym.errors import InputError

T = TypeVar("T")

# A name starts with a letter. `\p{Han}` and `\N{DASH}` belong to regular expressions.
_NAME = re.compile(r"(?<!\\[pPN])\{([^\W\d][\w-]*(?: [\w-]+)*)\}")


@lru_cache(maxsize=4096)
def normalized_name(name: str) -> str:
    """Field names ignore letter case and spacing, as spreadsheet users do."""
    return "_".join(name.casefold().replace("-", " ").split())


def named_values(where: str, pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    """The values by normalized name. Two names that differ only in case are ambiguous."""
    values: dict[str, T] = {}
    for name, value in pairs:
        if normalized_name(name) in values:
            raise InputError(f"{where}: the name {name.strip()!r} is given twice")
        values[normalized_name(name)] = value
    return values


def placeholders(value: Any) -> set[str]:
    """The field names in a string, or in lists and mappings of strings."""
    if isinstance(value, str):
        return {normalized_name(name) for name in _NAME.findall(value)}
    if isinstance(value, Mapping):
        value = list(value.values())
    return set().union(*map(placeholders, value)) if isinstance(value, list) else set()


def fill(value: Any, fields: Mapping[str, str]) -> Any:
    """`value` with its placeholders replaced in one pass: a field's own braces stay text."""
    if isinstance(value, str):
        text, holes = _parts(value)
        for name, as_typed, after in holes:
            text += fields.get(name, as_typed) + after
        return text
    if isinstance(value, Mapping):
        return {key: fill(item, fields) for key, item in value.items()}
    return [fill(item, fields) for item in value] if isinstance(value, list) else value


@lru_cache(maxsize=4096)
def _parts(template: str) -> tuple[str, tuple[tuple[str, str, str], ...]]:
    """The text up to the first placeholder, then each one's name, spelling and following text."""
    first, *rest = _NAME.split(template)
    holes = zip(rest[::2], rest[1::2], strict=True)
    return first, tuple((normalized_name(name), f"{{{name}}}", after) for name, after in holes)
