"""Which tokens of a pass read their keys together.

Neighbors share most of their past. A tile of them reads each key that any of them needs, once, and
a mask hides from each token what is not on its path.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

_STARTING_A_TILE, _READING_A_KEY = 800, 4
"""What those cost on a CPU, in scores: what it takes to score one key for one token."""
_FEWEST_SLOTS, _SLOTS_A_TOKEN, _SLOTS_A_STACK = 1024, 32, 2**18
_ALIGNMENT = 16
"""Of a mask's rows. CUDA's attention would copy any other mask in each layer."""


class Token(NamedTuple):
    """A token to compute. It attends to the slots of its path, up to its own at `position`."""

    id: int
    position: int
    path: list[int]


@dataclass
class Tile:
    tokens: list[Token]
    slots: set[int]
    window: int | None

    @classmethod
    def of(cls, run: list[Token], window: int | None) -> "Tile":
        return cls(run, set(run[0].path[_past(run[0], run[-1], window)]), window)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.tokens), len(self.slots)

    def size_with(self, other: "Tile") -> tuple[int, int]:
        return len(self.tokens) + len(other.tokens), len(self.slots) + len(other.slots - self.slots)

    def add(self, other: "Tile") -> None:
        self.tokens += other.tokens
        self.slots |= other.slots

    def visible(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the slots in order, and a (tokens, slots) mask of which token attends to which."""
        slots = np.array(sorted(self.slots))
        visible = np.zeros((len(self.tokens), len(slots)), bool)
        rows = iter(visible)
        for run in runs(self.tokens):
            columns = slots.searchsorted(run[0].path)
            for token, row in zip(run, rows, strict=False):
                row[columns[_past(token, token, self.window)]] = True
        return slots, visible


class Stack(NamedTuple):
    """Tiles that are padded to one size, so that one call attends for them all."""

    tokens: np.ndarray
    """(tiles, tokens): each one's index in the pass."""
    slots: np.ndarray
    """(tiles, slots)."""
    visible: np.ndarray
    """(tiles, tokens, slots)."""
    real: np.ndarray
    """The places among all of `tokens` that are no padding."""


def stacks_for_a_cpu(tokens: Sequence[Token], window: int | None) -> list[Stack]:
    """Give each tile a stack of its own. A row joins the tile before it, if that is cheaper."""

    def cost(tokens: int, slots: int) -> int:
        return _STARTING_A_TILE + slots * (tokens + _READING_A_KEY)

    tiles: list[Tile] = []
    for tile in (Tile.of(run, window) for run in runs(tokens)):
        if tiles and cost(*tiles[-1].size_with(tile)) <= cost(*tiles[-1].size) + cost(*tile.size):
            tiles[-1].add(tile)
        else:
            tiles.append(tile)
    return _stacked(tiles, 1, alignment=1)


def stacks_for_an_accelerator(tokens: Sequence[Token], window: int | None) -> list[Stack]:
    """Cut many small tiles of like size, since one large tile would keep few of its cores busy."""
    most_slots = max(_FEWEST_SLOTS, 2 * max(token.position + 1 for token in tokens))
    most_tokens = most_slots // _SLOTS_A_TOKEN
    tiles: list[Tile] = []
    for run in runs(tokens):
        for start in range(0, len(run), most_tokens):
            tile = Tile.of(run[start : start + most_tokens], window)
            count, slots = tiles[-1].size_with(tile) if tiles else tile.size
            if tiles and count <= most_tokens and slots <= most_slots:
                tiles[-1].add(tile)
            else:
                tiles.append(tile)
    return _stacked(tiles, max(_SLOTS_A_STACK // most_slots, 1), _ALIGNMENT)


def _stacked(tiles: Sequence[Tile], height: int, alignment: int) -> list[Stack]:
    """A tile is padded with its first token and its first slot, so that all that is read is set."""
    stacks, first = [], 0
    for start in range(0, len(tiles), height):
        stacked = tiles[start : start + height]
        counts = np.array([len(tile.tokens) for tile in stacked])
        width = max(len(tile.slots) for tile in stacked)
        width += -width % alignment
        slots = np.empty((len(stacked), width), np.int64)
        visible = np.zeros((len(stacked), counts.max(), width), bool)
        for number, tile in enumerate(stacked):
            own_slots, own = tile.visible()
            slots[number], slots[number, : len(own_slots)] = own_slots[0], own_slots
            visible[number, : len(own), : len(own_slots)] = own
            visible[number, len(own) :, 0] = True
        places = np.arange(counts.max())
        is_real = places < counts[:, None]
        indexes = first + (counts.cumsum() - counts)[:, None] + places * is_real
        stacks.append(Stack(indexes, slots, visible, np.flatnonzero(is_real)))
        first += counts.sum()
    return stacks


def runs(tokens: Sequence[Token]) -> list[list[Token]]:
    """The tokens of each row."""
    return [list(run) for _, run in groupby(tokens, lambda token: id(token.path))]


def _past(first: Token, last: Token, window: int | None) -> slice:
    """The positions that the tokens from `first` to `last` of one path attend to."""
    return slice(max(0, first.position + 1 - window) if window else 0, last.position + 1)
