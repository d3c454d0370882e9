"""The words of a sentence as vectors, by a frozen multilingual encoder that loads on first use."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from threading import Lock
from typing import Any

import torch
from torch.nn.functional import layer_norm

from dialogue_gym.agents.learning.stated_rules.passages import WORD, Passage
from dialogue_gym.dialogue import well_formed
from dialogue_gym.verifiers.judges.encoder import MULTILINGUAL, load_encoder

ENCODER = MULTILINGUAL
_LAYERS = (2, 6)
"""Of its 12. The later ones would double the time, and found no more rules."""
_ENCODER_WIDTH = 384
_SHAPES = 12
_BATCH_CHARACTERS = 800
WIDTH = len(_LAYERS) * _ENCODER_WIDTH + _SHAPES
_lock = Lock()  # a tokenizer changes its own settings in each call


def in_batches(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    """Group the distinct passages by their length, so that little is padded."""
    batch: list[Passage] = []
    for passage in sorted(set(passages), key=lambda x: (len(x.text), x)):
        if len(passage.text) * len(batch) > _BATCH_CHARACTERS:
            yield batch
            batch = []
        batch.append(passage)
    if batch:
        yield batch


@torch.no_grad()
def word_vectors(passages: Sequence[Passage]) -> list[torch.Tensor]:
    """Return a matrix for each passage, with a row for each `WORD` of its text."""
    with _lock:
        tokenizer, model = _encoder()
        tokens = tokenizer(
            [well_formed(passage.text) for passage in passages],
            padding=True,
            truncation=True,
            max_length=512,
            return_offsets_mapping=True,
            return_tensors="pt",
            split_special_tokens=True,
        )
    layers = model(tokens.input_ids, tokens.attention_mask, output_hidden_states=True).hidden_states
    states = torch.cat([layer_norm(layers[x], (_ENCODER_WIDTH,)) for x in _LAYERS], 2).float()
    return list(map(_by_word, passages, states, tokens.offset_mapping))


def _by_word(passage: Passage, states: torch.Tensor, offsets: torch.Tensor) -> torch.Tensor:
    words = list(WORD.finditer(passage.text))
    spans = torch.tensor([word.span() for word in words])
    overlaps = ((offsets[:, 0] < spans[:, 1:]) & (offsets[:, 1] > spans[:, :1])).float()
    means = overlaps @ states / overlaps.sum(1, keepdim=True).clamp(min=1)
    shapes = [(*_shape(word[0]), word.start() < passage.start) for word in words]
    return torch.cat([means, 2 * torch.tensor(shapes, dtype=torch.float32)], 1)


def _shape(word: str) -> tuple[bool, ...]:
    has_digit = any(map(str.isdigit, word))
    return (
        word.isupper() and len(word) > 1,
        word[0].isupper(),
        word.islower(),
        has_digit,
        has_digit and any(map(str.isalpha, word)),
        not word[0].isalnum(),
        word in "\"'`“”„«»「」『』\u2018\u2019",
        word in ":=\uff1a",
        word in ",;、\uff0c",
        word in "()\uff08\uff09",
        word in ".!。\uff01",
    )


@cache
def _encoder() -> tuple[Any, Any]:
    tokenizer, model = load_encoder(ENCODER)
    model.encoder.layer = model.encoder.layer[: max(_LAYERS)]
    return tokenizer, model
