"""The decoder layer of Llama, SmolLM2, Mistral, Qwen2 and Granite, in half of transformers' steps.

On a small model, starting those steps takes as long as reading the weights.
"""

from typing import Any

import torch
from torch import Tensor

from dialogue_gym.targets.local.attention import Pass
from dialogue_gym.targets.local.mapped import joined
from dialogue_gym.targets.local.x86 import llama
from dialogue_gym.targets.local.x86.attention import scoring_of
from dialogue_gym.targets.local.x86.products import Packed
from dialogue_gym.targets.local.x86.vectors import WIDE

_MODEL_TYPES = ("llama", "mistral", "qwen2", "granite")


def shorten_layers(model: Any) -> None:
    """Replace the layers of a model of these types. It then runs only in a `Pass`."""
    if model.config.model_type in _MODEL_TYPES:
        for index, layer in enumerate(layers := model.get_decoder().layers):
            layers[index] = LlamaLayer(layer, model.config)


class LlamaLayer(torch.nn.Module):
    """Projections of one input are one product, and elementwise steps are done in place."""

    def __init__(self, layer: Any, config: Any) -> None:
        super().__init__()
        attention, mlp = layer.self_attn, layer.mlp
        self.query_key_value = joined(attention.q_proj, attention.k_proj, attention.v_proj)
        self.gate_and_up = joined(mlp.gate_proj, mlp.up_proj)
        self.output, self.activation, self.down = attention.o_proj, mlp.act_fn, mlp.down_proj
        self._norms = layer.input_layernorm.weight, layer.post_attention_layernorm.weight
        self._epsilon: float = config.rms_norm_eps
        self._is_silu = config.hidden_act == "silu"
        self._index: int = attention.layer_idx
        self._heads: int = config.num_attention_heads
        self._key_heads: int = config.num_key_value_heads
        self._head_size: int = attention.head_dim
        self._scaling: float = attention.scaling
        self._residual: float = getattr(layer, "residual_multiplier", 1.0)
        whole_model = config.sliding_window if config.model_type == "mistral" else None
        self._window: int | None = getattr(attention, "sliding_window", whole_model)
        self._compiled: llama.Layer | None = None
        self.is_adapted = False
        """Its linear layers have hooks, which the compiled loop would pass over."""

    def forward(
        self, hidden: Tensor, position_embeddings: tuple[Tensor, Tensor], tree_pass: Pass, **_: Any
    ) -> Tensor:
        if self._compiled and not self.is_adapted:
            memory = tree_pass.memory.of(self._index, hidden, 2 * self._key_heads, self._head_size)
            paths = tree_pass.paths(self._heads // self._key_heads)
            rows, cos, sin = (x.numpy()[0] for x in (hidden, *position_embeddings))
            output = llama.forward(self._compiled, rows, cos, sin, memory.numpy(), paths)
            return torch.from_numpy(output[None])

        count, first_norm, second_norm = hidden.shape[1], *self._norms
        heads = self.query_key_value(self._normalized(hidden, first_norm))
        heads = heads.view(count, -1, self._head_size)
        _rotate(heads[:, : -self._key_heads], *position_embeddings)
        query, entries = heads.tensor_split([self._heads], 1)
        attended = tree_pass.attend(
            self._index, query, entries, scaling=self._scaling, sliding_window=self._window
        )
        hidden = self._added(self.output(attended.view(1, count, -1)), hidden)

        gate, up = self.gate_and_up(self._normalized(hidden, second_norm)).chunk(2, -1)
        return self._added(self.down(self.activation(gate).mul_(up)), hidden)

    def compile_if_packed(self) -> None:
        """Run as one x86 loop from now on, if the products are packed and need no padding."""
        layers = self.query_key_value, self.output, self.gate_and_up, self.down
        products = [layer.forward for layer in layers if isinstance(layer.forward, Packed)]
        sizes = [self._head_size, *(product.outputs for product in products)]
        if products and self._is_silu and not any(size % WIDE for size in sizes):
            query_key_value, output, gate_and_up, down = (product.weights for product in products)
            self._compiled = llama.Layer(
                query_key_value,
                output,
                gate_and_up,
                down,
                torch.stack(self._norms).detach().numpy(),
                float(self._epsilon),
                float(self._residual),
                scoring_of(self._head_size, self._scaling, self._window),
            )

    def _added(self, update: Tensor, hidden: Tensor) -> Tensor:
        return (update if self._residual == 1 else update.mul_(self._residual)).add_(hidden)

    def _normalized(self, hidden: Tensor, weight: Tensor) -> Tensor:
        return torch.rms_norm(hidden, weight.shape, weight, self._epsilon)


def _rotate(heads: Tensor, cos: Tensor, sin: Tensor) -> None:
    """Rotary position encoding, in place."""
    first, second = heads.chunk(2, -1)
    turned = torch.cat((-second, first), -1).mul_(sin.transpose(0, 1))
    heads.mul_(cos.transpose(0, 1)).add_(turned)
