"""Names as users give them: one or several, and each only once."""

from collections.abc import Iterable, Sequence
from os import PathLike
from typing import TypeVar

from dialogue_gym.errors import InputError
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Scenario

T = TypeVar("T")
Names = str | Sequence[str]
File = str | PathLike[str]


def as_names(names: Names) -> list[str]:
    """One name or several, without repeats."""
    many = isinstance(names, Iterable) and not isinstance(names, str)
    return [*dict.fromkeys(map(as_name, names if many else [names]))]


def as_name(given: object) -> str:
    if not isinstance(given, str | PathLike):
        kind = type(given).__name__
        raise InputError(f"expected a name, a file or FILE.py:CLASS as text, and got {kind}")
    return str(given)


def by_name(kind: str, pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    named: dict[str, T] = {}
    for name, part in pairs:
        if name in named:
            raise InputError(f"two {kind}s have the name {name!r}. Rename one")
        named[name] = part
    if not named:
        raise InputError(f"no {kind} is given")
    return named


def load_scenarios(envs: Names) -> dict[str, Scenario]:
    return by_name("env", ((each.name, each) for each in map(load_scenario, as_names(envs))))
