"""A tree of tokens that gives each token of a shared prefix one slot for its keys and values."""

from collections import OrderedDict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass


@dataclass(slots=True)
class _PrefixNode:
    edge: tuple[Hashable, int]
    """The slot of the node's parent, or a root, and the node's token."""
    holders: int = 0
    wanted: bool = False
    """A dialogue that may go on has passed through it."""


class PrefixTree:
    """A row holds the path of slots from a root to its last token, and lets go of it from the end.

    So a slot falls idle after all those below it, and the one that is idle longest is a leaf.
    """

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        """More slots than this are used only when rows hold them all."""
        self._nodes: list[_PrefixNode] = []
        self._slots: dict[tuple[Hashable, int], int] = {}
        self._idle: dict[bool, OrderedDict[int, None]] = {True: OrderedDict(), False: OrderedDict()}
        """Slots that no row holds, by whether they are wanted, oldest first."""

    def __len__(self) -> int:
        return len(self._nodes)

    @property
    def held(self) -> int:
        return len(self._nodes) - len(self._idle[True]) - len(self._idle[False])

    def follow(self, root: Hashable, path: list[int], tokens: Sequence[int]) -> None:
        """Lengthen `path` by the leading `tokens` that have slots already."""
        for token in tokens:
            slot = self._slots.get((path[-1] if path else root, token))
            if slot is None:
                return
            node = self._nodes[slot]
            self._idle[node.wanted].pop(slot, None)
            node.holders += 1
            path.append(slot)

    def extend(self, root: Hashable, path: list[int], tokens: Sequence[int]) -> None:
        """Lengthen `path` by all of `tokens`, with new slots for those that have none."""
        start = len(path)
        self.follow(root, path, tokens)
        for token in tokens[len(path) - start :]:
            path.append(self._new_slot(_PrefixNode((path[-1] if path else root, token), holders=1)))

    def shorten(self, path: list[int], length: int, *, wanted: bool) -> None:
        """Let go of `path` beyond `length`. Slots that are not `wanted` are the first reused."""
        while len(path) > length:
            node = self._nodes[slot := path.pop()]
            node.holders -= 1
            node.wanted |= wanted
            if not node.holders:
                self._idle[node.wanted][slot] = None

    def _new_slot(self, node: _PrefixNode) -> int:
        full = len(self._nodes) >= self.capacity
        if idle := self._idle[False] or (self._idle[True] if full else None):
            slot, _ = idle.popitem(last=False)
            del self._slots[self._nodes[slot].edge]
            self._nodes[slot] = node
        else:
            slot = len(self._nodes)
            self._nodes.append(node)
        self._slots[node.edge] = slot
        return slot
