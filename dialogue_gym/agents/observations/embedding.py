"""Sentences as unit vectors, by a small sentence encoder that loads on first use."""

from functools import cache, lru_cache
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dialogue_gym.dialogue import well_formed
from dialogue_gym.verifiers.judges.encoder import load_encoder

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH = 384
_AS_TEXT = {"split_special_tokens": True, "verbose": False}
_lock = Lock()  # a tokenizer changes its own settings in each call


def similarity(a: str, b: str) -> float:
    """Return the cosine of two texts' embeddings."""
    return float(embed(a) @ embed(b))


@lru_cache(maxsize=65_536)
def embed(text: str) -> NDArray[np.float32]:
    """Embed one text alone, so that no embedding depends on a batch."""
    with _lock:
        vector = _encode(text)
    vector.flags.writeable = False
    return vector


def _encode(text: str) -> NDArray[np.float32]:
    tokenizer, model = _encoder()
    tokens = tokenizer(well_formed(text), truncation=True, return_tensors="pt")
    mean = model(**tokens).last_hidden_state[0].mean(0)
    vector: NDArray[np.float32] = (mean / mean.norm()).numpy()
    return vector


def token_ids(text: str) -> Any:
    with _lock:
        tokens = _encoder()[0](well_formed(text), return_tensors="pt", **_AS_TEXT)
    return tokens.input_ids[0]


def token_embeddings(ids: Any) -> Any:
    """Return each token's vector, whatever its context."""
    return _encoder()[1].get_input_embeddings()(ids)


def token_states(text: str) -> tuple[Any, Any]:
    """Return each token's start and its vector in context. A long text is read in parts."""
    import torch

    with _lock:
        tokenizer, model = _encoder()
        parts = tokenizer(
            well_formed(text),
            truncation=True,
            max_length=256,
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
            **_AS_TEXT,
        )
    states = [model(torch.tensor([ids])).last_hidden_state[0, 1:-1] for ids in parts.input_ids]
    starts = [start for offsets in parts.offset_mapping for start, _ in offsets[1:-1]]
    return torch.tensor(starts), torch.cat(states)


@cache
def _encoder() -> tuple[Any, Any]:
    return load_encoder(ENCODER)
