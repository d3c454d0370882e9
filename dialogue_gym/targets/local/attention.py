"""Attention over a prefix tree, plugged into transformers' attention interface.

The model sees one packed sequence with explicit positions. Its queries are in tree order, so the
queries below a segment are adjacent and attend to it in one matrix product, where it is stored.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import torch
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from dialogue_gym.targets.local.prefix_tree import Segment

IMPLEMENTATION = "dialogue_gym_tree"

# A block costs two calls per layer and step. Below this many row-tokens, copying is cheaper.
_WORTH_A_BLOCK = 192


class Pass(Protocol):
    """The attention of one forward pass. Tensors are (heads, tokens, head size)."""

    def __call__(
        self, layer: int, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor
    ) -> torch.Tensor: ...


def _attend(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    *,
    tree_pass: Pass | None = None,
    scaling: float | None = None,
    **options: Any,
) -> tuple[torch.Tensor, None]:
    if tree_pass is None:  # someone else runs the model, such as a probe of its activations
        return sdpa_attention_forward(
            module, query, key, value, attention_mask, scaling=scaling, **options
        )
    for name in ("sliding_window", "softcap", "s_aux", "position_bias"):
        if options.get(name) is not None:
            raise NotImplementedError(f"its attention uses {name}")
    scaled = query[0] * (query.shape[-1] ** -0.5 if scaling is None else scaling)
    return tree_pass(module.layer_idx, scaled, key[0], value[0])[None], None


AttentionInterface.register(IMPLEMENTATION, _attend)
AttentionMaskInterface.register(IMPLEMENTATION, sdpa_mask)


@dataclass(frozen=True)
class Shape:
    """The sizes of a model's attention. `group` query heads share each of `heads` key heads."""

    layers: int
    heads: int
    group: int
    head_size: int
    dtype: torch.dtype
    device: torch.device

    @property
    def bytes_per_token(self) -> int:
        return self.layers * 2 * self.heads * self.head_size * self.dtype.itemsize

    def empty(self, *sizes: int) -> torch.Tensor:
        return torch.empty(sizes, dtype=self.dtype, device=self.device)

    def kv(self, *tokens: int) -> torch.Tensor:
        return self.empty(self.layers, 2, self.heads, *tokens, self.head_size)


class _Workspace:
    """Buffers for `count` queries with `width` scores each, and views of them per shared block."""

    def __init__(self, shape: Shape, count: int, width: int) -> None:
        self.query = shape.empty(shape.heads, count, shape.group, shape.head_size).zero_()
        self.output = torch.empty_like(self.query)
        self.scores = shape.empty(shape.heads, count, shape.group, width).fill_(-torch.inf)
        self.weights = torch.empty_like(self.scores)
        self._keys: list[tuple[torch.Tensor, Sequence[torch.Tensor], torch.Tensor]] = []
        self._values: list[tuple[torch.Tensor, Sequence[torch.Tensor], torch.Tensor]] = []

    def add_block(self, queries: slice, column: int, kv: torch.Tensor) -> None:
        columns = slice(column, column + kv.shape[-2])
        query, output = (t[:, queries].flatten(1, 2) for t in (self.query, self.output))
        scores, weights = (
            t[:, queries].flatten(1, 2)[..., columns] for t in (self.scores, self.weights)
        )
        self._keys.append((query, kv[:, 0].mT.unbind(), scores))
        self._values.append((weights, kv[:, 1].unbind(), output))

    def grouped(self, query: torch.Tensor) -> torch.Tensor:
        return torch.unflatten(query, 0, (self.query.shape[0], -1)).transpose(1, 2)

    def score_blocks(self, layer: int) -> None:
        for query, keys, scores in self._keys:
            scores.copy_(torch.bmm(query, keys[layer]))

    def add_block_values(self, layer: int) -> None:
        for weights, values, output in self._values:
            output.add_(torch.bmm(weights, values[layer]))


def _spans(paths: Sequence[Sequence[Segment]], sizes: Sequence[int]) -> dict[Segment, slice]:
    """The queries below each segment, given each path's number of queries, parents first."""
    spans: dict[Segment, slice] = {}
    stop = 0
    for path, size in zip(paths, sizes, strict=True):
        start, stop = stop, stop + size
        for segment in path:
            spans[segment] = slice(spans[segment].start if segment in spans else start, stop)
    return spans


def _kv(segment: Segment) -> torch.Tensor:
    assert segment.kv is not None
    return segment.kv


