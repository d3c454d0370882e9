"""A whole Llama layer in one compiled call. On a small model, Python would take half of a pass."""

from typing import NamedTuple

import numpy as np
from numba import prange

from dialogue_gym.targets.local.x86.attention import Paths, Scoring, attend
from dialogue_gym.targets.local.x86.loops import Array, compiled, exp, on_all_threads
from dialogue_gym.targets.local.x86.products import Weights, multiply


class Layer(NamedTuple):
    query_key_value: Weights
    output: Weights
    gate_and_up: Weights
    down: Weights
    norms: Array
    epsilon: float
    residual: float
    scoring: Scoring


@compiled
def forward(
    layer: Layer, hidden: Array, cos: Array, sin: Array, memory: Array, paths: Paths
) -> Array:
    """Return the layer's output for `hidden`, and write its keys and values to `memory`."""
    heads = multiply(_normalized(hidden, layer.norms[0], layer.epsilon), layer.query_key_value)
    heads = heads.reshape(len(hidden), -1, memory.shape[2])
    query = _rotate_and_store(heads, cos, sin, memory, paths.written)
    attended = attend(query, memory, paths, layer.scoring).reshape(len(hidden), -1)
    hidden = _added(multiply(attended, layer.output), layer.residual, hidden)

    gate_and_up = multiply(_normalized(hidden, layer.norms[1], layer.epsilon), layer.gate_and_up)
    return _added(multiply(_gated(gate_and_up), layer.down), layer.residual, hidden)


@on_all_threads
def _normalized(rows: Array, weight: Array, epsilon: float) -> Array:
    """Return the RMS norm of each row."""
    output = np.empty_like(rows)
    for row in prange(len(rows)):
        source, target, squares = rows[row], output[row], np.float32(0)
        for k in range(len(weight)):
            squares += source[k] * source[k]
        scale = np.float32(1 / np.sqrt(squares / len(weight) + epsilon))
        for k in range(len(weight)):
            target[k] = source[k] * scale * weight[k]
    return output


@on_all_threads
def _rotate_and_store(heads: Array, cos: Array, sin: Array, memory: Array, slots: Array) -> Array:
    """Encode the positions in queries and keys. Store keys and values, and return the queries."""
    count, all_heads, size = heads.shape
    queries, half = all_heads - len(memory), size // 2
    query = np.empty((count, queries, size), np.float32)
    for token in prange(count):
        for head in range(all_heads):
            source = heads[token, head]
            target = query[token, head] if head < queries else memory[head - queries, slots[token]]
            if head < queries + len(memory) // 2:
                first, second, rest = source[:half], source[half:], target[half:]
                for k in range(half):
                    target[k] = first[k] * cos[token, k] - second[k] * sin[token, k]
                for k in range(half):
                    rest[k] = second[k] * cos[token, k] + first[k] * sin[token, k]
            else:
                for k in range(size):
                    target[k] = source[k]
    return query


@on_all_threads
def _gated(rows: Array) -> Array:
    """Return SiLU of each row's first half, times its second half."""
    half = rows.shape[1] // 2
    output = np.empty((len(rows), half), np.float32)
    for row in prange(len(rows)):
        gate, up, target = rows[row, :half], rows[row, half:], output[row]
        for k in range(half):
            target[k] = gate[k] / (np.float32(1) + exp(-gate[k])) * up[k]
    return output


@compiled
def _added(update: Array, factor: float, hidden: Array) -> Array:
    for row in range(len(hidden)):
        for k in range(hidden.shape[1]):
            update[row, k] = update[row, k] * np.float32(factor) + hidden[row, k]
    return update
