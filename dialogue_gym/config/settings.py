"""A setting is declared once, as a typed field or parameter with a `Flag`.

`cli.flags` makes a command's flags from such declarations, and `takes` a Python function's
arguments.
"""

import inspect
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import wraps
from numbers import Integral
from typing import Any, ParamSpec, TypeVar

from dialogue_gym.errors import InputError

Arguments = ParamSpec("Arguments")
Settings = TypeVar("Settings")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Flag:
    """What a setting means, and how it is typed. One that takes a `Sequence` repeats."""

    help: str
    name: str = ""
    """Such as `--env`, where that is not the field's name."""
    _: KW_ONLY
    metavar: str | None = None
    default: str = ""
    """The default in words, where its value would not say enough."""
    section: str | None = None
    positional: bool = False
    once: bool = False
    """Other commands repeat it, so a second value is refused and does not replace the first."""
    group: Any = None
    """A dataclass whose fields are flags of their own. `parse` is given one of it."""
    parse: Callable[[Any], Any] | None = None


def flag_of(parameter: inspect.Parameter) -> Flag | None:
    return next(iter(getattr(parameter.annotation, "__metadata__", ())), None)


def takes(
    settings: Callable[Arguments, Settings],
) -> Callable[[Callable[[Settings], Result]], Callable[Arguments, Result]]:
    """Gives a function of `settings` their fields as its arguments, in its docstring too."""

    def decorate(function: Callable[[Settings], Result]) -> Callable[Arguments, Result]:
        @wraps(function)
        def call(*positional: Arguments.args, **named: Arguments.kwargs) -> Result:
            return function(settings(*positional, **named))

        declared = inspect.signature(settings).parameters.values()
        parameters = [
            x.replace(annotation=x.annotation.__origin__) if flag_of(x) else x for x in declared
        ]
        vars(call)["__signature__"] = inspect.signature(function).replace(parameters=parameters)
        summary, returns, result = (inspect.getdoc(function) or "").partition("Returns:")
        call.__doc__ = f"{summary}{_arguments(settings)}\n{returns}{result}"
        return call

    return decorate


def documented(settings: type[Settings]) -> type[Settings]:
    """Adds its fields to the docstring of a public class of settings."""
    settings.__doc__ = f"{settings.__doc__}\n\n{_arguments(settings)}"
    return settings


def _arguments(settings: Callable[..., Any]) -> str:
    lines = ["Args:\n"]
    for each in inspect.signature(settings).parameters.values():
        if flag := flag_of(each):
            default = f" By default {flag.default}." if flag.default else ""
            lines.append(f"    {each.name}: {flag.help}{default}\n")
    return "".join(lines)


def comma_separated(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def count_or_ids(text: str) -> int | list[str]:
    """`3` is a count. `hotel,bank` are ids, and so is `3,`."""
    return int(text) if text.isdecimal() else comma_separated(text)


def check_counts(**counts: object) -> None:
    for name, count in counts.items():
        if not isinstance(count, Integral) or not 1 <= int(count) < 2**63:
            raise InputError(f"{name} must be a whole number of at least 1, not {count}")