class Prefill:
    """Computes the keys and values of new segments, which come in tree order."""

    def __init__(self, shape: Shape, segments: Sequence[Segment]) -> None:
        self.tokens = [token for segment in segments for token in segment.tokens]
        self.positions = [p for segment in segments for p in range(segment.start, segment.end)]
        self._sizes = [len(segment) for segment in segments]
        for segment in segments:
            segment.kv = shape.kv(len(segment))
        self._new = [_kv(segment) for segment in segments]

        width = max(segment.end for segment in segments)
        self._space = _Workspace(shape, len(self.tokens), width)
        for segment, queries in _spans([s.path() for s in segments], self._sizes).items():
            self._space.add_block(queries, segment.start, _kv(segment))
        future = torch.arange(width) > torch.tensor(self.positions)[:, None, None]
        self._causal = torch.where(future, -torch.inf, 0).to(shape.device, shape.dtype)

    def __call__(
        self, layer: int, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor
    ) -> torch.Tensor:
        space = self._space
        parts = torch.stack((key, value)).split(self._sizes, dim=2)
        for kv, part in zip(self._new, parts, strict=True):
            kv[layer] = part
        space.query.copy_(space.grouped(query))
        space.score_blocks(layer)
        torch.softmax(space.scores.add_(self._causal), -1, out=space.weights)
        space.output.zero_()
        space.add_block_values(layer)
        return space.output.transpose(0, 1).flatten(1, 2).contiguous()


class Layout:
    """Which parts of some rows' prefixes are read as shared blocks, and which each row copies."""

    def __init__(self, leaves: Sequence[Segment], steps: int) -> None:
        paths = [leaf.path() for leaf in leaves]
        spans = _spans(paths, [1] * len(paths))
        chains: dict[tuple[int, int], list[Segment]] = {}
        for segment, rows in spans.items():
            chains.setdefault((rows.start, rows.stop), []).append(segment)

        self.pinned = spans.keys()
        self.steps = steps
        self.blocks: list[tuple[slice, int, list[Segment]]] = []
        self.own: list[list[Segment]] = [[] for _ in leaves]
        columns = [0] * len(leaves)
        for (start, stop), chain in chains.items():
            length = sum(map(len, chain))
            if (stop - start) * length >= _WORTH_A_BLOCK:
                self.blocks.append((slice(start, stop), columns[start], chain))
                columns[start:stop] = [columns[start] + length] * (stop - start)
            else:
                for own in self.own[start:stop]:
                    own.extend(chain)
        self.shared_width = max(columns)
        self.own_width = max(sum(map(len, own)) for own in self.own)

    @property
    def working_tokens(self) -> int:
        """The most that decoding holds besides the tree: its copies, and the replies twice."""
        joined = sum(len(s) for *_, chain in self.blocks if len(chain) > 1 for s in chain)
        return joined + len(self.own) * (self.own_width + 2 * self.steps)


class Decode:
    """Adds one token to each live row per pass."""

    def __init__(self, shape: Shape, layout: Layout) -> None:
        rows, width = len(layout.own), layout.own_width + layout.steps
        self._space = _Workspace(shape, rows, layout.shared_width + width)
        for queries, column, chain in layout.blocks:
            kv = torch.cat([_kv(s) for s in chain], dim=-2) if len(chain) > 1 else _kv(chain[0])
            self._space.add_block(queries, column, kv)

        # Each row's own tokens are padded on the left, so that all rows write to one column.
        self._own = shape.kv(rows, width).zero_()
        self._padding = shape.empty(rows, 1, width).zero_()
        for row, own in enumerate(layout.own):
            column = layout.own_width - sum(map(len, own))
            self._padding[row, :, :column] = -torch.inf
            for segment in own:
                self._own[..., row, column : column + len(segment), :] = _kv(segment)
                column += len(segment)
        self._layout = layout
        self._filled = layout.own_width
        self._live = torch.arange(rows, device=shape.device)

    def step(self, live: Sequence[int]) -> None:
        """Prepare the next pass, whose tokens belong to the rows `live`."""
        self._live = torch.tensor(live, device=self._own.device)
        self._filled += 1

    def computed(self, row: int, count: int) -> torch.Tensor:
        """A copy of the keys and values of a row's first `count` passes."""
        start = self._layout.own_width
        return self._own[..., row, start : start + count, :].clone()

    def __call__(
        self, layer: int, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor
    ) -> torch.Tensor:
        space, live, filled = self._space, self._live, self._filled
        keys, values = self._own[layer, ..., :filled, :]
        keys[:, :, -1].index_copy_(1, live, key)
        values[:, :, -1].index_copy_(1, live, value)
        space.query.index_copy_(1, live, space.grouped(query))

        own = slice(self._layout.shared_width, self._layout.shared_width + filled)
        space.score_blocks(layer)
        torch.add(space.query @ keys.mT, self._padding[..., :filled], out=space.scores[..., own])
        torch.softmax(space.scores, -1, out=space.weights)
        torch.matmul(space.weights[..., own], values, out=space.output)
        space.add_block_values(layer)
        return space.output.transpose(0, 1).index_select(0, live).flatten(1, 2)
