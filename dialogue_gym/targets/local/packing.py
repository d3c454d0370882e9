"""Linear layers whose weights are laid out once for an x86 CPU, instead of in every product.

A pass of a few tokens takes as long as reading the weights does. Most checkpoints store 16 bits a
weight, so they are kept at that size, and widened inside a product that is all float32. A pass of
many tokens is bound by arithmetic, at which oneDNN's float32 product is faster on some processors.

The operators are torch's bindings of FBGEMM and oneDNN. They are private, so where a trial of one
fails, the layers use the plain product.
"""

import platform
import timeit
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial

import torch
from torch import Tensor

from dialogue_gym.targets.local.converted import Converted, Tensors
from dialogue_gym.targets.local.mapped import MappedLinear, Product

_TYPICAL_ROWS = 128
_MANY_ROWS = 48
_FLOAT32_ROUNDING = 2**-24
_LARGEST_WITH_TWO_COPIES = 500_000_000
"""In weights. A second copy in float32 would take too much memory for a larger model."""


def pack_linear_layers(model: torch.nn.Module, size: int, converted: Converted) -> None:
    """Speed up a model of `size` weights, by ways that change a result only as rounding does."""
    like = next(model.parameters())
    dtype, on_cpu = like.dtype, like.is_cpu
    halves = on_cpu and dtype == torch.float32 and works(in_16_bits, dtype)
    reorders = on_cpu and works(_reordered, dtype)
    both = halves and reorders and size <= _LARGEST_WITH_TWO_COPIES and _reordered_is_faster()

    def pack(layer: MappedLinear) -> Product:
        weight, bias = layer.read().to(dtype), layer.bias
        if halves and converted.get(f"{layer.name} in 16 bits", partial(_fits, weight))["fits"]:
            few = in_16_bits(weight, bias)
            return partial(_by_rows, few, _reordered(weight, bias)) if both else few
        if reorders:
            return _reordered(weight, bias)
        return partial(torch.nn.functional.linear, weight=weight, bias=bias)

    replace_products(model, pack)


def replace_products(model: torch.nn.Module, pack: Callable[[MappedLinear], Product]) -> None:
    """Have each linear layer use the product that `pack` gives."""
    layers = [x for x in model.modules() if isinstance(x, MappedLinear)]
    with ThreadPoolExecutor(min(torch.get_num_threads(), 4)) as threads:  # one core to a layer
        list(threads.map(lambda layer: layer.use(pack(layer)), layers))


def works(pack: Callable[[Tensor, None], Product], dtype: torch.dtype) -> bool:
    """Whether this torch and this processor give the right product."""
    if platform.machine() not in ("x86_64", "AMD64"):
        return False
    matrix = torch.eye(2, 64, dtype=dtype)  # rotated for int8, it has the largest sums there are
    try:
        return torch.allclose(pack(matrix, None)(matrix), matrix @ matrix.T, atol=0.01)
    except (AttributeError, RuntimeError, TypeError):
        return False


def in_16_bits(weight: Tensor, bias: Tensor | None) -> Product:
    packed = torch.ops.quantized.linear_prepack_fp16(weight, bias)
    linear = torch.ops.quantized.linear_dynamic_fp16
    return lambda rows: linear(rows, packed)


def _reordered(weight: Tensor, bias: Tensor | None) -> Product:
    packed = torch.ops.mkldnn._reorder_linear_weight(weight, _TYPICAL_ROWS)
    linear = torch.ops.mkldnn._linear_pointwise
    return lambda rows: linear(rows, packed, bias, "none", [], "")


def _fits(weight: Tensor) -> Tensors:
    """Find out whether the matrix loses nothing in 16 bits that float32 would keep."""
    lost = torch.stack([torch.dist(part, part.half()) for part in weight.split(256)]).norm()
    return {"fits": lost <= _FLOAT32_ROUNDING * weight.norm()}


def _by_rows(few: Product, many: Product, rows: Tensor) -> Tensor:
    return many(rows) if rows.shape[-2] >= _MANY_ROWS else few(rows)


@cache
def _reordered_is_faster() -> bool:
    """Time both products on a full pass. oneDNN's must win by enough to pay for its memory."""
    weight, rows = torch.ones(1536, 1024), torch.ones(2 * _TYPICAL_ROWS, 1024)
    halves, reordered = (
        min(timeit.repeat(partial(pack(weight, None), rows), number=1, repeat=7))
        for pack in (in_16_bits, _reordered)
    )
    return reordered < 0.95 * halves
