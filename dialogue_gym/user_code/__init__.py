"""Functions and classes in a user's own files: loading them, and calling them."""

import asyncio
import hashlib
import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from dialogue_gym.errors import InputError, describe_with_line, unknown
from dialogue_gym.files import find_file
from dialogue_gym.user_code.neighbors import builtins_for

T = TypeVar("T")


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
    try:
        module = _run_file(path) if path else _import(where, base)
    except (Exception, SystemExit) as error:
        raise InputError(f"{where} cannot be imported: {describe_with_line(error)}") from error
    function = getattr(module, name, None)
    if not callable(function):
        functions = [key for key, value in vars(module).items() if callable(value)]
        raise InputError(f"{where}: {unknown('function', name, functions)}")
    file = getattr(module, "__file__", None)
    source = Path(file).read_bytes() if file else b""
    return UserFunction(function, _hash(source))


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _import(name: str, folder: Path) -> ModuleType:
    module: ModuleType = builtins_for(folder.resolve())["__import__"](name, fromlist=["__name__"])
    return module


def _run_file(path: Path) -> ModuleType:
    """Run a file once per version of its text. Python's bytecode cache can miss a quick edit."""
    path, source = path.resolve(), path.read_bytes()
    name = f"user_{_hash(bytes(path) + source)}"
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(__file__=str(path), __source_hash__=_hash(source))
        vars(module)["__builtins__"] = builtins_for(path.parent)
        try:
            exec(compile(source, path, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def outside_event_loop(function: Callable[..., T], *arguments: object) -> T:
    """Call a function that may start an event loop, even where one is running, as in a notebook.

    The running loop is blocked anyway, so it is hidden by asyncio's hooks for loop implementations.
    Another thread would not do, since objects such as a database connection are tied to this one.
    """
    if (loop := asyncio._get_running_loop()) is None:
        return function(*arguments)
    with ExitStack() as restore:
        if task := asyncio.current_task():
            asyncio._leave_task(loop, task)
            restore.callback(asyncio._enter_task, loop, task)
        asyncio._set_running_loop(None)
        restore.callback(asyncio._set_running_loop, loop)
        restore.callback(asyncio.set_event_loop, loop)  # `asyncio.run` clears it
        return function(*arguments)
