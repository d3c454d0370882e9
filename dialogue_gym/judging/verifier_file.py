"""A YAML file that holds one verifier's keys, as they are written in a scenario."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import ValidationError

from dialogue_gym.errors import InputError
from dialogue_gym.files.document import Document, first_problem
from dialogue_gym.scenarios.fields import placeholders
from dialogue_gym.scenarios.schema import FORMAT_VERSION
from dialogue_gym.scenarios.verifier_keys import build_verifier
from dialogue_gym.verifiers import Verifier


class VerifierFile:
    def __init__(self, path: Path) -> None:
        self._document = document = Document(path)
        self._keys = dict(document.data)
        version = self._keys.pop("format_version", FORMAT_VERSION)
        if str(version) != str(FORMAT_VERSION):
            problem = f"this release reads format version {FORMAT_VERSION}, not {version}"
            raise document.error(("format_version",), problem)
        self.fields = placeholders(self._keys)

    def build(self, fields: Mapping[str, str]) -> Verifier:
        try:
            return build_verifier(self._keys, fields, self._document.path.parent)
        except ValidationError as error:
            raise self._document.error(*first_problem(error)) from error
        except InputError as error:
            raise self._document.error((), error) from error
