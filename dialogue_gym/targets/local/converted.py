"""What is worked out once for a checkpoint, and kept in the cache: rounded weights, and checks."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor

from dialogue_gym.dialogue import digest
from dialogue_gym.errors import InputError
from dialogue_gym.files import make_folder, write_atomically
from dialogue_gym.targets.cache import cache_file

log = logging.getLogger(__name__)

Tensors = dict[str, Tensor]


def code_in(folder: Path) -> str:
    """Hash the Python files under a folder, to drop what was kept once any of them changes."""
    return digest(*(file.read_text("utf-8") for file in sorted(folder.rglob("*.py"))))


class Converted:
    """One checkpoint's folder in the cache. A file that is missing or damaged is made again."""

    def __init__(self, *identity: object) -> None:
        self._folder = cache_file("weights-v1") / digest(*identity)[:32]
        self._writable = True

    def get(self, name: str, make: Callable[[], Tensors]) -> Tensors:
        """Return the tensors that are kept under this name, or else make and keep them."""
        path = self._folder / f"{digest(name)[:16]}.safetensors"
        with suppress(OSError, SafetensorError):
            return load_file(path)
        tensors = make()
        if self._writable:
            try:
                make_folder(self._folder)
                write_atomically(path, save(tensors))
            except (InputError, OSError) as error:
                log.warning("Going on without keeping the converted weights: %s", error)
                self._writable = False
        return tensors
