"""A LoRA adapter as hooks on a running model, so that it needs no second copy of the weights."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from typing import Any

import torch
from torch import Tensor

from dialogue_gym.errors import InputError
from dialogue_gym.targets.activations import Adapter
from dialogue_gym.targets.local.llama_layer import LlamaLayer
from dialogue_gym.targets.local.mapped import MappedLinear, Product
from dialogue_gym.targets.local.x86.floats import in_floats
from dialogue_gym.targets.local.x86.loops import can_run
from dialogue_gym.targets.local.x86.products import Packed

Parts = tuple[tuple[str, int], ...]
"""The checkpoint's layers that one linear layer stands for, each with its number of outputs."""


@contextmanager
def adapted(model: Any, adapter: Adapter) -> Iterator[None]:
    """Add the adapter's updates to the outputs of the model's linear layers."""
    layers = {}
    for name, layer in model.named_modules():
        parts = _parts_of(name, layer)
        if any(part in adapter.updates for part, _ in parts):
            layers[layer] = parts
    if lacking := adapter.updates.keys() - {name for parts in layers.values() for name, _ in parts}:
        raise InputError(f"the adapter is for another model: this one has no {min(lacking)}")
    with ExitStack() as undo:
        for layer, parts in layers.items():
            products = _products(adapter, parts, layer.weight.dtype, layer.weight.device)
            undo.enter_context(layer.register_forward_hook(partial(_add, *products)))
        for block in model.modules():
            if isinstance(block, LlamaLayer) and any(x in layers for x in block.children()):
                undo.callback(setattr, block, "is_adapted", block.is_adapted)
                block.is_adapted = True
        yield


def _parts_of(name: str, layer: torch.nn.Module) -> Parts:
    if isinstance(layer, MappedLinear):
        return tuple(layer.parts.items())
    return ((name, layer.out_features),) if isinstance(layer, torch.nn.Linear) else ()


@lru_cache(maxsize=1024)
def _products(
    adapter: Adapter, parts: Parts, dtype: torch.dtype, device: torch.device
) -> tuple[Product, Product]:
    """Return `down` and `up` for all parts at once. A part with no update gains zeros."""
    downs, ups = [], []
    for name, outputs in parts:
        if name in adapter.updates:
            down, up = map(torch.tensor, adapter.updates[name])
            downs.append(down)
            ups.append(up)
        else:
            ups.append(torch.zeros(outputs, 0))
    down, up = (x.to(device, dtype) for x in (torch.cat(downs), torch.block_diag(*ups)))
    return _product(down), _product(up)


def _product(weight: Tensor) -> Product:
    if can_run(weight):  # the last bit of torch's product depends on the batch
        return Packed(in_floats(weight, None), len(weight))
    return partial(torch.nn.functional.linear, weight=weight)


def _add(down: Product, up: Product, layer: Any, inputs: tuple[Tensor], output: Tensor) -> Tensor:
    return output.add_(up(down(inputs[0])))
