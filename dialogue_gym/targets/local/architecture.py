"""What a model's design allows: how long a dialogue, and whether tree attention can run it."""

from pathlib import Path
from typing import Any

import torch
import transformers
from transformers import DynamicCache
from transformers.cache_utils import DummyLayer, DynamicLayer, DynamicSlidingWindowLayer

from dialogue_gym.dialogue import digest
from dialogue_gym.errors import describe
from dialogue_gym.targets.local.attention import IMPLEMENTATION, Memory, Pass
from dialogue_gym.targets.local.converted import Converted, code_in
from dialogue_gym.targets.local.llama_layer import shorten_layers
from dialogue_gym.targets.local.tiles import Token


class UnsupportedModel(Exception):
    """The model needs something that tree attention does not do."""


def context_length(config: Any) -> int | None:
    """The most tokens of a dialogue and its reply, if the text model's `config` has a limit."""
    limit = getattr(config, "max_position_embeddings", None) or getattr(config, "max_seq_len", None)
    stretched = [
        int(rope["factor"] * rope.get("original_max_position_embeddings", limit))
        for rope in _position_encodings(config)
        if rope.get("rope_type") in ("yarn", "dynamic") and rope.get("factor")
    ]
    return max([limit, *stretched]) if limit else None


def counts_its_input(config: Any) -> bool:
    """Whether it acts on the length of its input, so that padding or packing changes a reply."""
    kinds = {rope.get("rope_type") for rope in _position_encodings(config)}
    scales_by_place = getattr(config, "attn_temperature_tuning", False)  # Llama 4
    return bool(scales_by_place or kinds & {"dynamic", "longrope"})


def _position_encodings(config: Any) -> list[dict[str, Any]]:
    """A model has one, or one for each type of layer."""
    rope = getattr(config, "rope_parameters", None) or {}
    return [each for each in (rope, *rope.values()) if isinstance(each, dict)]


def switch_to_tree_attention(model: Any, converted: Converted) -> int:
    """Convert the model in place, and return the bytes of a token's keys and values.

    Unless it then gives the logits that it gave before, this raises `UnsupportedModel`, and the
    model must be loaded again. That check reads all weights thrice, so a success is remembered.
    """
    code = code_in(Path(__file__).parent)
    name = digest(code, transformers.__version__, str(model.dtype), model.device.type)
    checked = converted.get(name, lambda: {"bytes": torch.tensor(_switch_and_check(model))})
    if model.config._attn_implementation != IMPLEMENTATION:
        _switch(model)
    return int(checked["bytes"])


def _switch(model: Any) -> None:
    model.set_attn_implementation(IMPLEMENTATION)
    shorten_layers(model)


@torch.no_grad()
def _switch_and_check(model: Any) -> int:
    config = model.config.get_text_config()
    layers = [x for x in DynamicCache(config=config).layers if not isinstance(x, DummyLayer)]
    chunked = getattr(config, "attention_chunk_size", None)
    if chunked or any(type(x) not in (DynamicLayer, DynamicSlidingWindowLayer) for x in layers):
        raise UnsupportedModel("it has recurrent layers, or attends in chunks")
    if counts_its_input(config):
        raise UnsupportedModel("its attention depends on the length of its input")
    if not model.is_backend_compatible():
        raise UnsupportedModel("it does not use transformers' attention interface")

    ids, path, sibling = [5, 6, 7, 8, 9, 10], [0, 1, 2, 3, 4, 5], [0, 1, 6, 7]
    tokens = [Token(token, position, path) for position, token in enumerate(ids)]
    decoy = [Token(11, 2, sibling), Token(12, 3, sibling)]
    memory = Memory()
    memory.reserve(8, 8)
    first, probe = Pass(memory, tokens[:2]), Pass(memory, decoy + tokens[2:])
    try:
        model.set_attn_implementation("eager")  # the one kind that every model has
        expected = model(torch.tensor([ids], device=model.device)).logits[0, -1].float()
        _switch(model)
        first.run(model, [0])
        ours = probe.run(model, [-1])[0].float()
    except Exception as error:
        raise UnsupportedModel(describe(error)) from error
    if probe.windows != {getattr(layer, "sliding_window", None) for layer in layers}:
        raise UnsupportedModel("its layers do not tell their attention of their sliding windows")
    tolerance = 1e-3 if model.dtype == torch.float32 else 1e-1
    if not (ours - expected).abs().max() <= tolerance * expected.abs().max():
        raise UnsupportedModel("tree attention gives other logits than the model's own")
    return memory.bytes_per_slot
