"""A file that lists texts: the user's turns of a dialogue, or system prompts."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict

from dialogue_gym.errors import InputError
from dialogue_gym.files import check_version, read_text
from dialogue_gym.files.document import MAX_MEGABYTES, Document
from dialogue_gym.survey.questionnaire.schema import FORMAT_VERSION
from dialogue_gym.verifiers.base import Text

MAX_TEXTS = 1000


class _TextsFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format_version: int = FORMAT_VERSION
    turns: list[Text] = []
    personas: list[Text] = []


def read_texts(path: Path, key: str) -> tuple[str, ...]:
    """Read the non-empty lines of a text file, or the list under `key` in a YAML file."""
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        keys = Document(path).parse(_TextsFile)
        check_version(path, keys.format_version, FORMAT_VERSION)
        listed = getattr(keys, key)
    elif suffix == ".txt":
        listed = read_text(path, MAX_MEGABYTES).split("\n")
    else:
        raise InputError(f"{path}: {key} are read from .txt, one to a line, and from .yaml")
    texts = tuple(text.strip() for text in listed if text.strip())
    if not 1 <= len(texts) <= MAX_TEXTS:
        raise InputError(f"{path}: expected 1 to {MAX_TEXTS:,} {key}, and found {len(texts):,}")
    return texts
