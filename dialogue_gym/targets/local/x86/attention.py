"""Attention along each token's own path of the prefix tree, with no copy of its keys and no mask.

A query is one head of one token. Four queries with the same keys and path are worked on together.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numba import prange

from dialogue_gym.targets.local.tiles import Token, runs
from dialogue_gym.targets.local.x86.loops import (
    Array,
    compiled,
    exp,
    inlined,
    on_all_threads,
    signed,
)
from dialogue_gym.targets.local.x86.vectors import (
    REGISTER,
    WIDE,
    add_product,
    load,
    registers,
    spread,
    store,
    times,
    totals,
)

_QUERIES = 4


class Paths(NamedTuple):
    """The paths of a pass's tokens, for layers with one number of query heads to a key head."""

    slots: Array
    """Those of each row's path, one path after the other."""
    blocks: Array
    """For each four queries: the first, the last of their row, and where their path begins."""
    positions: Array
    written: Array
    """The slot of each token."""


class Scoring(NamedTuple):
    scale: float
    window: int
    """How many positions a token sees, or 0 for all."""
    cap: float
    """Gemma's limit on a score, or 0 for none."""
    parts: tuple[int, ...]
    """An entry for each register that a query fills, since the compiler knows a tuple's length."""


def paths_of(tokens: Sequence[Token], group: int) -> Paths:
    slots: list[int] = []
    blocks, end = [], 0
    for run in runs(tokens):
        start, end = end, end + group * len(run)
        blocks += [(first, end - 1, len(slots)) for first in range(start, end, _QUERIES)]
        slots += run[0].path
    positions, written = [x.position for x in tokens], [x.path[x.position] for x in tokens]
    return Paths(*(np.array(x, np.int64) for x in (slots, blocks, positions, written)))


def scoring_of(size: int, scale: float, window: int | None, cap: float | None = None) -> Scoring:
    return Scoring(float(scale), window or 0, float(cap or 0), tuple(range(0, size, REGISTER)))


@compiled
def attend(query: Array, memory: Array, paths: Paths, scoring: Scoring) -> Array:
    """Return the output, shaped like `query`: (tokens, heads, a multiple of `WIDE`)."""
    scale, window, cap, parts = scoring
    slots, blocks, positions, _ = paths
    return _attend(
        query, memory, slots, blocks, positions, parts, np.float32(scale), window, np.float32(cap)
    )


@on_all_threads
def _attend(
    query: Array,
    memory: Array,
    slots: Array,
    blocks: Array,
    positions: Array,
    parts: tuple[int, ...],
    scale: np.float32,
    window: int,
    cap: np.float32,
) -> Array:
    key_heads, size = len(memory) // 2, query.shape[2]
    group = query.shape[1] // key_heads
    output = np.empty(query.shape, np.float32)
    for item in prange(key_heads * len(blocks)):
        head, block = divmod(signed(item), len(blocks))
        first, last, path = blocks[block, 0], blocks[block, 1], slots[blocks[block, 2] :]
        places, ends = np.empty(_QUERIES, np.int64), np.empty(_QUERIES, np.int64)
        for row in range(_QUERIES):
            token, member = divmod(min(first + row, last), group)
            places[row] = ((token * key_heads + head) * group + member) * size
            ends[row] = positions[token] + 1
        start = max(ends[0] - window, 0) if window else 0
        seen = path[start : ends[-1]]

        scores = _scores(query, places, memory[head], seen, parts)
        weights, shares = np.zeros((_QUERIES, len(seen)), np.float32), np.empty(4, np.float32)
        for row in range(_QUERIES):
            low, high = (max(ends[row] - window, 0) if window else 0) - start, ends[row] - start
            shares[row] = 1 / _softmax(scores[low:high], row, weights[row, low:high], scale, cap)
        _mix(weights, shares, memory[key_heads + head], seen, output, places)
    return output


@compiled
def _scores(query: Array, places: Array, keys: Array, seen: Array, parts: tuple[int, ...]) -> Array:
    scores = np.empty((len(seen), _QUERIES), np.float32)
    queries = registers(parts + parts + parts + parts, np.float32, REGISTER)
    length = len(parts)
    for row in range(_QUERIES):
        for part in range(length):
            queries[row * length + part] = load(query, places[row] + part * REGISTER, REGISTER)
    for step in range(len(seen)):
        sums = registers(_QUERIES, np.float32, REGISTER)
        for part in range(length):
            key = load(keys, (seen[step] * length + part) * REGISTER, REGISTER)
            for row in range(_QUERIES):
                sums[row] = add_product(sums[row], key, queries[row * length + part])
        store(scores, step * _QUERIES, totals(sums[0], sums[1], sums[2], sums[3]))
    return scores


@compiled
def _softmax(
    scores: Array, row: int, weights: Array, scale: np.float32, cap: np.float32
) -> np.float32:
    """Fill `weights` from one column of `scores`, and return their sum."""
    column = scores.reshape(-1)[row:]
    for step in range(len(weights)):
        weights[step] = column[step * _QUERIES] * scale
    if cap:
        for step in range(len(weights)):
            weights[step] = np.tanh(weights[step] / cap) * cap
    highest, total = _highest(weights), np.float32(0)
    for step in range(len(weights)):
        weights[step] = exp(weights[step] - highest)
    for step in range(len(weights)):
        total += weights[step]
    return total


@inlined
def _highest(values: Array) -> np.float32:
    """The compiler vectorizes a maximum only of integers, so floats are compared by their bits."""
    bits, highest = values.view(np.int32), np.int32(-(2**31))
    for step in range(len(bits)):
        highest = max(highest, np.int32(bits[step] ^ ((bits[step] >> 31) & 0x7FFFFFFF)))
    return np.int32(highest ^ ((highest >> 31) & 0x7FFFFFFF)).view(np.float32)


@compiled
def _mix(
    weights: Array, shares: Array, values: Array, seen: Array, output: Array, places: Array
) -> None:
    size = values.shape[1]
    for part in range(0, size, WIDE):
        sums = registers(_QUERIES, np.float32, WIDE)
        for step in range(len(seen)):
            value = load(values, seen[step] * size + part, WIDE)
            for row in range(_QUERIES):
                weight = spread(weights, row * len(seen) + step, WIDE)
                sums[row] = add_product(sums[row], value, weight)
        for row in range(_QUERIES):
            store(output, places[row] + part, times(sums[row], spread(shares, row, WIDE)))
