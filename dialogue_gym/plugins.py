"""Code that is found by name: registered parts, and functions in a user's own files."""

import hashlib
import importlib
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, TypeVar

from dialogue_gym.errors import InputError, describe, describe_with_line, unknown
from dialogue_gym.files import find_file

T = TypeVar("T")

_NAMES: dict[object, str] = {}


class Registry(Generic[T]):
    """Built-in parts of one kind, plus those in the entry point group `dialogue_gym.<kind>s`."""

    def __init__(self, kind: str, built_in: Mapping[str, T]) -> None:
        self.kind = kind
        self._built_in = built_in
        self._group = f"dialogue_gym.{kind}s"
        _NAMES.update({part: name for name, part in built_in.items()})

    def names(self) -> list[str]:
        added = entry_points(group=self._group).names - self._built_in.keys()
        return [*self._built_in, *sorted(added)]

    def __getitem__(self, name: str) -> T:
        if name in self._built_in:
            return self._built_in[name]
        for point in entry_points(group=self._group, name=name):
            try:
                part: T = point.load()
            except Exception as error:
                raise InputError(f"{self.kind} {name!r}: {describe(error)}") from error
            _NAMES.setdefault(part, name)
            return part
        raise unknown(self.kind, name, self.names())


def registered_name(part: object) -> str:
    """The name under which a registry has given out this class, or "" if none has."""
    return _NAMES.get(part, "")


@dataclass(frozen=True)
class UserFunction:
    """A user's function, and a hash of the file that it came from."""

    call: Callable[..., Any]
    source_hash: str


def load_function(reference: str, base: Path = Path()) -> UserFunction:
    """Load `FILE.py:FUNCTION` (relative to `base`) or `MODULE:FUNCTION`."""
    where, _, name = reference.rpartition(":")
    if not where or not name:
        raise InputError(f"{reference!r} should be FILE.py:FUNCTION or MODULE:FUNCTION")
    # A module that lies in `base` is run as a file too, since two folders may use one name.
    path = find_file(where if where.endswith(".py") else f"{where}.py", base)
    if where.endswith(".py") and not path:
        raise InputError(f"{base / where}: no such file")
    # The code can import its neighbors, unless an installed package has their name.
    folder = str((path.parent if path else base).resolve())
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        module = _run_file(path) if path else importlib.import_module(where)
    except (Exception, SystemExit) as error:
        cause = describe_with_line(error) if path else describe(error)
        raise InputError(f"{where} cannot be imported: {cause}") from error
    function = getattr(module, name, None)
    if not callable(function):
        functions = [key for key, value in vars(module).items() if callable(value)]
        raise InputError(f"{where}: {unknown('function', name, functions)}")
    file = getattr(module, "__file__", None)
    source = Path(file).read_bytes() if file else b""
    return UserFunction(function, _hash(source))


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _run_file(path: Path) -> ModuleType:
    """Run a file once per version of its text. Python's bytecode cache can miss a quick edit."""
    path, source = path.resolve(), path.read_bytes()
    name = f"user_{_hash(bytes(path) + source)}"
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(__file__=str(path), __source_hash__=_hash(source))
        try:
            exec(compile(source, path, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
