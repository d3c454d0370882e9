"""A hash for a function or object that has no file, so that a run does not resume once it changes.

It covers the code, and the texts and numbers that the code reads but never assigns: defaults,
closures, attributes and its own module's globals. Lists and other objects may change as it runs.
The source text would not do: it lacks those values, and code from `python -c` or `exec` has none.
"""

import dis
import hashlib
import inspect
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType
from typing import Any


def code_hash(given: object) -> str:
    return hashlib.sha256(repr(_describe_callable(given, set())).encode()).hexdigest()[:16]


def _describe_callable(given: Any, seen: set[object]) -> object:
    if isinstance(given, partial):
        arguments = (given.args, *sorted(given.keywords.items()))
        return _describe_callable(given.func, seen), _describe(arguments, seen)
    if inspect.ismethod(given):
        return given.__name__, _describe_callable(given.__self__, seen)
    if isinstance(given, FunctionType | type):
        return _describe(given, seen)
    methods = [x for x in _methods(type(given)).values() if x.__name__ != "__init__"]
    assigned = {name for method in methods for name in _assigned(method.__code__)}
    attributes = getattr(given, "__dict__", {}).items()
    constant = tuple((name, value) for name, value in attributes if name not in assigned)
    return _describe(type(given), seen), _describe(constant, seen)


def _describe(value: Any, seen: set[object]) -> object:
    """Return plain data that changes when `value` does, or None for a value that is not covered."""
    if isinstance(value, str | bytes | int | float):
        return value
    if isinstance(value, tuple | frozenset):
        items = [repr(_describe(item, seen)) for item in value]
        return items if isinstance(value, tuple) else sorted(items)
    if isinstance(value, CodeType):  # without line numbers, which change from cell to cell
        return value.co_code, value.co_names, _describe(value.co_consts, seen)
    if not isinstance(value, FunctionType | type) or id(value) in seen:
        return None
    seen.add(id(value))
    if isinstance(value, type):
        attributes = [pair for pair in vars(value).items() if not pair[0].startswith("__")]
        return _describe((*_methods(value).items(), *attributes), seen)
    keywords = (value.__kwdefaults__ or {}).items()
    return _describe((value.__code__, value.__defaults__, *keywords, *_values_read(value)), seen)


def _methods(kind: type) -> dict[str, FunctionType]:
    """Return a class's methods, with those of its bases from the same module."""
    bases = [base for base in reversed(kind.__mro__) if base.__module__ == kind.__module__]
    found = {k: getattr(v, "__func__", v) for base in bases for k, v in vars(base).items()}
    return {name: each for name, each in found.items() if isinstance(each, FunctionType)}


def _values_read(function: FunctionType) -> Iterator[object]:
    """Yield what a function reads from its closure and its module, but never assigns."""
    code, assigned = function.__code__, set(_assigned(function.__code__))
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # the cell is still empty
            yield None if name in assigned else cell.cell_contents
    for name in dict.fromkeys(_operands(code, "LOAD_GLOBAL")):
        value = function.__globals__.get(name)
        is_imported = getattr(value, "__module__", function.__module__) != function.__module__
        if not is_imported and name not in assigned:
            yield value


def _assigned(code: CodeType) -> Iterator[str]:
    return _operands(code, "STORE_GLOBAL", "STORE_DEREF", "STORE_ATTR")


def _operands(code: CodeType, *operations: str) -> Iterator[str]:
    """Yield the names that these operations take, in `code` and in the functions inside it."""
    yield from (each.argval for each in dis.get_instructions(code) if each.opname in operations)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _operands(inner, *operations)
