"""What this machine can do at best: torch's fastest matrix products, and reading memory."""

import timeit
from collections.abc import Callable
from typing import NamedTuple

import torch

_ROWS, _SIZE = 512, 2048


class Rates(NamedTuple):
    """Per second."""

    float_operations: float
    integer_operations: float
    bytes_read: float


def best_rates() -> Rates:
    rows, weight = torch.randn(_ROWS, _SIZE), torch.randn(_SIZE, _SIZE)
    reordered = torch.ops.mkldnn._reorder_linear_weight(weight, _ROWS)
    in_floats = min(
        _seconds(lambda: rows @ weight.T),
        _seconds(lambda: torch.ops.mkldnn._linear_pointwise(rows, reordered, None, "none", [], "")),
    )
    whole = rows.abs().to(torch.uint8)
    packed = torch.ops.onednn.qlinear_prepack(weight.to(torch.int8), None)
    scales = torch.ones(_SIZE), torch.zeros(_SIZE, dtype=torch.int32)
    plain_output = None, 1.0, 0, torch.float32, "none", [], ""
    in_integers = _seconds(
        lambda: torch.ops.onednn.qlinear_pointwise(whole, 1.0, 0, packed, *scales, *plain_output)
    )
    memory = torch.ones(2**28)
    operations = 2 * _ROWS * _SIZE**2
    return Rates(
        operations / in_floats, operations / in_integers, memory.nbytes / _seconds(memory.sum)
    )


def _seconds(work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, number=1, repeat=30))
