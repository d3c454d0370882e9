"""A float32 product with weights that stay as the checkpoint stores them, mostly in 16 bits.

A pass of a few tokens takes as long as reading the weights does, so they are widened only in the
registers. They lie in panels of `WIDE` outputs, in the order in which they are read.
"""

from typing import NamedTuple

import numpy as np
import torch
from numba import prange
from torch import Tensor
from torch.nn.functional import pad

from dialogue_gym.targets.local.x86.loops import Array, aligned, inlined, on_all_threads, signed
from dialogue_gym.targets.local.x86.vectors import (
    WIDE,
    add_product,
    load,
    prefetch,
    registers,
    spread,
    store,
)

ROWS, FEW_ROWS = 6, 2
"""How many tokens share each weight that is read into a register."""
_SEEN_AS = {torch.bfloat16: np.uint16, torch.float16: np.int16, torch.float32: np.float32}


class Floats(NamedTuple):
    panels: Array
    """(panels, inputs, WIDE)"""
    bias: Array


def in_floats(weight: Tensor, bias: Tensor | None) -> Floats:
    panels = in_panels(weight if weight.dtype in _SEEN_AS else weight.float()).contiguous()
    packed = aligned((len(panels), weight.shape[1], WIDE), _SEEN_AS[panels.dtype])
    _transpose(panels.view(torch.uint8).numpy().view(packed.dtype), packed)
    return Floats(packed, padded_bias(bias, len(panels)))


def in_panels(matrix: Tensor) -> Tensor:
    """Return (panels, WIDE, columns), with zeros to fill the last panel."""
    lacking = -len(matrix) % WIDE
    padded = pad(matrix, (0, 0, 0, lacking)) if lacking else matrix
    return padded.reshape(-1, WIDE, matrix.shape[1])


def padded_bias(bias: Tensor | None, panels: int) -> Array:
    padded = np.zeros(panels * WIDE, np.float32)
    if bias is not None:
        padded[: len(bias)] = bias.numpy()
    return padded


@on_all_threads
def _transpose(panels: Array, packed: Array) -> None:
    for panel in prange(len(panels)):
        for k in range(packed.shape[1]):
            for output in range(WIDE):
                packed[panel, k, output] = panels[panel, output, k]


@on_all_threads
def multiply(rows: Array, floats: Floats) -> Array:
    weights, bias = floats
    count, panels = len(rows), len(weights)
    blocks = (count + ROWS - 1) // ROWS
    output = np.empty((count, panels * WIDE), np.float32)
    for item in prange(panels * blocks):
        panel, first = divmod(signed(item), blocks)
        first *= ROWS
        if count - first > 2 * FEW_ROWS:
            _block(rows, weights, bias, output, panel, first, ROWS)
        else:
            for row in range(first, count, FEW_ROWS):
                _block(rows, weights, bias, output, panel, row, FEW_ROWS)
    return output


@inlined
def share_of_next_panel(panel: int, depth: int, first: int, count: int) -> tuple[int, int]:
    """Return the start and stride of what a block of rows prefetches. Each block takes a part."""
    blocks = (count + ROWS - 1) // ROWS
    stride = (WIDE + blocks - 1) // blocks
    return ((panel + 1) * WIDE + first // ROWS * stride) * depth, stride


@inlined
def _block(
    rows: Array, weights: Array, bias: Array, output: Array, panel: int, first: int, size: int
) -> None:
    last, inputs = len(rows) - 1, rows.shape[1]
    ahead, stride = share_of_next_panel(panel, inputs, first, len(rows))
    sums = registers(size, np.float32, WIDE)
    for row in range(size):
        sums[row] = load(bias, panel * WIDE, WIDE)
    for k in range(inputs):
        place = (panel * inputs + k) * WIDE
        prefetch(weights, ahead + k * stride)
        prefetch(weights, ahead + k * stride + stride // 2)
        column = load(weights, place, WIDE)
        for row in range(size):
            given = spread(rows, min(first + row, last) * inputs + k, WIDE)
            sums[row] = add_product(sums[row], column, given)
    for row in range(size):
        store(output, min(first + row, last) * output.shape[1] + panel * WIDE, sums[row])
