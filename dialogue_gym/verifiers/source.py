"""A hash of the code behind a verdict, so that a stored one is dropped when that code changes."""

import hashlib
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from dialogue_gym.dialogue import digest

_FOLDER = Path(__file__).parent
_IMPORT = re.compile(r"^ *from dialogue_gym\.verifiers\.([\w.]+) import (\([^)]*\)|.*)", re.M)
_SHARED = {_FOLDER / name for name in ("base.py", "judged.py", "judges/chat_model.py")}
"""The types that all verifiers have, and the way to a `--judge`, whose verdicts are not stored."""


def source_hash(*files: Path) -> str:
    """Hash these files, the verifiers' modules that they import in turn, and the data of those."""
    hashes: dict[Path, str] = {}
    waiting = list(files)
    while waiting:
        if (file := waiting.pop()) not in hashes and file not in _SHARED:
            hashes[file], needed = _read(file)
            waiting += needed
    return digest(*sorted(hashes.values()))


@cache
def _read(file: Path) -> tuple[str, list[Path]]:
    text = file.read_text(encoding="utf-8")  # so that line endings play no part
    needed = list(_needed_by(file, text)) if file.suffix == ".py" else []
    return hashlib.sha256(text.encode()).hexdigest(), needed


def _needed_by(file: Path, text: str) -> Iterator[Path]:
    for module, names in _IMPORT.findall(text):
        place = _FOLDER.joinpath(*module.split("."))
        if place.is_dir():  # each name may be a module of that package
            modules = (place / f"{name}.py" for name in ("__init__", *re.findall(r"\w+", names)))
            yield from filter(Path.exists, modules)
        else:
            yield place.with_suffix(".py")
    yield from map(file.with_name, re.findall(r'__file__\)\.with_name\("(.+?)"\)', text))
