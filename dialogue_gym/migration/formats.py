"""A stored format, as the steps that lead from its first version to today's."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from dialogue_gym.errors import InputError, describe
from dialogue_gym.files import check_version

Json = dict[str, Any]
Stored = TypeVar("Stored")
Model = TypeVar("Model", bound=BaseModel)

DAMAGE = (LookupError, TypeError, AttributeError, ValueError)
"""What a step raises if a file is not what its version says."""


class Versioned(BaseModel):
    format_version: int


@dataclass(frozen=True)
class Format(Generic[Stored]):
    steps: Sequence[Callable[[Stored], Stored]] = ()
    """The first turns version 1 into version 2, and so on."""

    @property
    def version(self) -> int:
        return len(self.steps) + 1

    def migrate(self, stored: Stored, version: int) -> Stored:
        for step in self.steps[version - 1 :]:
            stored = step(stored)
        return stored

    def check_resumable(self, path: Path, version: int) -> None:
        """Refuse to add to work of an earlier format, which would mix two ways of counting."""
        check_version(path, version, self.version)
        if version < self.version:
            raise InputError(
                f"{path.parent} was begun by an earlier release. What it holds can still be read"
                " and used, but it cannot be resumed. Choose another --out"
            )


class JsonFormat(Format[Json]):
    """A format whose file is one JSON object with a `format_version`."""

    def parse(self, model: type[Model], path: Path, text: str | bytes) -> Model:
        """Return the text of `path` as today's `model`, or raise pydantic's `ValidationError`."""
        version = Versioned.model_validate_json(text).format_version
        check_version(path, version, self.version)
        if version < self.version:
            try:
                document = self.migrate(json.loads(text), version)
            except DAMAGE as error:
                raise InputError(f"{path} is damaged. {describe(error)}") from error
            text = json.dumps(document | {"format_version": self.version})
        return model.model_validate_json(text)
