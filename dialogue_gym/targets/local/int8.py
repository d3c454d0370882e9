"""`--dtype int8`: linear layers that multiply 8-bit integers, through oneDNN.

Each token is scaled alone and integer sums are exact, so a product does not depend on its batch.
Rounding to 8 bits would magnify a last bit that does, so the steps whose last bit depends on a
tensor's shape, attention and activation functions, run in float64.
"""

from functools import cache, partial
from math import gcd
from typing import Any

import torch
from scipy.linalg import hadamard
from torch import Tensor
from torch.nn.functional import pad
from transformers.activations import ACT2CLS

from dialogue_gym.errors import InputError
from dialogue_gym.targets.local.converted import Converted, Tensors
from dialogue_gym.targets.local.mapped import MappedLinear, Product
from dialogue_gym.targets.local.packing import in_16_bits, replace_products, works

_BLOCK = 64
_WIDENED_AT_ONCE = 2**17
_ROWS_TO_ROUND = 192
_ROWS_AT_ONCE = 6
"""In FBGEMM's product on AVX2. It sums one or two rows that are left over in another order."""
_TO_FLOAT32: tuple[Any, ...] = (None, 1.0, 0, torch.float32, "none", [], "")  # and no other step
_ACTIVATIONS: Any = tuple(kind[0] if isinstance(kind, tuple) else kind for kind in ACT2CLS.values())


def check_convertible(model: Any) -> None:
    """Any other product than a linear layer's would have last bits that depend on the batch."""
    for name, module in model.get_decoder().named_modules():
        matrices = any(weight.ndim > 1 for weight in module.parameters(recurse=False))
        if matrices and not isinstance(module, torch.nn.Embedding):
            raise InputError(f"int8 converts linear layers, and {name} is not one: use float32")


def quantize(model: Any, converted: Converted) -> None:
    """Convert the model's linear layers in place."""
    bits = weight_bits()

    def pack(layer: MappedLinear) -> Product:
        kept = converted.get(f"{layer.name} in {bits} bits", lambda: _rounded(layer.read(), bits))
        return _product(kept, layer.bias)

    replace_products(model, pack)
    for module in model.modules():
        if isinstance(module, _ACTIVATIONS):
            vars(module)["forward"] = partial(_in_float64, module.forward)


def _in_float64(activation: Product, inputs: Tensor) -> Tensor:
    """Apply it to a few rows at a time, so that the wide copies stay in the processor's cache."""
    rows = inputs.flatten(0, -2)
    step = max(_WIDENED_AT_ONCE // rows.shape[1], 1)
    output = torch.empty(rows.shape)
    for start in range(0, len(rows), step):
        output[start : start + step] = activation(rows[start : start + step].double())
    return output.view(inputs.shape)


@cache
def weight_bits() -> int:
    """A processor without VNNI adds pairs of products in 16 bits, which leaves 7 for a weight."""
    for bits in (8, 7):
        if works(partial(in_integers, bits=bits), torch.float32):
            return bits
    raise InputError("int8 needs an x86 processor, and a torch that has oneDNN and FBGEMM")


def in_integers(weight: Tensor, bias: Tensor | None, bits: int) -> Product:
    return _product(_rounded(weight, bits), bias)


def _rounded(weight: Tensor, bits: int) -> Tensors:
    """Return the matrix as integers, with a scale for each row.

    A few inputs are far larger than the rest, and would take all 8 bits. Rotating both sides
    spreads them out and keeps the product (QuaRot, Ashkboos et al., 2024).
    """
    block = gcd(weight.shape[1], _BLOCK)
    rotate, whole, scales = _rotation(block), [], []
    for part in weight.split(_ROWS_TO_ROUND):
        rotated = rotate(part.float().reshape(-1, block)).view(part.shape).div_(block)
        scales.append(_largest(rotated) / (2 ** (bits - 1) - 1))
        whole.append(rotated.div_(scales[-1]).round_().to(torch.int8))
    return {"whole": torch.cat(whole), "scales": torch.cat(scales).flatten()}


def _product(rounded: Tensors, bias: Tensor | None) -> Product:
    outputs, inputs = rounded["whole"].shape
    block = gcd(inputs, _BLOCK)
    rotate, packed = _rotation(block), torch.ops.onednn.qlinear_prepack(rounded["whole"], None)
    weights = (packed, rounded["scales"].clone(), torch.zeros(outputs, dtype=torch.int32))
    linear = torch.ops.onednn.qlinear_pointwise.default

    def product(rows: Tensor) -> Tensor:
        rows = rotate(rows.reshape(-1, block)).view(rows.shape)
        steps = _largest(rows).div_(127)
        whole = rows.div_(steps).add_(128.5).to(torch.uint8)
        output: Tensor = linear(whole, 1.0, 128, *weights, *_TO_FLOAT32)
        output.mul_(steps)
        return output if bias is None else output.add_(bias)

    return product


@cache
def _rotation(size: int) -> Product:
    product = in_16_bits(torch.tensor(hadamard(size), dtype=torch.float32), None)

    def rotate(rows: Tensor) -> Tensor:
        lacking = -len(rows) % _ROWS_AT_ONCE
        return product(pad(rows, (0, 0, 0, lacking)) if lacking else rows)[: len(rows)]

    return rotate


def _largest(rows: Tensor) -> Tensor:
    return rows.abs().amax(-1, keepdim=True).clamp_(min=1e-30)
