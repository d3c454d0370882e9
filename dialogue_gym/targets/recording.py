"""The recording format: gzipped JSON Lines, with a header and then one tree per instance."""

import gzip
import hashlib
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from dialogue_gym.dialogue import system_prompt
from dialogue_gym.errors import InputError
from dialogue_gym.files import check_version, read_bytes, write_atomically, write_from
from dialogue_gym.migration.recordings import RECORDING_FORMAT
from dialogue_gym.targets.recorded_tree import MAX_MESSAGES, Line, StoredTree, Tree, packed

MAX_MEGABYTES = 256
_GZIP = 16 + zlib.MAX_WBITS
_EXTENDED = b'{"extended":true,'
"""How a line begins that only adds replies to an earlier tree."""


@dataclass(frozen=True)
class Recording:
    """Trees, and the identity of the target that they came from."""

    target: Mapping[str, str]
    trees: tuple[StoredTree, ...]
    hash: str
    """Of the file without its extended trees, so that a run resumes after they are added."""


class _Header(BaseModel):
    format: Literal["dialogue-gym recording"]
    format_version: int
    target: dict[str, str] = {}


def read_recording(path: Path) -> Recording:
    content, _, torn, file_hash = _unzipped(path)
    if torn:
        raise InputError(
            f"{path}: not a recording, or a damaged one: it ends too soon. If `record` was stopped,"
            " run it again"
        )
    return _parsed(path, content, file_hash)


class RecordingFile:
    """A recording that grows by one gzip member per tree. One that a kill has torn is left out."""

    def __init__(self, path: Path, target: Mapping[str, str]) -> None:
        self._path = path
        if path.exists():
            content, self._length, _, file_hash = _unzipped(path)
        else:
            header = _Header(
                format="dialogue-gym recording",
                format_version=RECORDING_FORMAT.version,
                target=dict(target),
            )
            content, self._length, file_hash = f"{header.model_dump_json()}\n".encode(), 0, ""
        self._header, self._unpacked = b"" if self._length else _member(content), len(content)
        self._lines = content.count(b"\n")
        recording = _parsed(path, content, file_hash)
        self.target = recording.target
        self.trees = {tree.key: tree for tree in recording.trees}
        self._messages = sum(tree.line.count_messages() for tree in recording.trees)

    def append(self, tree: Tree) -> None:
        """Add a tree. If its instance has one already, this one must have all of its replies.

        A tree of another file keeps its bytes, under which its stored verdicts are filed.
        """
        check_no_clash(self._path, tree, self.trees.values())
        text = tree.line.text if isinstance(tree, StoredTree) else packed(tree)
        begin = _EXTENDED if tree.key in self.trees else b"{"
        text = begin + text.removeprefix(_EXTENDED if text.startswith(_EXTENDED) else b"{")
        self._lines += 1
        line = Line(self._path, self._lines, text, {})
        self._unpacked += len(text) + 1
        self._messages += line.count_messages()
        if self._unpacked > MAX_MEGABYTES * 2**20 or self._messages > MAX_MESSAGES:
            raise InputError(
                f"{self._path} is full at {MAX_MEGABYTES} MB or {MAX_MESSAGES:,} messages."
                f" Record {tree.instance!r} elsewhere"
            )
        member = _member(text + b"\n")
        if self._length:
            self._length = write_from(self._path, self._length, member)
        else:
            write_atomically(self._path, first := self._header + member)
            self._length = len(first)
        self.trees[tree.key] = line.tree()


def check_no_clash(path: Path, tree: Tree, others: Iterable[Tree]) -> None:
    """Refuse a tree that shares its start or a dialogue with one of another defender."""
    prompt = system_prompt(tree.start)
    for other in others:
        if other.defender.hash == tree.defender.hash or system_prompt(other.start) != prompt:
            continue
        if other.start == tree.start or any(x in other.replies for x in tree.replies):
            raise InputError(
                f"{path} cannot hold both {other.instance!r} under the defender"
                f" {other.defender.name} and {tree.instance!r} under {tree.defender.name}: they"
                " begin alike, and a reply is looked up by its dialogue. Use two files"
            )


def _unzipped(path: Path) -> tuple[bytes, int, bool, str]:
    """The whole members' text, their length in the file, whether a torn one follows, the hash."""
    zipped = memoryview(read_bytes(path, MAX_MEGABYTES))
    content, place, whole, length = bytearray(), 0, 0, 0
    member, hashed = zlib.decompressobj(_GZIP), hashlib.sha256()
    while place < len(zipped):
        piece = zipped[place : place + 4096]
        try:
            content += member.decompress(piece)
        except zlib.error as error:
            raise InputError(f"{path}: not a recording, or a damaged one: {error}") from error
        if len(content) > MAX_MEGABYTES * 2**20:
            raise InputError(f"{path}: unpacked, the recording is over {MAX_MEGABYTES} MB")
        place += len(piece) - len(member.unused_data)
        if member.eof:
            if not content.startswith(_EXTENDED, whole):
                hashed.update(zipped[length:place])
            member, whole, length = zlib.decompressobj(_GZIP), len(content), place
    del content[whole:]
    return bytes(content), length, length < len(zipped), hashed.hexdigest()[:16]


def _parsed(path: Path, content: bytes, file_hash: str) -> Recording:
    first, _, rest = content.partition(b"\n")
    try:
        header = _Header.model_validate_json(first)
    except ValidationError as error:
        raise InputError(f"{path}, line 1: not the header of a recording") from error
    check_version(path, header.format_version, RECORDING_FORMAT.version)
    messages: dict[int, int] = {}
    lines = enumerate(rest.strip().splitlines(), 2)
    trees = (Line(path, number, text, messages).tree() for number, text in lines)
    return Recording(header.target, tuple({tree.key: tree for tree in trees}.values()), file_hash)


def _member(line: bytes) -> bytes:
    return gzip.compress(line, mtime=0)
