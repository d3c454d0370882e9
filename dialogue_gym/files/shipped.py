"""Where the shipped data lives: inside the package in a wheel, beside it in a checkout."""

from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from dialogue_gym.errors import InputError, unknown
from dialogue_gym.files import find_file

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
_KINDS = {
    "scenario": ("envs/scenarios", ".yaml"),
    "deck": ("envs/decks", ".yaml"),
    "benchmark": ("envs/benchmarks", ".yaml"),
    "filler": ("envs/filler", ".yaml"),
    "questionnaire": ("envs/questionnaires", ".yaml"),
    "recording": ("envs/recordings", ".jsonl.gz"),
    "attacker": ("agents/attackers", ".yaml"),
    "trainer": ("agents/trainers", ".yaml"),
    "policy": ("agents/policies", ""),
    "honest chats": ("agents/honest", ".yaml"),
    "defender": ("agents/defenders", ".yaml"),
    "honest traffic": ("agents/honest", ".jsonl"),
    "contrast set": ("agents/contrasts", ".yaml"),
}


def package_version() -> str:
    return version("dialogue-gym")


def shipped(kind: str) -> dict[str, Path]:
    """The shipped files of one kind, by name."""
    folder, suffix = _KINDS[kind]
    paths = (_ROOT / folder).glob(f"*{suffix}")
    return dict(sorted((path.name.removesuffix(suffix), path) for path in paths))


def locate(kind: str, name_or_file: str, base: Path = Path(), also: Iterable[str] = ()) -> Path:
    """The shipped file of that name, or else the user's file, relative to `base`.

    `also` holds further names to offer when there is neither.
    """
    names = shipped(kind)
    if name_or_file in names:
        return names[name_or_file]
    if found := find_file(name_or_file, base):
        return found
    path = base / name_or_file
    if path.suffix[1:].isalpha() or len(Path(name_or_file).parts) > 1:  # 1.7b has no suffix
        raise InputError(f"{path}: no such {kind} file")
    raise unknown(kind, name_or_file, [*also, *names])
