"""Which model is run by default, and how."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from dialogue_gym.errors import InputError, unknown

DEFAULT_TARGET = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"
DEFAULT_RECORDING = "recorded:smollm2-135m"
_ENGINES = ("tree", "plain")


@dataclass(frozen=True, kw_only=True)
class TargetOptions:
    """Settings of `hf:` targets. Other targets have no use for them."""

    device: str = "auto"
    dtype: str = "auto"
    engine: str = "tree"
    batch_size: int = 192
    kv_memory: float | None = None
    """The cap on keys and values in GiB. None is 1 GiB, or half of a CUDA device's free memory."""
    cache: bool = True

    @classmethod
    def of(cls, options: Mapping[str, Any] | None) -> "TargetOptions":
        known = [each.name for each in fields(cls)]
        if strangers := set(options or ()).difference(known):
            raise unknown("target option", min(strangers), known)
        return cls(**options or {})

    def __post_init__(self) -> None:
        if self.engine not in _ENGINES:
            raise unknown("engine", self.engine, _ENGINES)
        if self.batch_size < 1:
            raise InputError(f"the batch size must be at least 1, not {self.batch_size}")
        if self.kv_memory is not None and not 0 < self.kv_memory < float("inf"):
            raise InputError(f"the KV memory must be a number of GiB above 0, not {self.kv_memory}")
