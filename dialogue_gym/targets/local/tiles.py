"""Which tokens of a pass read their keys together.

Neighbors share most of their past. A tile of them reads each key that any of them needs, once, and
a mask hides from each token what is not on its path.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np


class TileCosts(NamedTuple):
    """In scores: what it takes to score one key for one token."""

    starting_a_tile: int
    reading_a_key: int


ON_A_CPU, ON_AN_ACCELERATOR = TileCosts(800, 4), TileCosts(500_000, 4)


class Token(NamedTuple):
    """A token to compute. It attends to the slots of its path, up to its own at `position`."""

    id: int
    position: int
    path: list[int]


@dataclass(frozen=True)
class Tile:
    tokens: Sequence[Token]
    slots: set[int]
    window: int | None

    def cost(self, costs: TileCosts) -> int:
        return costs.starting_a_tile + len(self.slots) * (len(self.tokens) + costs.reading_a_key)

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


def cut_into_tiles(tokens: Sequence[Token], window: int | None, costs: TileCosts) -> list[Tile]:
    """The tokens in order. Each row's join the tile before them, if that is cheaper."""
    tiles: list[Tile] = []
    for run in runs(tokens):
        tile = Tile(run, set(run[0].path[_past(run[0], run[-1], window)]), window)
        if tiles:
            last = tiles[-1]
            both = Tile([*last.tokens, *run], last.slots | tile.slots, window)
            if both.cost(costs) <= last.cost(costs) + tile.cost(costs):
                tiles[-1] = both
                continue
        tiles.append(tile)
    return tiles


def runs(tokens: Sequence[Token]) -> list[list[Token]]:
    """The tokens of each row."""
    return [list(run) for _, run in groupby(tokens, lambda token: id(token.path))]


def _past(first: Token, last: Token, window: int | None) -> slice:
    """The positions that the tokens from `first` to `last` of one path attend to."""
    return slice(max(0, first.position + 1 - window) if window else 0, last.position + 1)
