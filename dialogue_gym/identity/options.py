"""The fields of a dataclass that identify it."""

from dataclasses import fields
from typing import Any


def shown_options(part: Any, defaults: bool) -> dict[str, Any]:
    """A field with `repr=False`, such as a folder or a device, identifies nothing."""
    return {
        each.name: getattr(part, each.name)
        for each in fields(part)
        if each.repr and (defaults or getattr(part, each.name) != each.default)
    }
