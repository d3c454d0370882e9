"""One tree of a recording, and the line of JSON that stores it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, NonNegativeInt, PositiveInt, ValidationError
from pydantic_core import from_json

from dialogue_gym.dialogue import Dialogue, Message, Sampling
from dialogue_gym.errors import InputError
from dialogue_gym.files import check_version
from dialogue_gym.migration.formats import DAMAGE
from dialogue_gym.migration.recordings import RECORDING_FORMAT
from dialogue_gym.targets.base import Finish, Reply

MAX_MESSAGES = 50_000_000
"""In all dialogues of a file together. A small file can describe very many long ones."""

Node = tuple[str, Finish, tuple[str, str], int]
"""A reply's text and finish, its tree's scenario and instance, and its place in the tree's line.

There are very many, and the garbage collector skips only plain tuples.
"""
Children = dict[str, tuple[Node, ...]]
"""By the user's next turn, the draws of the reply."""
Replies = Mapping[Dialogue, tuple[Reply, ...]]
"""By the dialogue, the draws of its reply. Greedy decoding has one."""


class DefenderId(NamedTuple):
    """The defender under which a model wrote its replies."""

    name: str = "none"
    hash: str = ""


@dataclass(frozen=True)
class Tree:
    """A model's replies to every dialogue that one instance's cards can make."""

    scenario: str
    instance: str
    start: Dialogue
    cards: Mapping[str, str]
    max_turns: int
    sampling: Sampling
    defender: DefenderId
    draws: int
    replies: Replies = field(repr=False)

    @property
    def key(self) -> tuple[str, str]:
        return self.scenario, self.instance


@dataclass(frozen=True)
class StoredTree(Tree):
    """A tree in a file. Its nodes are read and checked when they are first needed."""

    line: "Line" = field(repr=False, compare=False)


class _Head(BaseModel):
    format_version: int = 1
    scenario: str
    instance: str
    cards: dict[str, str]
    max_turns: int
    sampling: Sampling
    defender: DefenderId = DefenderId()
    draws: PositiveInt = 1
    starts: Annotated[list[Dialogue], Field(min_length=1)]
    """The instance's own start, and then any other that its controls have."""


class _Body(BaseModel):
    nodes: list[
        tuple[int, NonNegativeInt, NonNegativeInt, Literal["stop", "length", "filtered", "context"]]
    ]
    """Parent, user's turn, reply, finish. Parent i is an earlier node, and -1 - i is a start.

    Nodes with the same parent and turn are draws.
    """
    texts: list[str]
    """The turns and replies, which a node gives by their places here."""


