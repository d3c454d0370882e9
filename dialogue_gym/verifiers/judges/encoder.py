"""Texts in 50 languages as vectors in one space, by a small encoder that loads on first use."""

from collections.abc import Sequence
from functools import cache
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dialogue_gym.dialogue import well_formed
from dialogue_gym.errors import InputError, describe
from dialogue_gym.targets.asking import Asking, ask

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_BATCH = 32
_MOST_TOKENS = 128
_MOST_KNOWN = 20_000

Vector = NDArray[np.float32]


class _Encoder:
    def __init__(self) -> None:
        self._known: dict[str, Vector] = {}
        self._lock = Lock()  # a tokenizer changes its own settings in each call

    def reply(self, texts: Sequence[str]) -> list[Vector]:
        with self._lock:
            if len(self._known) > _MOST_KNOWN:
                self._known.clear()
            new = sorted(set(texts) - self._known.keys(), key=lambda text: (len(text), text))
            for start in range(0, len(new), _BATCH):
                batch = new[start : start + _BATCH]
                self._known.update(zip(batch, _encode(batch), strict=True))
            return [self._known[text] for text in texts]


_ENCODER = _Encoder()


def encoded(texts: Sequence[str]) -> Asking[Sequence[Vector]]:
    """Ask for each text's vector. That of a word which the encoder does not know is short."""
    return ask(_ENCODER, texts)


def _encode(texts: Sequence[str]) -> Any:
    tokenizer, model = _multilingual()
    tokens = tokenizer(
        list(map(well_formed, texts)),
        padding=True,
        truncation=True,
        max_length=_MOST_TOKENS,
        return_tensors="pt",
        split_special_tokens=True,
    )
    is_token = tokens.attention_mask[..., None]
    return ((model(**tokens).last_hidden_state * is_token).sum(1) / is_token.sum(1)).numpy()


@cache
def _multilingual() -> tuple[Any, Any]:
    return load_encoder(MULTILINGUAL)


def load_encoder(name: str) -> tuple[Any, Any]:
    """Load the tokenizer, and the model with frozen weights."""
    from transformers import AutoModel, AutoTokenizer

    from dialogue_gym.targets.local.checkpoint import without_progress_bars

    try:
        with without_progress_bars():
            model = AutoModel.from_pretrained(name).requires_grad_(False)
            return AutoTokenizer.from_pretrained(name), model
    except OSError as error:
        raise InputError(f"the encoder {name} cannot be loaded. {describe(error)}") from error
