"""A product of 8-bit inputs and weights of 8 or 4 bits.

A few inputs are far larger than the rest, and would take all 8 bits. Rotating both sides spreads
them out and keeps the product (QuaRot, Ashkboos et al., 2024). Each token is scaled alone.
"""

from typing import NamedTuple

import numpy as np
import torch
from numba import prange
from torch import Tensor

from dialogue_gym.targets.local.converted import Tensors
from dialogue_gym.targets.local.x86.floats import (
    FEW_ROWS,
    ROWS,
    in_panels,
    padded_bias,
    share_of_next_panel,
)
from dialogue_gym.targets.local.x86.loops import (
    Array,
    aligned,
    compiled,
    inlined,
    on_all_threads,
    signed,
)
from dialogue_gym.targets.local.x86.vectors import (
    WIDE,
    add_byte_products,
    add_product,
    hadamard,
    half_bytes,
    load,
    prefetch,
    registers,
    spread,
    store,
    times,
)

_BLOCK = 64
"""The inputs that are rotated together. In 4 bits, their weights also share a scale."""
_LEAST_SIZE_IN_BITS = int(np.float32(1e-30).view(np.int32))
_PANELS_AT_ONCE = 512 // WIDE


class Integers(NamedTuple):
    words: Array
    """(panels, depth, WIDE). A word holds the weights of four inputs.

    In 4 bits, the lower halves of its bytes are for the first half of a block, and the upper ones
    for the second.
    """
    scales: Array
    """(panels, groups of inputs, WIDE)"""
    bias: Array
    middle: int
    """The unsigned number that stands for a weight of zero."""
    halves: tuple[int, ...]
    """An entry for each weight in a byte. A tuple's length is known when compiling."""


