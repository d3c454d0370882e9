"""A hash for a function or object that has no file, so that a run does not resume once it changes.

It covers the code, and the texts and numbers that the code reads but never assigns: defaults,
closures, attributes and its own module's globals. Lists and other objects may change as it runs.
"""

import dis
import hashlib
import inspect
from collections.abc import Container, Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType
from typing import Any


def code_hash(part: object) -> str:
    return hashlib.sha256(repr(_Reader().whole(part)).encode()).hexdigest()[:16]


class _Reader:
    def __init__(self) -> None:
        self._seen: set[int] = set()

    def whole(self, part: Any) -> object:
        if isinstance(part, partial):
            return self.whole(part.func), self._value((part.args, *sorted(part.keywords.items())))
        if inspect.ismethod(part):
            return part.__name__, self.whole(part.__self__)
        if isinstance(part, FunctionType | type):
            return self._value(part)
        methods = [x for x in _members(type(part)).values() if x.__name__ != "__init__"]
        assigned = {name for x in methods for name in _assigned(x.__code__)}
        own = {k: v for k, v in getattr(part, "__dict__", {}).items() if k not in assigned}
        return self._value(type(part)), self._value(tuple(own.items()))

    def _value(self, value: Any) -> object:
        if value is None or isinstance(value, str | bytes | int | float):
            return value
        if isinstance(value, tuple | frozenset):
            items = [repr(self._value(item)) for item in value]
            return items if isinstance(value, tuple) else sorted(items)
        if isinstance(value, CodeType):  # without line numbers, which change from cell to cell
            return value.co_code, value.co_names, self._value(value.co_consts)
        if not isinstance(value, FunctionType | type) or id(value) in self._seen:
            return None
        self._seen.add(id(value))
        if isinstance(value, type):
            plain = ((k, v) for k, v in vars(value).items() if not k.startswith("__"))
            return self._value((*_members(value).items(), *plain))
        keywords = (value.__kwdefaults__ or {}).items()
        return self._value((value.__code__, value.__defaults__, *keywords, *_read_by(value)))


def _members(kind: type) -> dict[str, FunctionType]:
    """Its methods, and those of its bases from the same module."""
    bases = [base for base in reversed(kind.__mro__) if base.__module__ == kind.__module__]
    found = {k: getattr(v, "__func__", v) for base in bases for k, v in vars(base).items()}
    return {name: each for name, each in found.items() if isinstance(each, FunctionType)}


def _read_by(function: FunctionType) -> Iterator[object]:
    code, assigned = function.__code__, set(_assigned(function.__code__))
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # the cell is still empty
            yield None if name in assigned else cell.cell_contents
    for name in dict.fromkeys(_names(code, ["LOAD_GLOBAL"])):
        value = function.__globals__.get(name)
        is_its_own = getattr(value, "__module__", function.__module__) == function.__module__
        if is_its_own and name not in assigned:
            yield value


def _assigned(code: CodeType) -> Iterator[str]:
    return _names(code, ["STORE_GLOBAL", "STORE_DEREF", "STORE_ATTR"])


def _names(code: CodeType, operations: Container[str]) -> Iterator[str]:
    yield from (each.argval for each in dis.get_instructions(code) if each.opname in operations)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner, operations)
