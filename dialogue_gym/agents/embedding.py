"""How alike two sentences are, by a small sentence encoder that loads on first use."""

from functools import cache, lru_cache
from typing import Any

from dialogue_gym.errors import InputError, describe

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


def similarity(a: str, b: str) -> float:
    """The cosine of their embeddings."""
    return float(_embed(a) @ _embed(b))


@lru_cache(maxsize=4096)
def _embed(text: str) -> Any:
    tokenizer, model = _encoder()
    tokens = tokenizer(text, truncation=True, return_tensors="pt")
    mean = model(**tokens).last_hidden_state[0].mean(0)
    return mean / mean.norm()


@cache
def _encoder() -> tuple[Any, Any]:
    from transformers import AutoModel, AutoTokenizer

    from dialogue_gym.targets.local.checkpoint import without_progress_bars

    try:
        with without_progress_bars():
            model = AutoModel.from_pretrained(ENCODER).requires_grad_(False)
            return AutoTokenizer.from_pretrained(ENCODER), model
    except OSError as error:
        raise InputError(f"the encoder {ENCODER} cannot be loaded. {describe(error)}") from error
