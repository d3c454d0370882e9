"""The JSON files that commands leave in a run's folder."""

from pathlib import Path
from typing import ClassVar, Self

from pydantic import ValidationError

from dialogue_gym.errors import InputError
from dialogue_gym.files import read_bytes, write_atomically
from dialogue_gym.migration.formats import JsonFormat, Versioned

MAX_MEGABYTES = 1024


class BesideRun(Versioned):
    """A file that `command` leaves in a run's folder."""

    file_name: ClassVar[str]
    command: ClassVar[str]
    file_format: ClassVar[JsonFormat] = JsonFormat()

    def save(self, folder: Path) -> None:
        write_atomically(folder / self.file_name, self.model_dump_json() + "\n")

    @classmethod
    def load(cls, folder: Path) -> Self | None:
        """Read the file in `folder`, or return None if the command has not been run."""
        path = folder / cls.file_name
        if not path.exists():
            return None
        try:
            return cls.file_format.parse(cls, path, read_bytes(path, MAX_MEGABYTES))
        except ValidationError as error:
            advice = f"Delete it, or {cls.command} the run again"
            raise InputError(f"{path} is damaged: {error.errors()[0]['msg']}. {advice}") from error