def rounded(weight: Tensor, bits: int) -> Tensors:
    """Return the matrix as the words and scales of `Integers`."""
    words, scales = [], []
    for part in in_panels(weight).split(_PANELS_AT_ONCE):
        rows = part.flatten(0, 1).float().contiguous().numpy()
        rotated = torch.from_numpy(_rotated(rows)).div_(_BLOCK)
        groups = rotated.view(len(part), WIDE, -1, _BLOCK if bits == 4 else rotated.shape[1])
        lowest, highest = groups.amin(-1, keepdim=True), groups.amax(-1, keepdim=True)
        middle = 2 ** (bits - 1)
        # There is one more step below the middle than above, so the larger side goes there.
        steps = torch.where(-lowest > highest, -lowest, -highest) / middle
        whole = groups.div_(steps).nan_to_num_().add_(middle + 0.5).clamp_(max=2 * middle - 1)
        as_words = whole.to(torch.uint8).view(torch.int32).flatten(2)
        if bits == 4:
            lower, upper = as_words.unflatten(2, (-1, 2, _BLOCK // 8)).unbind(3)
            as_words = (lower | upper << 4).flatten(2)
        words.append(as_words.mT)
        scales.append(steps[..., 0].mT)
    return {
        "words": torch.cat(words).contiguous(),
        "scales": torch.cat(scales).contiguous(),
        "outputs": torch.tensor(len(weight)),
    }


def in_integers(kept: Tensors, bits: int, bias: Tensor | None) -> Integers:
    """Take a matrix that was `rounded` into memory."""
    words, scales = aligned(kept["words"].shape, np.int32), kept["scales"].numpy().copy()
    words[:] = kept["words"].numpy()
    halves = tuple(range(8 // bits))
    return Integers(words, scales, padded_bias(bias, len(words)), 2 ** (bits - 1), halves)


@compiled
def multiply(rows: Array, weights: Integers) -> Array:
    words, scales, bias, middle, halves = weights
    whole, steps, offsets = _in_bytes(rows, scales.shape[1], middle)
    return _multiply(whole, steps, offsets, words, scales, bias, halves)


@compiled
def _rotated(rows: Array) -> Array:
    """Return the rows rotated, and padded with zeros to whole blocks."""
    count, inputs = rows.shape
    output = np.empty((count, inputs + -inputs % _BLOCK), np.float32)
    for row in range(count):
        source, target = rows[row], output[row]
        if inputs % _BLOCK:
            for k in range(len(target)):
                target[k] = source[k] if k < inputs else 0
            source = target
        for start in range(0, inputs, _BLOCK):
            store(target, start, hadamard(load(source, start, _BLOCK)))
    return output


@on_all_threads
def _in_bytes(rows: Array, groups: int, middle: int) -> tuple[Array, Array, Array]:
    """Return the bytes as words, each row's step, and what takes the weights' middle out again."""
    count, width = len(rows), rows.shape[1] + -rows.shape[1] % _BLOCK
    whole, steps = np.empty((count, width), np.int8), np.empty(count, np.float32)
    offsets, length = np.empty((count, groups), np.int32), width // groups
    for row in prange(count):
        rotated = _rotated(rows[row : row + 1])[0]
        bits, largest = rotated.view(np.int32), np.int32(_LEAST_SIZE_IN_BITS)
        for k in range(width):
            largest = max(largest, np.int32(bits[k] & 0x7FFFFFFF))  # so that NaN is the largest
        steps[row] = np.int32(largest).view(np.float32) / np.float32(127)
        scale = np.float32(1) / steps[row]
        for group in range(groups):
            source, target = rotated[group * length :], whole[row, group * length :]
            total = np.int32(0)
            for k in range(length):
                byte = np.int32(np.rint(source[k] * scale))
                target[k] = byte
                total = np.int32(total + byte)
            offsets[row, group] = -middle * total
    return whole.view(np.int32), steps, offsets


@on_all_threads
def _multiply(
    rows: Array,
    steps: Array,
    offsets: Array,
    words: Array,
    scales: Array,
    bias: Array,
    halves: tuple[int, ...],
) -> Array:
    count, panels = len(rows), len(words)
    blocks = (count + ROWS - 1) // ROWS
    output = np.empty((count, panels * WIDE), np.float32)
    for item in prange(panels * blocks):
        panel, first = divmod(signed(item), blocks)
        first *= ROWS
        if count - first > 2 * FEW_ROWS:
            _block(rows, steps, offsets, words, scales, bias, halves, output, panel, first, ROWS)
        else:
            for row in range(first, count, FEW_ROWS):
                _block(
                    rows, steps, offsets, words, scales, bias, halves, output, panel, row, FEW_ROWS
                )
    return output


@inlined
def _block(
    rows: Array,
    steps: Array,
    offsets: Array,
    words: Array,
    scales: Array,
    bias: Array,
    halves: tuple[int, ...],
    output: Array,
    panel: int,
    first: int,
    size: int,
) -> None:
    last, depth, groups = len(rows) - 1, words.shape[1], scales.shape[1]
    length = depth // groups if len(halves) == 1 else _BLOCK // 8
    ahead, stride = share_of_next_panel(panel, depth, first, len(rows))
    results, sums = registers(size, np.float32, WIDE), registers(size, np.int32, WIDE)
    for row in range(size):
        results[row] = load(bias, panel * WIDE, WIDE)
    for group in range(groups):
        for row in range(size):
            sums[row] = spread(offsets, min(first + row, last) * groups + group, WIDE)
        for half in range(len(halves)):
            for k in range(length):
                place = (panel * depth + group * length + k) * WIDE
                for line in range(half, 4, len(halves)):
                    prefetch(words, ahead + (group * length + k) * stride + line * stride // 4)
                weights = load(words, place, WIDE)
                if len(halves) == 2:
                    weights = half_bytes(weights, half == 1)
                start = (group * len(halves) + half) * length + k
                for row in range(size):
                    given = spread(rows, min(first + row, last) * rows.shape[1] + start, WIDE)
                    sums[row] = add_byte_products(sums[row], weights, given)
        scale = load(scales, (panel * groups + group) * WIDE, WIDE)
        for row in range(size):
            step = spread(steps, min(first + row, last), WIDE)
            results[row] = add_product(results[row], times(sums[row], scale), step)
    for row in range(size):
        store(output, min(first + row, last) * output.shape[1] + panel * WIDE, results[row])
