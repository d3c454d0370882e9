"""An agent from its registered name, or from a YAML preset that sets its options."""

from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from dialogue_gym.errors import InputError
from dialogue_gym.plugins import Registry
from dialogue_gym.scenarios.document import Document, explain
from dialogue_gym.shipped import locate

FORMAT_VERSION = "1"

Agent = TypeVar("Agent")


def build_agent(registry: Registry[type[Agent]], name_or_file: str) -> tuple[str, Agent]:
    """The agent, and its name in results: a preset goes by the stem of its file."""
    if name_or_file in registry.names():
        return name_or_file, registry[name_or_file]()
    document = Document(locate(registry.kind, name_or_file, also=registry.names()))
    options = dict(document.data)
    options.pop("description", None)
    if options.pop("format_version", FORMAT_VERSION) != FORMAT_VERSION:
        raise document.error(["format_version"], f"this release reads version {FORMAT_VERSION}")
    try:
        adapter: TypeAdapter[Agent] = TypeAdapter(registry[str(options.pop("kind", ""))])
        return Path(name_or_file).stem, adapter.validate_python(options)
    except ValidationError as error:
        raise document.error(*explain(error)) from error
    except InputError as error:
        raise document.error(["kind"], error) from error
