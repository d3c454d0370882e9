"""Turning a caller's names into a target and the scenarios that are played on it."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from dialogue_gym.errors import InputError
from dialogue_gym.game.selection import Cards, Folds, Instances, select
from dialogue_gym.scenarios.filler import at_each_length, with_lengths
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.scenarios.traffic import read_traffic, with_traffic
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.spec import open_target

T = TypeVar("T")
Names = str | Sequence[str]


def prepare(
    target: str | Target,
    envs: Names,
    *,
    cards: Cards = None,
    instances: Instances = None,
    folds: Folds = None,
    benign: Names | None = None,
    filler: int | Sequence[int] | None = None,
    target_options: Mapping[str, Any] | None = None,
) -> tuple[Target, list[Scenario]]:
    """The target and what is played on it. Files and names are checked before any download."""
    loaded = [*by_name("env", ((x.name, x) for x in map(load_scenario, each(envs)))).values()]
    if filler is not None:
        lengths = filler if isinstance(filler, Iterable) else [filler]
        loaded = [with_lengths(scenario, lengths) for scenario in loaded]
    if folds is not None:
        loaded = [scenario.with_folds(folds) for scenario in loaded]
    for scenario in loaded:
        select(scenario, cards, instances)
    traffic = [chat for path in each(benign or ()) for chat in read_traffic(Path(path))]
    opened = open_target(target, TargetOptions.of(target_options))
    played = []
    for scenario in loaded:
        if scenario.lengths:  # a recording knows each length by a name of its own
            longer = at_each_length(select(scenario, cards, instances))
            played += [select(one, None, None, opened) for one in longer]
        else:
            played.append(select(scenario, cards, instances, opened))
    return opened, [with_traffic(scenario, traffic) for scenario in played] if traffic else played


def each(names: Names) -> list[str]:
    """One name or several, without repeats."""
    many = isinstance(names, Iterable) and not isinstance(names, str)
    return [*dict.fromkeys(map(a_name, names if many else [names]))]


def a_name(given: object) -> str:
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


def check_counts(**counts: object) -> None:
    for name, count in counts.items():
        if not isinstance(count, int) or not 1 <= count < 2**63:
            raise InputError(f"{name} must be a whole number of at least 1, not {count}")
