"""A linear layer's product with packed weights of either kind, from Python or from a loop."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numba.extending import overload
from torch import Tensor

from dialogue_gym.targets.local.x86 import floats, integers
from dialogue_gym.targets.local.x86.loops import Array

Weights = floats.Floats | integers.Integers


@dataclass(frozen=True)
class Packed:
    """The product as a function of tensors. `outputs` does not count the last panel's padding."""

    weights: Weights
    outputs: int

    def __call__(self, rows: Tensor) -> Tensor:
        matrix = rows.detach().flatten(0, -2).contiguous().numpy()
        output = np.ascontiguousarray(multiply(matrix, self.weights)[:, : self.outputs])
        return torch.from_numpy(output.reshape(*rows.shape[:-1], self.outputs))


def multiply(rows: Array, weights: Weights) -> Array:
    kind: Any = floats if isinstance(weights, floats.Floats) else integers
    output: Array = kind.multiply(rows, weights)
    return output


@overload(multiply)
def _multiply_in_a_loop(rows, weights):  # type: ignore[no-untyped-def]  # noqa: ANN001, ANN202
    """Choose while compiling. Numba wants the same signature here as in the lambda."""
    chosen = floats.multiply if weights.instance_class is floats.Floats else integers.multiply
    return lambda rows, weights: chosen(rows, weights)
