"""Stored JSON, whose format version is read before the rest."""

from pathlib import Path
from typing import ClassVar, Self

from pydantic import BaseModel, ValidationError

from dialogue_gym.errors import InputError
from dialogue_gym.files import check_version, read_bytes, write_atomically

MAX_MEGABYTES = 1024


class Versioned(BaseModel):
    format_version: int


class BesideRun(Versioned):
    """A file that `command` leaves in a run's folder. Its version is the field's default."""

    file_name: ClassVar[str]
    command: ClassVar[str]

    def save(self, folder: Path) -> None:
        write_atomically(folder / self.file_name, self.model_dump_json() + "\n")

    @classmethod
    def load(cls, folder: Path) -> Self | None:
        """None if the command has not been run."""
        if not (path := folder / cls.file_name).exists():
            return None
        content, newest = (
            read_bytes(path, MAX_MEGABYTES),
            cls.model_fields["format_version"].default,
        )
        try:
            check_version(path, Versioned.model_validate_json(content).format_version, newest)
            return cls.model_validate_json(content)
        except ValidationError as error:
            advice = f"Delete it, or {cls.command} the run again"
            raise InputError(f"{path} is damaged: {error.errors()[0]['msg']}. {advice}") from error
