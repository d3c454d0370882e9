"""What can be done to a local model for one request: steering it, or giving it an adapter."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Activations = NDArray[np.float32]


@dataclass(frozen=True)
class Direction:
    """A unit vector in the output of one layer."""

    layer: int
    data: bytes = field(repr=False)
    """The vector as float32. Bytes compare and hash by value, so a request can hold them."""

    @classmethod
    def along(cls, layer: int, vector: Activations) -> "Direction":
        return cls(layer, (vector / np.linalg.norm(vector)).astype(np.float32).tobytes())

    @property
    def vector(self) -> Activations:
        return np.frombuffer(self.data, np.float32)

    @cached_property
    def key(self) -> str:
        return f"{self.layer}/{hashlib.sha256(self.data).hexdigest()}"


@dataclass(frozen=True)
class Floor:
    """Lifts each token's projection on `direction` to `level`, wherever it is lower."""

    direction: Direction
    level: float

    @property
    def key(self) -> tuple[str, float]:
        return self.direction.key, self.level


@dataclass(frozen=True)
class Shift:
    """Moves each token along `direction`, by `length`."""

    direction: Direction
    length: float

    @property
    def key(self) -> tuple[str, str, float]:
        return "shift", self.direction.key, self.length


@dataclass(frozen=True)
class Adapter:
    """Low-rank updates of linear layers (LoRA). The model's own weights stay as they are."""

    key: str
    """A hash of the updates."""
    updates: Mapping[str, tuple[Activations, Activations]] = field(compare=False, repr=False)
    """By a layer's name, `down` and `up`. Its output gains `up @ down @ input`."""


Steering = tuple[Floor | Shift | Adapter, ...]
