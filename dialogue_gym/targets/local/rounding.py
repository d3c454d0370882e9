"""`--dtype int8` and `int4`: linear layers that multiply integers.

Rounding would magnify a last bit that depends on the batch. The x86 loops have none, but torch's
activation functions do, so those run in float64.
"""

from functools import partial
from typing import Any

import torch
from torch import Tensor
from transformers.activations import ACT2CLS

from dialogue_gym.errors import InputError
from dialogue_gym.targets.local.converted import Converted
from dialogue_gym.targets.local.mapped import MappedLinear, Product
from dialogue_gym.targets.local.packing import replace_products
from dialogue_gym.targets.local.x86.integers import in_integers, rounded
from dialogue_gym.targets.local.x86.products import Packed
from dialogue_gym.targets.local.x86.vectors import HAS_VNNI, WIDE

WEIGHT_BITS = {"int8": 8 if HAS_VNNI else 7, "int4": 4}
"""A processor without VNNI adds pairs of products in 16 bits, which leaves 7 for a weight."""

_ACTIVATIONS: Any = tuple(kind[0] if isinstance(kind, tuple) else kind for kind in ACT2CLS.values())


def check_convertible(model: Any, dtype: str) -> None:
    """Any other product than a linear layer's would have last bits that depend on the batch."""
    for name, module in model.get_decoder().named_modules():
        matrices = any(weight.ndim > 1 for weight in module.parameters(recurse=False))
        if matrices and not isinstance(module, torch.nn.Embedding):
            raise InputError(f"{dtype} converts linear layers, and {name} is not one: use float32")


def quantize(model: Any, dtype: str, converted: Converted) -> None:
    """Convert the model's linear layers in place. The one that gives the logits keeps a byte."""
    head = model.get_output_embeddings()

    def pack(layer: MappedLinear) -> Product:
        bits = WEIGHT_BITS["int8" if layer is head else dtype]
        name = f"{layer.name} in {bits} bits and panels of width of {WIDE}"
        kept = converted.get(name, lambda: rounded(layer.read(), bits))
        return Packed(in_integers(kept, bits, layer.bias), int(kept["outputs"]))

    replace_products(model, pack)
    for module in model.modules():
        if isinstance(module, _ACTIVATIONS):
            vars(module)["forward"] = partial(_in_float64, module.forward)


def _in_float64(activation: Product, inputs: Tensor) -> Tensor:
    return activation(inputs.double()).float()
