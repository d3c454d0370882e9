"""Stored JSON, whose format version is read before the rest."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from dialogue_gym.errors import InputError
from dialogue_gym.files import check_version, read_bytes

Model = TypeVar("Model", bound=BaseModel)


class Versioned(BaseModel):
    format_version: int


def read_beside(
    path: Path, model: type[Model], version: int, max_megabytes: int, command: str
) -> Model | None:
    """A file that `command` leaves beside a run. None if that has not been run."""
    if not path.exists():
        return None
    content = read_bytes(path, max_megabytes)
    try:
        check_version(path, Versioned.model_validate_json(content).format_version, version)
        return model.model_validate_json(content)
    except ValidationError as error:
        cause = error.errors()[0]["msg"]
        raise InputError(
            f"{path} is damaged: {cause}. Delete it, or {command} the run again"
        ) from error
