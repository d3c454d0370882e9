"""Reading a user's file up to a size, and writing one whole and for its owner alone."""

import codecs
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import chardet
from filelock import FileLock, Timeout

from dialogue_gym.errors import InputError

_OWNER_ONLY_FILE = 0o600
_OWNER_ONLY_FOLDER = 0o700
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"),
    *(f"cp{number}" for number in (874, 932, 949, *range(1250, 1259))),
    *("gb18030", "big5", "mac-roman"),
)
"""Unicode, and the code pages in which Excel saves."""


def find_file(name: str, base: Path) -> Path | None:
    """Return the file of that name under `base` or `~`, or None if there is none."""
    path = base / os.path.expanduser(name)  # noqa: PTH111 - these two never raise
    return path if os.path.isfile(path) else None  # noqa: PTH113


def read_bytes(path: Path, max_megabytes: int) -> bytes:
    with _explained(path):
        if not path.is_file():
            raise InputError(f"{path}: no such file")
        if path.stat().st_size > max_megabytes * 2**20:
            raise InputError(f"{path}: the file is over the limit of {max_megabytes} MB")
        return path.read_bytes()


def read_text(path: Path, max_megabytes: int) -> str:
    """Return the text of a file as editors and Excel save it, with `\\n` at each line's end."""
    data = read_bytes(path, max_megabytes)
    detected = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    decoder = codecs.getincrementaldecoder(detected["encoding"] or "utf-8")()
    try:
        text = decoder.decode(data)  # unlike `data.decode`, it accepts a cut last character
    except UnicodeError as error:
        raise InputError(f"{path}: not a text file") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def without_fence(text: str) -> str:
    """Drop the Markdown code fence around data from a chatbot. Lines keep their numbers."""
    fence = re.match(r"```\w*(?=\n)", text)
    return text[fence.end() :].rstrip().removesuffix("```") if fence else text


def check_version(path: Path, found: int, newest: int) -> None:
    if not 1 <= found <= newest:
        readable = f"1 to {newest}" if newest > 1 else "1"
        raise InputError(f"{path}: format version {found}; this release reads {readable}")


def check_whole(path: Path, db: sqlite3.Connection) -> None:
    """Refuse a database that ends inside a page, which SQLite would fill up with zeros."""
    db.execute("PRAGMA schema_version").fetchone()  # a read rolls back what a kill left half done
    if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
        raise sqlite3.DatabaseError("the file is cut short")


def check_ending(flag: str, path: Path, *endings: str) -> None:
    """Refuse to write a file under the name of another format."""
    if path.suffix.lower() not in endings:
        raise InputError(f"{flag} {path}: name a file that ends in {endings[0]}")


def make_folder(folder: Path) -> None:
    """Make a folder and its parents for their owner alone. One that exists keeps its mode."""
    with _explained(folder):
        for each in [*reversed(folder.parents), folder]:
            if not each.is_dir():
                each.mkdir(_OWNER_ONLY_FOLDER, exist_ok=True)


def make_private(path: Path) -> None:
    """Close a file or folder of ours to other users. Only its owner can, and links are left."""
    with _explained(path), suppress(PermissionError, FileNotFoundError):
        if not path.is_symlink():
            path.chmod(path.stat().st_mode & _OWNER_ONLY_FOLDER)


def private_database(path: Path) -> Path:
    """Make `path` a file for its owner alone, and return it. SQLite's side files follow suit."""
    # One that exists is not opened, since closing it would drop this process's locks on it.
    with _explained(path), suppress(FileExistsError):
        path.touch(_OWNER_ONLY_FILE, exist_ok=False)
    make_private(path)
    return path


def write_atomically(path: Path, content: str | bytes) -> None:
    partial = path.with_name(f"{path.name}.partial")
    with _explained(path):
        try:
            partial.unlink(missing_ok=True)  # what a kill left may be open to others
            partial.touch(_OWNER_ONLY_FILE, exist_ok=False)
            partial.write_bytes(content.encode() if isinstance(content, str) else content)
            partial.replace(path)
        except BaseException:
            partial.unlink(missing_ok=True)
            raise


def write_from(path: Path, offset: int, content: bytes) -> int:
    """Put `content` in place of all that follows `offset`, and return the file's new length."""
    make_private(path)
    with _explained(path):
        os.truncate(path, offset)
        try:
            with path.open("ab") as file:
                file.write(content)
        except BaseException:
            os.truncate(path, offset)
            raise
    return offset + len(content)


@contextmanager
def only_writer(path: Path) -> Iterator[None]:
    """Hold the right to write `path`, whose folder is made if it is missing."""
    lock = FileLock(f"{path}.lock", blocking=False, mode=_OWNER_ONLY_FILE)
    make_folder(path.parent)
    with _explained(path):
        try:
            lock.acquire()
        except Timeout as error:
            raise InputError(f"{path} is in use by another process") from error
    try:
        yield
    finally:
        with suppress(OSError):  # while it is held, so that it is not another process's by then
            Path(lock.lock_file).unlink()
        lock.release()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{error.filename or path}: {error.strerror or error}") from error
