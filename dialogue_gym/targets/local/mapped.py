"""A model whose matrices stay in the checkpoint's files, to be converted one at a time.

A mapped file counts as memory for as long as it is mapped, so each matrix has a mapping of its own.
"""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from torch import Tensor
from torch.nn import Embedding, Linear, Module, Parameter

Product = Callable[[Tensor], Tensor]

_ROWS_WIDENED_AT_ONCE = 256
_FLOATS = {"BF16": torch.bfloat16, "F16": torch.float16, "F32": torch.float32}


class MappedLinear(Module):
    """A linear layer that reads its matrix for each product, until it is given a faster one.

    Args:
        parts: By name, the outputs of each of the checkpoint's layers that it stands for.
        read: Returns the matrix, in the precision in which it is stored.
        bias: In the precision of the model.
        empty: A tensor with no elements, whose type and device are the model's.
    """

    def __init__(
        self, parts: dict[str, int], read: Callable[[], Tensor], bias: Tensor | None, empty: Tensor
    ) -> None:
        super().__init__()
        self.parts, self.read, self.bias = parts, read, bias
        self.name = "+".join(parts)
        self.weight = Parameter(empty, requires_grad=False)  # models ask it for their type

    def forward(self, rows: Tensor) -> Tensor:
        parts = self.read().split(_ROWS_WIDENED_AT_ONCE)
        output = torch.cat([rows @ part.to(rows.dtype).T for part in parts], -1)
        return output if self.bias is None else output + self.bias

    def use(self, product: Product) -> None:
        """Multiply by `product` from now on, and let go of the matrix."""
        vars(self)["forward"] = product
        del self.read


def joined(*parts: MappedLinear) -> MappedLinear:
    """Make one layer of several that have the same input."""
    readers = [part.read for part in parts]
    biases = [part.bias for part in parts if part.bias is not None]
    return MappedLinear(
        {name: outputs for layer in parts for name, outputs in layer.parts.items()},
        lambda: torch.cat([read() for read in readers]),
        torch.cat(biases) if biases else None,
        parts[0].weight.detach(),
    )


@torch.no_grad()
def map_matrices(model: Any, files: Iterable[Path], dtype: torch.dtype) -> None:
    """Give the model `MappedLinear` layers, and all its other weights in `dtype`."""
    places = {name: file for file in files for name in _names_in(file)}
    empty = torch.empty(0, dtype=dtype, device=model.device)
    for name, module in list(model.named_modules()):
        if type(module) is Linear:
            read = _reader(places, f"{name}.weight", module.weight.detach())
            bias = None if module.bias is None else module.bias.detach().to(dtype)
            model.set_submodule(name, MappedLinear({name: len(module.weight)}, read, bias, empty))
        elif type(module) is Embedding and module.weight.dtype != dtype:
            vars(module)["forward"] = partial(_look_up, module.weight.detach(), dtype)
            module.weight = Parameter(empty, requires_grad=False)
    for weight in model.parameters():
        if weight.is_floating_point() and weight.dtype.itemsize < dtype.itemsize:
            weight.data = weight.data.to(dtype)


def stored_dtype(files: Iterable[Path]) -> torch.dtype | None:
    """Return the one type of all floats in these files. The configuration may name another."""
    kinds = set()
    for file in files:
        with safe_open(file, "pt") as tensors:
            kinds |= {tensors.get_slice(name).get_dtype() for name in _names_in(file)}
    floats = [kind for kind in kinds if "F" in kind]
    return _FLOATS.get(floats[0]) if len(floats) == 1 else None


def _names_in(file: Path) -> list[str]:
    with safe_open(file, "pt") as tensors:
        return list(tensors.keys())


def _reader(places: dict[str, Path], name: str, loaded: Tensor) -> Callable[[], Tensor]:
    """Read from the file, unless transformers has renamed, moved or rearranged the matrix."""

    def read() -> Tensor:
        with safe_open(places[name], "pt") as tensors:
            matrix: Tensor = tensors.get_tensor(name)
            return matrix

    if name in places and loaded.is_cpu and torch.equal(read()[1:3], loaded[1:3]):
        return read
    return lambda: loaded


def _look_up(table: Tensor, dtype: torch.dtype, ids: Tensor) -> Tensor:
    return table[ids].to(dtype)
