"""`{name}` placeholders. Other braces are text, since real prompts hold JSON."""

import re
from collections.abc import Mapping
from typing import Any

# A name starts with a letter. `\p{Han}` and `\N{DASH}` belong to regular expressions.
_NAME = re.compile(r"(?<!\\[pPN])\{([^\W\d][\w-]*(?: [\w-]+)*)\}")


def normal(name: str) -> str:
    """Field names ignore letter case and spacing, as spreadsheet users do."""
    return "_".join(name.casefold().replace("-", " ").split())


def placeholders(value: Any) -> set[str]:
    """The field names in a string, or in lists and mappings of strings."""
    if isinstance(value, str):
        return {normal(name) for name in _NAME.findall(value)}
    if isinstance(value, Mapping):
        value = list(value.values())
    return set().union(*map(placeholders, value)) if isinstance(value, list) else set()


def fill(value: Any, fields: Mapping[str, str]) -> Any:
    """`value` with its placeholders replaced in one pass: a field's own braces stay text."""
    if isinstance(value, str):
        return _NAME.sub(lambda match: fields.get(normal(match[1]), match[0]), value)
    if isinstance(value, Mapping):
        return {key: fill(item, fields) for key, item in value.items()}
    return [fill(item, fields) for item in value] if isinstance(value, list) else value
