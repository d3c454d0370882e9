"""DeBERTa-v3's layers (He et al., ICLR 2023), for a CPU. Importing this loads torch.

transformers projects all 512 relative positions in each pass, and multiplies every token by them.
Here they are projected once, and a text meets only those that it spans. No text is padded.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import gelu, linear, scaled_dot_product_attention
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

Product = Callable[[Tensor], Tensor]
MakeProduct = Callable[[str, Tensor, Tensor], Product]
"""Turns a matrix's name, its weights and its bias into the function that multiplies by it."""


class Layer:
    """One layer of a transformers `DebertaV2Encoder`, whose matrices `make` may change."""

    def __init__(self, encoder: Any, number: int, make: MakeProduct) -> None:
        source = encoder.layer[number]
        attention = source.attention.self

        def product(name: str, *parts: Any) -> Product:
            weight = torch.cat([part.weight for part in parts]).float()
            return make(f"{number}.{name}", weight, torch.cat([x.bias for x in parts]).float())

        self._qkv = product("qkv", attention.query_proj, attention.key_proj, attention.value_proj)
        self._merge = product("merge", source.attention.output.dense)
        self._up = product("up", source.intermediate.dense)
        self._down = product("down", source.output.dense)
        self._first_norm = source.attention.output.LayerNorm.float()
        self._second_norm = source.output.LayerNorm.float()
        self._heads: int = attention.num_attention_heads
        self._buckets = encoder.position_buckets, encoder.max_relative_positions
        positions = encoder.LayerNorm.float()(encoder.rel_embeddings.weight.float())
        self._position_queries, self._position_keys = (
            self._by_head(linear(positions, part.weight.float(), part.bias.float())).contiguous()
            for part in (attention.query_proj, attention.key_proj)
        )

    def __call__(self, states: Tensor, lengths: Sequence[int]) -> Tensor:
        """`states` has a row for each token of texts of these lengths, one after another."""
        attended = torch.cat([self._attend(text) for text in self._qkv(states).split(lengths)])
        states = self._first_norm(states + self._merge(attended))
        output: Tensor = self._second_norm(states + self._down(gelu(self._up(states))))
        return output

    def _attend(self, projected: Tensor) -> Tensor:
        queries, keys, values = map(self._by_head, projected.float().chunk(3, -1))
        spanned, places = _relative_positions(len(projected), *self._buckets)
        places = places.expand(self._heads, -1, -1)
        scale = (3 * queries.shape[-1]) ** -0.5
        to_position = (queries @ self._position_keys[:, spanned].mT).gather(-1, places)
        from_position = (keys @ self._position_queries[:, spanned].mT).gather(-1, places.mT)
        bias = (to_position + from_position.mT) * scale
        attended = scaled_dot_product_attention(
            queries[None], keys[None], values[None], bias[None], scale=scale
        )
        return attended[0].transpose(0, 1).flatten(1)

    def _by_head(self, rows: Tensor) -> Tensor:
        return rows.reshape(len(rows), self._heads, -1).transpose(0, 1)


@lru_cache(32)
def _relative_positions(length: int, buckets: int, farthest: int) -> tuple[slice, Tensor]:
    """Return the positions that a text spans, and each pair of tokens' place among them."""
    distances = torch.arange(length)[:, None] - torch.arange(length)
    places = make_log_bucket_position(distances, buckets, farthest).long() + buckets
    places = places.clamp(0, 2 * buckets - 1)
    first, last = int(places.min()), int(places.max())
    return slice(first, last + 1), places - first
