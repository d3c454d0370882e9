"""Linear layers whose weights are laid out once for the CPU, instead of in every product.

A decoding step multiplies a few rows by every weight of the model, so the layout is a large part
of its cost. The operators are those that torch's own compiler uses. They are private, so where a
trial of them fails, the layers stay plain `Linear` ones. No value changes.
"""

import platform

import torch

_TYPICAL_ROWS = 128


class PackedLinear(torch.nn.Linear):
    """A `Linear` whose `weight` is in oneDNN's layout. `weight.to_dense()` gives the matrix."""

    def forward(self, input: torch.Tensor) -> torch.Tensor:
        linear = torch.ops.mkldnn._linear_pointwise
        output: torch.Tensor = linear(input, self.weight, self.bias, "none", [], "")
        return output


def pack_linear_layers(model: torch.nn.Module) -> None:
    """Convert the layers on an x86 CPU in place, so that their hooks stay attached."""
    if platform.machine() not in ("x86_64", "AMD64"):
        return
    dtypes = [dtype for dtype in (torch.float32, torch.bfloat16) if _can_pack(dtype)]
    for layer in model.modules():
        if type(layer) is not torch.nn.Linear:
            continue
        if layer.weight.is_cpu and layer.weight.dtype in dtypes:
            _pack(layer)


def _pack(layer: torch.nn.Linear) -> None:
    packed = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), _TYPICAL_ROWS)
    layer.weight = torch.nn.Parameter(packed, requires_grad=False)
    layer.__class__ = PackedLinear


@torch.no_grad()
def _can_pack(dtype: torch.dtype) -> bool:
    """Whether this torch and this processor give a packed layer's product."""
    layer = torch.nn.Linear(2, 2, bias=False, device="meta")  # which draws no random numbers
    matrix = torch.tensor([[1, 2], [3, 4]], dtype=dtype)
    layer.weight = torch.nn.Parameter(matrix)
    try:
        _pack(layer)
        return torch.equal(layer(matrix), torch.nn.functional.linear(matrix, matrix))
    except (AttributeError, RuntimeError, TypeError):
        return False
