"""The modules beside a user's file. Two folders may each have a `config.py`, and each gets its own.

A folder goes on `sys.path`, so that its modules are those that the user's program imports too.
Python keeps one module per name. So a module whose name another folder has taken is imported under
a package of its folder's, by an `__import__` that only the code in that folder sees.
`importlib.import_module`, and folders that the code itself adds to `sys.path`, are not kept apart.
"""

import builtins
import hashlib
import sys
from collections.abc import Sequence
from functools import cache, partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from dialogue_gym.errors import is_installed

_BUILTINS: dict[str, dict[str, Any]] = {}
"""The builtins for each top-level module of a folder in which a name is taken."""


@cache
def builtins_for(folder: Path) -> dict[str, Any]:
    """Return the builtins with which code imports its neighbors. An installed name comes first."""
    names = {path.stem for path in folder.iterdir() if _holds_code(path)}
    places = {name: _places(name) for name in names if name.isidentifier()}
    own = {name for name, found in places.items() if not any(map(is_installed, found))}
    taken = {name for name in own if any(place.parent != folder for place in places[name])}
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    if not taken:
        return vars(builtins)
    package = f"folder_{hashlib.sha256(bytes(folder)).hexdigest()[:16]}"
    spec = ModuleSpec(package, None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[package] = module_from_spec(spec)
    if not _BUILTINS:
        sys.meta_path.insert(0, _NeighborFinder())
    redirected = vars(builtins) | {"__import__": partial(_import, package, taken)}
    _BUILTINS.update(dict.fromkeys([package, *own - taken], redirected))
    return redirected


def _holds_code(path: Path) -> bool:
    return path.suffix == ".py" or any(path.glob("*.py")) or any(path.glob("*/*.py"))


def _places(name: str) -> list[Path]:
    """Return the files or folders that `import name` would now give. A built-in counts as ours."""
    try:
        spec = find_spec(name)
    except ValueError:  # such as `__main__`
        return [Path(__file__)]
    if spec is None:
        return []
    origin = spec.origin if spec.origin and spec.has_location else __file__
    return [Path(each).resolve() for each in spec.submodule_search_locations or [origin]]


def _import(
    package: str,
    taken: set[str],
    name: str,
    globals: Any = None,
    locals: Any = None,
    fromlist: Sequence[str] = (),
    level: int = 0,
) -> ModuleType:
    """Import as usual, but take the names in `taken` from `package`."""
    first = name.partition(".")[0]
    if level or first not in taken:
        return __import__(name, globals, locals, fromlist, level)
    module = __import__(f"{package}.{name}", globals, locals, fromlist)
    return module if fromlist else sys.modules[f"{package}.{first}"]


class _NeighborFinder:
    """Gives the modules in `_BUILTINS` their builtins, and leaves all others alone."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.partition(".")[0] in _BUILTINS else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _NeighborLoader(name, spec.loader.path)
        return spec


class _NeighborLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = _BUILTINS[self.name.partition(".")[0]]
        super().exec_module(module)
