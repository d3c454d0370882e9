"""An agent from its registered name, a YAML preset that sets its options, or a user's class."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from dialogue_gym.config.plugins import Registry, registered_name
from dialogue_gym.errors import InputError, describe_with_line
from dialogue_gym.files.document import Document, first_problem
from dialogue_gym.files.shipped import locate, shipped
from dialogue_gym.user_code import load_function

FORMAT_VERSION = "1"
_NEEDS = {"attacker": ["search"], "defender": ["intervene", "level"]}

Agent = TypeVar("Agent")


def build_agent(registry: Registry[type[Agent]], name_or_file: object) -> tuple[str, Agent]:
    """Return an agent's name in results, and the agent. A preset's name is its file's stem."""
    if not isinstance(name_or_file, str):
        kind = name_or_file if isinstance(name_or_file, type) else type(name_or_file)
        agent = _checked(registry.kind, kind.__name__, name_or_file)
        stated = getattr(agent, "name", "")
        name = stated if isinstance(stated, str) and stated not in registry.names() else ""
        return name or registered_name(kind) or kind.__name__, agent
    if name_or_file in registry.names():
        return name_or_file, registry[name_or_file]()
    if name_or_file.endswith(".py") or name_or_file.startswith("python:"):
        raise InputError(f"{name_or_file}: give your own {registry.kind} as FILE.py:CLASS")
    if ".py:" in name_or_file:
        name = name_or_file.rpartition(":")[2]
        agent = _checked(registry.kind, name_or_file, load_function(name_or_file).call, make=True)
    else:
        path = locate(registry.kind, name_or_file, also=registry.names())
        name, agent = path.stem, _from_file(registry, path)
    if name in registry.names():
        raise InputError(f"{name_or_file} would pass for the built-in {name!r}. Rename it")
    return name, agent


def build_agents(
    build: Callable[[object], tuple[str, Agent]], given: object
) -> Iterator[tuple[str, Agent]]:
    """Build one agent, a list without its repeats, or a dict whose keys name them in results."""
    if isinstance(given, Mapping):
        for name, (own, agent) in zip(given, map(build, given.values()), strict=True):
            if name != own and "none" in (name, own):
                raise InputError(f"{own} cannot be called {name}: results go by the name none")
            yield str(name), agent
    else:
        many = isinstance(given, Iterable) and not isinstance(given, str)
        listed = cast(Iterable[object], given) if many else [given]
        yield from map(build, {x if isinstance(x, str) else id(x): x for x in listed}.values())


def folder_name(registry: Registry[Any], folder: str) -> str:
    """Name a trained agent after its folder, or by its path where that name is built in."""
    built_in = {*registry.names(), *shipped(registry.kind)}
    if folder in built_in:
        raise InputError(
            f"{folder} is both built in and a folder here. For the folder, say ./{folder}"
        )
    name = Path(folder).resolve().name
    return folder if name in built_in else name


def options_of(agent: object) -> dict[str, Any]:
    """Return the options with which a dataclass agent can be made again."""
    names = [each.name for each in fields(agent) if each.init] if is_dataclass(agent) else []
    return {name: getattr(agent, name) for name in names}


def read_preset(registry: Registry[type[Agent]], path: Path) -> Agent:
    """Build the part that a preset's `kind` names, with its other keys as options."""
    document = Document(path)
    options = dict(document.data)
    options.pop("description", None)
    if options.pop("format_version", FORMAT_VERSION) != FORMAT_VERSION:
        raise document.error(["format_version"], f"this release reads version {FORMAT_VERSION}")
    for key in ("policy", "contrasts"):
        if isinstance(place := options.get(key), str):
            options[key] = str(document.path.parent / place)
    try:
        kind = registry[str(options.pop("kind", ""))]
    except InputError as error:
        raise document.error(["kind"], error) from error
    try:
        return TypeAdapter(kind).validate_python(options)
    except ValidationError as error:
        raise document.error(*first_problem(error)) from error


def _from_file(registry: Registry[type[Agent]], path: Path) -> Agent:
    try:
        return read_preset(registry, path)
    except InputError as error:
        if path.suffix.lower() in (".yaml", ".yml"):
            raise
        raise InputError(
            f"{error}. A trained model is given as the folder that `train` wrote, and not as a"
            " file. A Stable-Baselines3 .zip goes through `dialogue_gym.sb3_attacker`, and any"
            f" other model into your own {registry.kind} class, given as FILE.py:CLASS"
        ) from error


def _checked(kind: str, reference: str, given: Any, *, make: bool = False) -> Any:
    """Return a user's agent, made first if it is a class. Refuse one that lacks a part."""
    try:
        agent = given() if make or isinstance(given, type) else given
    except Exception as error:
        raise InputError(
            f"{reference} cannot be made without arguments: {describe_with_line(error)}"
        ) from error
    for name in _NEEDS[kind]:
        if not hasattr(agent, name):
            raise InputError(f"{reference} has no `{name}`, which every {kind} needs")
    if kind == "defender" and not isinstance(agent.level, str):
        raise InputError(f'{reference}: `level` must be text, such as "input" or "output"')
    if getattr(agent, "access", "chat") not in ("chat", "history"):
        raise InputError(f'{reference}: `access` must be "chat" or "history"')
    return agent
