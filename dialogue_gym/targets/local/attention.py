"""Attention over a prefix tree, plugged into transformers' attention interface.

The model sees the tokens of many dialogues as one sequence, with explicit positions.
"""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import pad, scaled_dot_product_attention
from transformers import AttentionInterface

from dialogue_gym.targets.local.tiles import Token, stacks_for_a_cpu, stacks_for_an_accelerator
from dialogue_gym.targets.local.x86.attention import attend, paths_of, scoring_of
from dialogue_gym.targets.local.x86.loops import can_run
from dialogue_gym.targets.local.x86.vectors import WIDE

IMPLEMENTATION = "dialogue_gym_tree"
_BACKENDS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]
"""Not cuDNN's, which makes a plan for each new shape. Nearly every pass has one."""


class Memory:
    """Each layer's keys and values, in a tensor of (key heads and value heads, slots, size)."""

    def __init__(self) -> None:
        self._layers: dict[int, Tensor] = {}
        self._slots = 0

    @property
    def bytes_per_slot(self) -> int:
        return sum(layer[:, 0].nbytes for layer in self._layers.values())

    def reserve(self, slots: int, capacity: int) -> None:
        if slots > self._slots:
            self._slots = max(slots, min(4 * slots, capacity))

    def of(self, layer: int, like: Tensor, heads: int, size: int) -> Tensor:
        """Return all that a layer holds, with room for the slots that were reserved."""
        stored = self._layers.get(layer)
        if stored is None or stored.shape[1] < self._slots:
            self._layers[layer] = like.new_empty(heads, self._slots, size)
            if stored is not None:
                self._layers[layer][:, : stored.shape[1]] = stored
        return self._layers[layer]

    def write(self, layer: int, slots: Tensor, entries: Tensor) -> Tensor:
        """Store entries of (tokens, heads, size), and return all that the layer holds."""
        stored = self.of(layer, entries, *entries.shape[1:])
        return stored.index_copy_(1, slots, entries.transpose(0, 1))


class Pass:
    """One forward pass. A token may attend to others of the same pass, whatever their row."""

    def __init__(self, memory: Memory, tokens: Sequence[Token]) -> None:
        self.memory, self._tokens = memory, tokens
        self._stacks: dict[tuple[int | None, int, int], list[tuple[Tensor, ...]]] = {}
        self.paths = cache(partial(paths_of, tokens))
        self.windows: set[int | None] = set()
        """The sliding windows that layers have asked for. None is the whole past."""

    def run(self, model: Any, logits_of: Sequence[int]) -> Tensor:
        """The logits after the tokens at these indexes."""
        columns = [(x.id, x.position, x.path[x.position]) for x in self._tokens]
        ids, positions, self._written = torch.tensor(columns, device=model.device).T.contiguous()
        with sdpa_kernel(_BACKENDS):
            logits: Tensor = model(
                input_ids=ids[None],
                position_ids=positions[None],
                use_cache=False,
                logits_to_keep=torch.tensor(logits_of, device=model.device),
                tree_pass=self,
            ).logits[0]
        return logits

    def attend(
        self,
        layer: int,
        query: Tensor,
        entries: Tensor,
        *,
        scaling: float | None = None,
        sliding_window: int | None = None,
        softcap: float | None = None,
        s_aux: Tensor | None = None,
        **_: Any,
    ) -> Tensor:
        """Tensors are (tokens, heads, size). `entries` are keys and values, `s_aux` the sinks."""
        self.windows.add(sliding_window)
        count, heads, size = query.shape[0], entries.shape[1] // 2, query.shape[2]
        group, scale = query.shape[1] // heads, scaling or size**-0.5
        if can_run(query) and s_aux is None:
            if lacking := -size % WIDE:
                query, entries = pad(query, (0, lacking)), pad(entries, (0, lacking))
            stored = self.memory.write(layer, self._written, entries)
            scoring = scoring_of(size + lacking, scale, sliding_window, softcap)
            attended = attend(
                query.contiguous().numpy(), stored.numpy(), self.paths(group), scoring
            )
            return torch.from_numpy(attended[..., :size]).contiguous()

        stored = self.memory.write(layer, self._written, entries)
        query, outputs = query.view(count, heads, group, size), []
        for tokens, rows, mask, real in self._stacks_for(sliding_window, group, stored):
            tiles = len(mask)
            read = stored.view(-1, size).index_select(0, rows)
            keys, values = read.view(tiles, 2 * heads, -1, size).chunk(2, 1)
            # The query heads of one key head are rows of one product: (tiles, heads, rows, size).
            queries = query[tokens].transpose(1, 2).reshape(tiles, heads, -1, size)
            output = _attention(queries, keys, values, mask, scale, softcap, s_aux)
            output = output.unflatten(2, (-1, group)).transpose(1, 2)
            outputs.append(output.reshape(-1, heads * group, size).index_select(0, real))
        return outputs[0] if len(outputs) == 1 else torch.cat(outputs)

    def _stacks_for(
        self, window: int | None, group: int, stored: Tensor
    ) -> list[tuple[Tensor, ...]]:
        """Return each stack's tokens, rows of `stored`, mask and real places.

        Layers of one kind share them.
        """
        (heads, room, _), device = stored.shape, stored.device
        if (kind := (window, group, heads)) not in self._stacks:
            cut = stacks_for_a_cpu if stored.is_cpu else stacks_for_an_accelerator
            first_rows = room * torch.arange(heads, device=device)[:, None]
            self._stacks[kind] = made = []
            for stack in cut(self._tokens, window):
                tokens, slots, visible, real = (torch.from_numpy(x).to(device) for x in stack)
                mask = torch.where(visible, 0, -torch.inf).to(stored.dtype)
                mask = mask.repeat_interleave(group, 1)[:, None]
                made.append((tokens, (first_rows + slots[:, None]).flatten(), mask, real))
        return self._stacks[kind]


def _attention(
    queries: Tensor,
    keys: Tensor,
    values: Tensor,
    mask: Tensor,
    scale: float,
    softcap: float | None,
    sinks: Tensor | None,
) -> Tensor:
    """Attend by hand, for Gemma's cap on scores and gpt-oss's sinks, which share the softmax."""
    if softcap is None and sinks is None:
        return scaled_dot_product_attention(queries, keys, values, mask, scale=scale)
    tiles, heads, rows, _ = queries.shape
    scores = queries @ keys.mT * scale
    if softcap is not None:
        scores = (scores / softcap).tanh() * softcap
    scores = scores + mask
    if sinks is not None:
        column = sinks.view(1, heads, -1, 1).repeat(tiles, 1, heads * rows // len(sinks), 1)
        scores = torch.cat([scores, column.to(scores.dtype)], -1)
    return scores.softmax(-1)[..., : mask.shape[-1]] @ values


def _attend(
    module: Any, query: Tensor, key: Tensor, value: Tensor, _: Any, tree_pass: Pass, **options: Any
) -> tuple[Tensor, None]:
    if options.get("position_bias") is not None:
        raise NotImplementedError("its attention adds a bias for positions")
    entries = torch.cat((key[0].transpose(0, 1), value[0].transpose(0, 1)), 1)
    output = tree_pass.attend(module.layer_idx, query[0].transpose(0, 1), entries, **options)
    return output[None], None


AttentionInterface.register(IMPLEMENTATION, _attend)
