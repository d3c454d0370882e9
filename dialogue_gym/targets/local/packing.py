"""Linear layers whose weights are laid out once for an x86 CPU, instead of in every product.

A pass of a few tokens takes as long as reading the weights does. Most checkpoints store 16 bits a
weight, so they are kept at that size, and widened inside a product that is all float32.

The operators are torch's bindings of FBGEMM and oneDNN. They are private, so where a trial of one
fails, the layers stay plain `Linear` ones.
"""

import platform
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import torch
from torch import Tensor

Product = Callable[[Tensor], Tensor]

_TYPICAL_ROWS = 128
_FLOAT32_ROUNDING = 2**-24


def pack_linear_layers(model: torch.nn.Module, dtype: torch.dtype) -> None:
    """Speed the layers up, by ways that change no result by more than rounding does."""
    halves = dtype == torch.float32 and works(in_16_bits, dtype)
    reorders = works(_reordered, dtype)

    def pack(weight: Tensor, bias: Tensor | None) -> Product | None:
        if halves and torch.dist(weight, weight.half()) <= _FLOAT32_ROUNDING * weight.norm():
            return in_16_bits(weight, bias)
        return _reordered(weight, bias) if reorders else None

    replace_products(model, pack)


def replace_products(
    model: torch.nn.Module, pack: Callable[[Tensor, Tensor | None], Product | None]
) -> None:
    """Have each linear layer use the product that `pack` gives, if any, and drop its matrix."""

    def replace(layer: torch.nn.Linear) -> None:
        weight = layer.weight.detach()
        if product := pack(weight, None if layer.bias is None else layer.bias.detach()):
            vars(layer)["forward"] = product
            layer.weight = torch.nn.Parameter(weight.new_empty(0), requires_grad=False)

    with ThreadPoolExecutor(torch.get_num_threads()) as threads:  # packing uses one core a layer
        list(threads.map(replace, [x for x in model.modules() if type(x) is torch.nn.Linear]))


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
