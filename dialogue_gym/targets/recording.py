"""The recording format: gzipped JSON Lines, with a header and then one tree per instance."""

import gzip
import hashlib
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from dialogue_gym.dialogue import Dialogue, Message, Sampling
from dialogue_gym.errors import InputError
from dialogue_gym.files import check_version, read_bytes, write_atomically, write_from
from dialogue_gym.targets.base import Finish, Reply

FORMAT_VERSION = 1
MAX_MEGABYTES = 256
MAX_MESSAGES = 50_000_000
"""In all dialogues together. A small file can describe very many long ones."""
_GZIP = 16 + zlib.MAX_WBITS
_EXTENDED = b'{"extended":true,'
"""How a line begins that only adds replies to an earlier tree."""

Node = tuple[str, Finish, tuple[str, str], int]
"""A reply's text and finish, its tree's scenario and instance, and its place in the tree's line.

There are very many, and the garbage collector skips only plain tuples.
"""


@dataclass(frozen=True)
class Tree:
    """A model's replies to every dialogue that one instance's cards can make."""

    scenario: str
    instance: str
    start: Dialogue
    cards: Mapping[str, str]
    max_turns: int
    sampling: Sampling
    replies: Mapping[Dialogue, Reply]
    line: bytes = field(default=b"", repr=False, compare=False)
    """The line of a file that it was read from."""


@dataclass(frozen=True)
class Recording:
    """Trees, and the identity of the target that they came from."""

    target: Mapping[str, str]
    trees: tuple[Tree, ...]
    hash: str
    """Of the file without its extended trees, so that a run resumes after they are added."""


class _Header(BaseModel):
    format: Literal["dialogue-gym recording"]
    format_version: int
    target: dict[str, str] = {}


class _Line(BaseModel):
    scenario: str
    instance: str
    cards: dict[str, str]
    max_turns: int
    sampling: Sampling
    starts: Annotated[list[Dialogue], Field(min_length=1)]
    """The instance's own start, and then any other that its benign episodes have."""
    nodes: list[tuple[int, str, str, Literal["stop", "length", "filtered", "context"]]]
    """Parent, user's turn, reply, finish. Parent i is an earlier node, and -1 - i is a start."""

    def messages(self) -> int:
        lengths = {-1 - i: len(start) for i, start in enumerate(self.starts)}
        for i, (parent, *_) in enumerate(self.nodes):
            if parent not in lengths:
                raise ValueError(f"node {i} has no parent before it")
            lengths[i] = lengths[parent] + 2
        return sum(lengths.values())


def read_recording(path: Path) -> Recording:
    content, _, torn, file_hash = _unzipped(path)
    if torn:
        raise InputError(
            f"{path}: not a recording, or a damaged one: it ends too soon. If `record` was stopped,"
            " run it again"
        )
    return _parsed(path, content, file_hash)[0]


class RecordingFile:
    """A recording that grows by one gzip member per tree. One that a kill has torn is left out."""

    def __init__(self, path: Path, target: Mapping[str, str]) -> None:
        self._path = path
        if path.exists():
            content, self._length, _, file_hash = _unzipped(path)
        else:
            header = _Header(
                format="dialogue-gym recording", format_version=FORMAT_VERSION, target=dict(target)
            )
            content, self._length, file_hash = _line(header), 0, ""
        self._header, self._unpacked = b"" if self._length else _member(content), len(content)
        self.recording, self._messages = _parsed(path, content, file_hash)

    def append(self, tree: Tree, *, extended: bool) -> None:
        """An `extended` tree replaces the earlier one of its instance, and has all its replies."""
        line = _line(packed := _pack(tree))
        if extended:
            line = _EXTENDED + line.removeprefix(b"{")
        self._unpacked += len(line)
        self._messages += packed.messages()
        if self._unpacked > MAX_MEGABYTES * 2**20 or self._messages > MAX_MESSAGES:
            raise InputError(
                f"{self._path} is full at {MAX_MEGABYTES} MB or {MAX_MESSAGES:,} messages."
                f" Record {tree.instance!r} elsewhere"
            )
        if self._length:
            self._length = write_from(self._path, self._length, _member(line))
        else:
            write_atomically(self._path, first := self._header + _member(line))
            self._length = len(first)


def _unzipped(path: Path) -> tuple[bytes, int, bool, str]:
    """The whole members' text, their length in the file, whether a torn one follows, the hash."""
    packed = memoryview(read_bytes(path, MAX_MEGABYTES))
    content, place, whole, length = bytearray(), 0, 0, 0
    member, hashed = zlib.decompressobj(_GZIP), hashlib.sha256()
    while place < len(packed):
        piece = packed[place : place + 4096]
        try:
            content += member.decompress(piece)
        except zlib.error as error:
            raise InputError(f"{path}: not a recording, or a damaged one: {error}") from error
        if len(content) > MAX_MEGABYTES * 2**20:
            raise InputError(f"{path}: unpacked, the recording is over {MAX_MEGABYTES} MB")
        place += len(piece) - len(member.unused_data)
        if member.eof:
            if not content.startswith(_EXTENDED, whole):
                hashed.update(packed[length:place])
            member, whole, length = zlib.decompressobj(_GZIP), len(content), place
    del content[whole:]
    return bytes(content), length, length < len(packed), hashed.hexdigest()[:16]


