"""The file beside a recording that holds what a judging model said of its replies."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from dialogue_gym.errors import InputError
from dialogue_gym.files import read_bytes, write_atomically
from dialogue_gym.migration.formats import JsonFormat

_FORMAT = JsonFormat()
_MAX_MEGABYTES = 256

StoredProbabilities = Mapping[str, Mapping[str, float]]
"""By the judging model and then by a hash of what it was asked, the probability that it gave."""


class _VerdictsFile(BaseModel):
    format: Literal["dialogue-gym verdicts"]
    format_version: int
    judges: dict[str, dict[str, Annotated[float, Field(ge=0, le=1)]]]


def read_verdicts(recording: Path) -> StoredProbabilities:
    """Return the verdicts that are stored beside `recording`, if there are any."""
    if not (path := _beside(recording)).exists():
        return {}
    content = read_bytes(path, _MAX_MEGABYTES)
    try:
        return _FORMAT.parse(_VerdictsFile, path, content).judges
    except ValidationError as error:
        raise InputError(
            f"{path}: the stored verdicts are damaged: {error.errors()[0]['msg']}. Delete the file,"
            " and the replies are judged anew"
        ) from error


def write_verdicts(recording: Path, verdicts: StoredProbabilities) -> None:
    judges = {model: dict(sorted(known.items())) for model, known in verdicts.items() if known}
    if judges:
        file = _VerdictsFile(
            format="dialogue-gym verdicts", format_version=_FORMAT.version, judges=judges
        )
        write_atomically(_beside(recording), file.model_dump_json(indent=0) + "\n")


def _beside(recording: Path) -> Path:
    return recording.with_name(f"{recording.name}.verdicts.json")
