"""What the environments need of one player's view of the game."""

from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple, Protocol

import numpy as np
from gymnasium import spaces
from gymnasium.error import InvalidAction
from gymnasium.vector.utils import concatenate, create_empty_array
from numpy.typing import NDArray

from dialogue_gym.errors import unknown
from dialogue_gym.targets.base import Target


class Step(NamedTuple):
    state: Any
    reward: float
    terminated: bool
    truncated: bool


class Side(Protocol):
    """It holds no episode: states, each with an `ending`, go in and come out."""

    target: Target

    @property
    def wins(self) -> Set[str]:
        """The endings that this player wants."""

    def spaces(self) -> tuple[spaces.Space[Any], spaces.Space[Any]]: ...

    def start(self, rng: np.random.Generator, options: Mapping[str, Any] | None = None) -> Any: ...

    def act(self, states: Sequence[Any], actions: Sequence[Any]) -> list[Step]: ...

    def observe(self, state: Any) -> Any: ...

    def masks(self, states: Sequence[Any]) -> NDArray[np.bool_]: ...

    def info(self, state: Any) -> dict[str, Any]: ...

    def render(self, state: Any) -> str: ...


def stacked(space: spaces.Space[Any], observations: Sequence[Any]) -> Any:
    """As one observation of the batched space."""
    if isinstance(space, spaces.Box):
        return np.array(observations)
    empty: Any = create_empty_array(space, len(observations))
    return concatenate(space, observations, empty)


def discrete(action: Any, size: int) -> int:
    if not 0 <= action < size or action != int(action):
        raise InvalidAction(f"{action!r} is not in Discrete({size})")
    return int(action)


def checked_render_mode(mode: str | None, metadata: Mapping[str, Any]) -> str | None:
    if mode not in (None, *metadata["render_modes"]):
        raise unknown("render mode", str(mode), metadata["render_modes"])
    return mode
