"""Parts that are found by name: the built-in ones, and those that other packages add."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from importlib.metadata import entry_points
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar, dataclass_transform

from pydantic import with_config

from dialogue_gym.errors import InputError, describe, unknown

T = TypeVar("T")

_NAMES: dict[object, str] = {}


class Registry(Generic[T]):
    """Built-in parts of one kind, plus those in the entry point group `dialogue_gym.<kind>s`.

    One that is slow to import is listed as `module:name`.
    """

    def __init__(self, kind: str, built_in: Mapping[str, T | str]) -> None:
        self.kind = kind
        self._built_in = built_in
        self._group = f"dialogue_gym.{kind}s"
        _NAMES.update({part: name for name, part in built_in.items()})

    def names(self) -> list[str]:
        added = entry_points(group=self._group).names - self._built_in.keys()
        return [*self._built_in, *sorted(added)]

    def __getitem__(self, name: str) -> T:
        if name in self._built_in:
            found = self._built_in[name]
            return resolve_name(found) if isinstance(found, str) else found
        for point in entry_points(group=self._group, name=name):
            try:
                part: T = point.load()
            except Exception as error:
                raise InputError(f"{self.kind} {name!r}: {describe(error)}") from error
            _NAMES.setdefault(part, name)
            return part
        raise unknown(self.kind, name, self.names())


@dataclass_transform(frozen_default=True)
def with_options(part: type[T]) -> type[T]:
    """A frozen dataclass whose fields are its keys in a file. Any other key is refused."""
    return with_config(extra="forbid")(dataclass(frozen=True)(part))


def registered_name(part: object) -> str:
    """The name under which a registry has given out this class, or "" if none has."""
    return _NAMES.get(part, "")


def shown_options(part: Any, defaults: bool) -> dict[str, Any]:
    """A field with `repr=False`, such as a folder or a device, identifies nothing."""
    return {
        each.name: getattr(part, each.name)
        for each in fields(part)
        if each.repr and (defaults or getattr(part, each.name) != each.default)
    }
