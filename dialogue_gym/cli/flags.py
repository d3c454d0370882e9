"""From a command's declared settings to its flags, and from their values back to a call."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from inspect import Parameter, Signature, signature
from os import PathLike
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from typer import Argument, Exit, Option
from typer.core import TyperCommand

from dialogue_gym.config.settings import Flag, flag_of
from dialogue_gym.errors import InputError
from dialogue_gym.targets.base import Target

_METAVARS: dict[Any, str] = {Target: "SPEC", PathLike[str]: "PATH", Sequence[str]: "NAME"}
_LISTED_FIRST = (
    "target",
    "envs",
    "attackers",
    "defenders",
    "defender",
    "budget",
    "minutes",
    "requests",
    "out",
    "fail_above",
    "tables",
)
_TYPED_AS_TEXT = {PathLike[str], Sequence[str], Collection[str], Collection[str | int]}


def with_flags(command: Callable[..., int | None]) -> Callable[..., None]:
    """Wrap a command for typer, with a flag for each setting. Its result is the exit code."""

    def run(**values: Any) -> None:
        raise Exit(_called(command, values) or 0)

    flags = list(_flags(command))
    vars(run)["__signature__"] = Signature(flags)
    run.__annotations__ = {flag.name: flag.annotation for flag in flags}
    return run


def _declared(function: Callable[..., Any]) -> Iterator[tuple[Parameter, Flag]]:
    for parameter in signature(function).parameters.values():
        if is_dataclass(parameter.annotation):
            yield parameter, Flag("", group=parameter.annotation)
        elif flag := flag_of(parameter):
            yield parameter, flag


def _flags(function: Callable[..., Any]) -> Iterator[Parameter]:
    for parameter, flag in _declared(function):
        yield from _flags(flag.group) if flag.group else [_for_typer(parameter, flag)]


def _for_typer(parameter: Parameter, flag: Flag) -> Parameter:
    """Declare a setting as typer reads it: by its first type, and as a list if it repeats."""
    declared, default = parameter.annotation.__origin__, parameter.default
    kinds = get_args(declared) if get_origin(declared) in (Union, UnionType) else (declared,)
    repeats = not flag.parse and any(get_origin(each) is Sequence for each in kinds)
    kind = kinds[0] if _TYPED_AS_TEXT.isdisjoint(kinds) else str
    if repeats or flag.once:
        kind = list[kind]  # type: ignore[valid-type]

    show_default: str | bool = flag.default or True
    if kind != declared and default is not Parameter.empty:
        # The default may not be of this type. None makes `_called` leave the argument out.
        show_default = flag.default or str(default or "") or False
        default = None

    looks: dict[str, Any] = {
        "help": f"{flag.help} Repeatable." if repeats and not flag.positional else flag.help,
        "metavar": flag.metavar or next((_METAVARS[x] for x in kinds if x in _METAVARS), None),
        "show_default": show_default,
        "rich_help_panel": flag.section,
    }
    if flag.positional:
        for_typer = Argument(**looks)
    elif flag.name or default is False:  # a switch with a name gets no --no- twin
        for_typer = Option(flag.name or f"--{parameter.name.replace('_', '-')}", **looks)
    else:
        for_typer = Option(**looks)
    annotation: Any = Annotated[kind, for_typer]
    return Parameter(parameter.name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _called(function: Callable[..., Any], values: Mapping[str, Any]) -> Any:
    """Call a command, or make a group of settings, from the values of its flags."""
    arguments = {}
    for parameter, flag in _declared(function):
        value = _called(flag.group, values) if flag.group else values[parameter.name]
        if value and flag.once:
            value, *others = value
            if others:
                raise InputError(f"this command takes one {flag.name}. Run it once for each")
        if value is not None:
            arguments[parameter.name] = flag.parse(value) if flag.parse else value
    return function(**arguments)


def _place_in_help(parameter: Any) -> int:
    name = parameter.name
    return _LISTED_FIRST.index(name) if name in _LISTED_FIRST else len(_LISTED_FIRST)


class PlainHelp(TyperCommand):
    """Help as plain text in sections. In 80 columns, typer's tables cut a spec's syntax short."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[Any]] = defaultdict(list, Arguments=[], Options=[])
        for parameter in sorted(self.get_params(ctx), key=_place_in_help):
            if row := parameter.get_help_record(ctx):
                panel = getattr(parameter, "rich_help_panel", None)
                sections[panel or f"{parameter.param_type_name.title()}s"].append(row)
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows, col_max=26)
