"""What tells one agent, rule or card from another, as the text that runs and policies store.

It is canonical JSON of a part's registered name and options, so it is the same in every process
and survives the renaming of a class.
"""

import hashlib
import json
import re
import sys
from collections.abc import Mapping, Sequence, Set
from dataclasses import is_dataclass
from inspect import isclass, isfunction, isroutine
from typing import Any

from dialogue_gym.config.plugins import registered_name, shown_options
from dialogue_gym.dialogue import well_formed
from dialogue_gym.user_code.in_memory import code_hash

_as_json = json.JSONEncoder(ensure_ascii=False, sort_keys=True).encode


def identity(part: object, *, defaults: bool = True) -> str:
    """Return the canonical JSON of `part`.

    Pass `defaults=False` for text that is hashed. Options at their default are then left out, so
    the hash stays the same when a class gains an option.
    """
    return well_formed(_as_json(_plain(part, defaults)))


def _plain(value: Any, defaults: bool) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isroutine(value) or isclass(value):
        return {"name": value.__qualname__, **_source(value)}
    if isinstance(value, bytes) or hasattr(value, "tolist"):  # such as an array of weights
        listed = value if isinstance(value, bytes) else identity(value.tolist()).encode()
        return hashlib.sha256(listed).hexdigest()[:16]
    if isinstance(value, Mapping):
        return {
            key if isinstance(key, str) else identity(key): _plain(item, defaults)
            for key, item in value.items()
        }
    if isinstance(value, Sequence | Set):
        items = [_plain(item, defaults) for item in value]
        return sorted(items, key=_as_json) if isinstance(value, Set) else items
    return _object(value, defaults)


def _object(part: Any, defaults: bool) -> dict[str, Any]:
    kind, described = type(part), _source(type(part))
    if is_dataclass(part):
        described["options"] = _plain(shown_options(part, defaults), defaults)
    elif hasattr(part, "state_dict"):  # a torch module
        described["weights"] = _plain(part.state_dict(), defaults)
    elif kind.__repr__.__qualname__ != "object.__repr__":  # such as a path
        described["text"] = re.sub(r" at 0x[0-9a-fA-F]+", "", repr(part))
    if (stated := getattr(part, "identity", None)) is not None:
        described["identity"] = _plain(stated() if callable(stated) else stated, defaults)
    if name := registered_name(kind):
        described["kind"] = name
    elif not kind.__module__.startswith("dialogue_gym."):
        described["name"] = kind.__qualname__
        is_an_agent = hasattr(part, "intervene") or isfunction(getattr(kind, "search", None))
        if is_an_agent and not hasattr(sys.modules.get(kind.__module__), "__source_hash__"):
            described["source"] = code_hash(part)
    return described


def _source(code: Any) -> dict[str, Any]:
    """Return a hash of the user's file that defines `code`, or in a notebook, of `code` itself."""
    module = getattr(code, "__module__", "")
    source_hash = getattr(sys.modules.get(module), "__source_hash__", None)
    source_hash = code_hash(code) if module == "__main__" else source_hash
    return {"source": source_hash} if source_hash else {}