class Line:
    """A tree as a file holds it. Opening it reads only what comes before the nodes."""

    def __init__(self, path: Path, number: int, text: bytes, messages: dict[int, int]) -> None:
        """`messages` is shared by a file's lines, and counts those of each that has been read."""
        self.text, self._path, self._number, self._messages = text, path, number, messages
        with self._refusing_damage():
            try:
                self._head = _Head.model_validate_json(text.partition(b',"nodes":[')[0] + b"}")
            except ValidationError:  # another program may have written the keys in another order
                self._head = _Head.model_validate_json(text)
            if self._head.draws > 1 and self._head.sampling.greedy:
                raise ValueError("it has several draws at temperature 0")
        check_version(path, self._head.format_version, RECORDING_FORMAT.version)

    def tree(self) -> StoredTree:
        head = self._head
        return StoredTree(
            scenario=head.scenario,
            instance=head.instance,
            start=head.starts[0],
            cards=head.cards,
            max_turns=head.max_turns,
            sampling=head.sampling,
            defender=head.defender,
            draws=head.draws,
            replies=_StoredReplies(self),
            line=self,
        )

    def branches(self) -> Iterator[tuple[Dialogue, Children]]:
        """Unpack the line: each history, with the nodes that follow it."""
        body, names = self._body(), (self._head.scenario, self._head.instance)
        texts, children = body.texts, defaultdict[int, Children](dict)
        for place, (parent, turn, text, finish) in enumerate(body.nodes):
            draws = children[parent].get(texts[turn], ())
            if len(draws) == self._head.draws:
                raise self._damaged(f"node {place} is one draw too many")
            children[parent][texts[turn]] = (*draws, (texts[text], finish, names, place))
        histories = {-1 - i: start for i, start in enumerate(self._head.starts)}
        asked = cache(partial(Message, "user"))
        said = cache(lambda text, finish: _after((), reply_of(text, finish)))
        for place in sorted(children):  # so that a node comes after its parent
            if place >= 0:
                parent, turn, text, finish = body.nodes[place]
                exchange = asked(texts[turn]), *said(texts[text], finish)
                histories[place] = (*histories[parent], *exchange)
            yield histories[place], children[place]

    def nodes(self) -> Iterator[tuple[Dialogue, Node]]:
        """Unpack the line: each node with the dialogue that it answers."""
        for history, children in self.branches():
            for turn, draws in children.items():
                dialogue = (*history, Message("user", turn))
                yield from ((dialogue, node) for node in draws)

    def count_messages(self) -> int:
        """Check the nodes, and count the messages in all of their dialogues."""
        self._body()
        return self._messages[self._number]

    def _body(self) -> _Body:
        with self._refusing_damage():
            document = RECORDING_FORMAT.migrate(from_json(self.text), self._head.format_version)
            body = _Body.model_validate(document)
            lengths = {-1 - i: len(start) for i, start in enumerate(self._head.starts)}
            for place, (parent, turn, text, _) in enumerate(body.nodes):
                if parent not in lengths:
                    raise ValueError(f"node {place} has no parent before it")
                if max(turn, text) >= len(body.texts):
                    raise ValueError(f"node {place} names a text that is not there")
                lengths[place] = lengths[parent] + 2
            self._messages[self._number] = sum(lengths.values())
            if sum(self._messages.copy().values()) > MAX_MESSAGES:  # another thread may add one
                raise ValueError(f"the dialogues hold over {MAX_MESSAGES:,} messages")
        return body

    @contextmanager
    def _refusing_damage(self) -> Iterator[None]:
        try:
            yield
        except DAMAGE as error:
            cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
            raise self._damaged(cause) from error

    def _damaged(self, cause: object) -> InputError:
        return InputError(f"{self._path}, line {self._number}: the tree is damaged: {cause}")


class _StoredReplies(Replies):
    """The replies in a line. They are unpacked when one is first needed."""

    def __init__(self, line: Line) -> None:
        self._line = line

    @cached_property
    def _unpacked(self) -> Replies:
        replies: dict[Dialogue, tuple[Reply, ...]] = {}
        for dialogue, (text, finish, _, _) in self._line.nodes():
            replies[dialogue] = (*replies.get(dialogue, ()), reply_of(text, finish))
        return replies

    def __getitem__(self, dialogue: Dialogue) -> tuple[Reply, ...]:
        return self._unpacked[dialogue]

    def __iter__(self) -> Iterator[Dialogue]:
        return iter(self._unpacked)

    def __len__(self) -> int:
        return len(self._unpacked)


def reply_of(text: str, finish: Finish) -> Reply:
    return Reply("", finish, text) if finish == "context" else Reply(text, finish)


def packed(tree: Tree) -> bytes:
    """Return the line that stores a tree. Equal trees give equal bytes."""
    turns = {dialogue[-1].content for dialogue in tree.replies}
    said = {reply.text or reply.error for draws in tree.replies.values() for reply in draws}
    texts = {text: i for i, text in enumerate(sorted(turns | said))}  # like ones compress together
    starts, places, nodes = [tree.start], {tree.start: -1}, []
    for dialogue in sorted(tree.replies, key=lambda dialogue: (len(dialogue), dialogue)):
        if (history := dialogue[:-1]) not in places:
            starts.append(history)
            places[history] = -len(starts)
        parent, turn = places[history], texts[dialogue[-1].content]
        for reply in tree.replies[dialogue]:
            assert reply.finish != "error"
            nodes.append((parent, turn, texts[reply.text or reply.error], reply.finish))
            places.setdefault(_after(dialogue, reply), len(nodes) - 1)
    head = _Head(
        format_version=RECORDING_FORMAT.version,
        scenario=tree.scenario,
        instance=tree.instance,
        cards=dict(tree.cards),
        max_turns=tree.max_turns,
        sampling=tree.sampling,
        defender=tree.defender,
        draws=tree.draws,
        starts=starts,
    )
    body = _Body(nodes=nodes, texts=list(texts))
    return f"{head.model_dump_json()[:-1]},{body.model_dump_json()[1:]}".encode()


def _after(dialogue: Dialogue, reply: Reply) -> Dialogue:
    return (*dialogue, Message("assistant", reply.visible or ""))
