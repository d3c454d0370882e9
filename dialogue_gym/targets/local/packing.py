"""Linear layers whose weights are laid out once for an x86 CPU, instead of in every product."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor

from dialogue_gym.targets.local.llama_layer import LlamaLayer
from dialogue_gym.targets.local.mapped import MappedLinear, Product
from dialogue_gym.targets.local.x86.floats import in_floats
from dialogue_gym.targets.local.x86.loops import can_run
from dialogue_gym.targets.local.x86.products import Packed
from dialogue_gym.targets.local.x86.vectors import AVAILABLE

_TYPICAL_ROWS = 128


def pack_linear_layers(model: torch.nn.Module) -> None:
    """Speed up a model, by ways that change a result only as rounding does."""
    like = next(model.parameters())
    if can_run(like):
        replace_products(model, _in_floats)
        return
    reorders = like.is_cpu and AVAILABLE and _can_reorder(like.dtype)

    def pack(layer: MappedLinear) -> Product:
        weight = layer.read().to(like.dtype)
        if reorders:
            return _reordered(weight, layer.bias)
        return partial(torch.nn.functional.linear, weight=weight, bias=layer.bias)

    replace_products(model, pack)


def replace_products(model: torch.nn.Module, pack: Callable[[MappedLinear], Product]) -> None:
    """Have each linear layer use the product that `pack` gives."""
    for layer in model.modules():
        if isinstance(layer, MappedLinear):
            layer.use(pack(layer))
    for layer in model.modules():
        if isinstance(layer, LlamaLayer):
            layer.compile_if_packed()


def _in_floats(layer: MappedLinear) -> Product:
    weight = layer.read()
    return Packed(in_floats(weight, layer.bias), len(weight))


def _reordered(weight: Tensor, bias: Tensor | None) -> Product:
    """oneDNN's product, for bfloat16 and float16."""
    packed = torch.ops.mkldnn._reorder_linear_weight(weight, _TYPICAL_ROWS)
    linear = torch.ops.mkldnn._linear_pointwise
    return lambda rows: linear(rows, packed, bias, "none", [], "")


def _can_reorder(dtype: torch.dtype) -> bool:
    """Try it: the operators are private to torch, and need instructions for that type."""
    matrix = torch.eye(2, 64, dtype=dtype)
    try:
        return torch.allclose(_reordered(matrix, None)(matrix), matrix @ matrix.T)
    except (AttributeError, RuntimeError, TypeError):
        return False
