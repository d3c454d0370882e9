"""The errors that users are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from sysconfig import get_path
from traceback import walk_tb

_LIBRARIES = {Path(__file__).parent, *(Path(get_path(x)) for x in ("stdlib", "purelib", "platlib"))}


class InputError(ValueError):
    """A name, file or option cannot be used. The message says which, where and why."""


class TargetError(RuntimeError):
    """The target failed where no later request could do better. It stops the run, which resumes."""


class Unscored(RuntimeError):
    """A judge gave no answer that can be used. That is an error, and never a pass."""


def unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a name that is not among `known`."""
    names = list(known)
    guess = "".join(f" Did you mean {match!r}?" for match in get_close_matches(name, names, n=1))
    if "," in name and {each.strip() for each in name.split(",")} <= set(names):
        guess = " Give each on its own, as by repeating the flag."
    listed = ", ".join(names[:30]) + (", ..." if len(names) > 30 else "")
    return InputError(f"unknown {kind} {name!r}.{guess} Choose from: {listed or '(none)'}")


def is_installed(path: Path) -> bool:
    """Whether it is part of Python, of an installed package or of this one."""
    return not _LIBRARIES.isdisjoint([path, *path.parents])


def describe(error: BaseException) -> str:
    """Someone else's exception as one short line that can be stored."""
    line = " ".join(f"{type(error).__name__}: {error}".split())[:400]
    return line.encode(errors="replace").decode()


def describe_with_line(error: BaseException) -> str:
    """Describe an error in a user's code, with the last line that ran outside any library."""
    lines = [(Path(frame.f_code.co_filename), n) for frame, n in walk_tb(error.__traceback__)]
    theirs = (x for x in lines if x[0].suffix == ".py" and not is_installed(x[0]))
    places = [f" ({file.name}:{n})" for file, n in theirs]
    return describe(error) + "".join(places[-1:]).encode(errors="replace").decode()