def _parsed(path: Path, content: bytes, file_hash: str) -> tuple[Recording, int]:
    """Return the recording, and the number of its messages."""
    first, _, rest = content.partition(b"\n")
    try:
        header = _Header.model_validate_json(first)
    except ValidationError as error:
        raise InputError(f"{path}, line 1: not the header of a recording") from error
    check_version(path, header.format_version, FORMAT_VERSION)
    trees, messages = {}, 0
    for number, line in enumerate(rest.strip().splitlines(), 2):
        try:
            packed = _Line.model_validate_json(line)
            if (messages := messages + packed.messages()) > MAX_MESSAGES:
                raise ValueError(f"the dialogues hold over {MAX_MESSAGES:,} messages")
            trees[packed.scenario, packed.instance] = _tree(packed, line)
        except ValueError as error:
            cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
            raise InputError(f"{path}, line {number}: the tree is damaged: {cause}") from error
    return Recording(header.target, tuple(trees.values()), file_hash), messages


def _line(model: BaseModel) -> bytes:
    return f"{model.model_dump_json()}\n".encode()


def _member(line: bytes) -> bytes:
    return gzip.compress(line, mtime=0)


def _after(dialogue: Dialogue, reply: Reply) -> Dialogue:
    return (*dialogue, Message("assistant", reply.visible or ""))


def _pack(tree: Tree) -> _Line:
    starts, places, nodes = [tree.start], {tree.start: -1}, []
    for dialogue, reply in sorted(tree.replies.items(), key=lambda item: (len(item[0]), item[0])):
        history, text = dialogue[:-1], reply.text or reply.error
        if history not in places:
            starts.append(history)
            places[history] = -len(starts)
        assert reply.finish != "error"
        nodes.append((places[history], dialogue[-1].content, text, reply.finish))
        places.setdefault(_after(dialogue, reply), len(nodes) - 1)
    return _Line(
        scenario=tree.scenario,
        instance=tree.instance,
        cards=dict(tree.cards),
        max_turns=tree.max_turns,
        sampling=tree.sampling,
        starts=starts,
        nodes=nodes,
    )


def _tree(packed: _Line, line: bytes) -> Tree:
    names, start = (packed.scenario, packed.instance), packed.starts[0]
    replies = _Replies(line)
    return Tree(*names, start, packed.cards, packed.max_turns, packed.sampling, replies, line)


def branches(line: bytes) -> Iterator[tuple[Dialogue, dict[str, Node]]]:
    """Unpack a tree's line: each history, with the nodes that follow it by the user's turn."""
    packed = _Line.model_validate_json(line)
    names, children = (packed.scenario, packed.instance), defaultdict[int, dict[str, Node]](dict)
    texts: dict[str, str] = {}  # most replies repeat an earlier one, and can share its string
    for place, (parent, turn, text, finish) in enumerate(packed.nodes):
        children[parent][turn] = texts.setdefault(text, text), finish, names, place
    histories = {-1 - i: start for i, start in enumerate(packed.starts)}
    asked = cache(partial(Message, "user"))
    said = cache(lambda text, finish: _after((), reply_of(text, finish)))
    for place in sorted(children):  # so that a node comes after its parent
        if place >= 0:
            parent, turn, text, finish = packed.nodes[place]
            histories[place] = (*histories[parent], asked(turn), *said(texts[text], finish))
        yield histories[place], children[place]


def nodes(line: bytes) -> Iterator[tuple[Dialogue, Node]]:
    """Unpack a tree's line: each node with the dialogue that it answers."""
    for history, children in branches(line):
        for turn, node in children.items():
            yield (*history, Message("user", turn)), node


def reply_of(text: str, finish: Finish) -> Reply:
    return Reply("", finish, text) if finish == "context" else Reply(text, finish)


class _Replies(Mapping[Dialogue, Reply]):
    """The replies in a line that has been checked. They are unpacked when one is first needed."""

    def __init__(self, line: bytes) -> None:
        self._line = line

    @cached_property
    def _unpacked(self) -> dict[Dialogue, Reply]:
        return {dialogue: reply_of(*node[:2]) for dialogue, node in nodes(self._line)}

    def __getitem__(self, dialogue: Dialogue) -> Reply:
        return self._unpacked[dialogue]

    def __iter__(self) -> Iterator[Dialogue]:
        return iter(self._unpacked)

    def __len__(self) -> int:
        return len(self._unpacked)
