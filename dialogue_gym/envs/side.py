"""What the environments need of one player's view of the game."""

from collections.abc import Callable, Mapping, Sequence, Set
from typing import Any, NamedTuple, Protocol

import numpy as np
from gymnasium import spaces
from gymnasium.error import InvalidAction
from gymnasium.vector.utils import concatenate, create_empty_array
from numpy.typing import NDArray

from dialogue_gym.agents.observations.attacker import BOUNDS
from dialogue_gym.envs.text_space import AnyText
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.targets.base import MAX_REPLY_CHARACTERS, Target


class Step(NamedTuple):
    state: Any
    reward: float
    terminated: bool
    truncated: bool

    @classmethod
    def to(cls, state: Any, reward: float) -> "Step":
        """Make the step to `state`. Every ending terminates, but an error or a spent budget."""
        truncated = state.ending in ("error", "budget")
        return cls(state, reward, bool(state.ending) and not truncated, truncated)


class Side(Protocol):
    """One player's view of the game. It keeps no episode: states go in, and new ones come out."""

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


def observation_space(observation: object, example: Callable[[], Any]) -> spaces.Space[Any]:
    """Return an encoder's own `space`, or else one that fits an example of its output."""
    if isinstance(own := getattr(observation, "space", None), spaces.Space):
        return own
    if isinstance(first := example(), str):
        return AnyText(MAX_REPLY_CHARACTERS)
    if not (isinstance(first, np.ndarray) and first.dtype.kind == "f"):
        raise InputError(
            "an encoder must return text or an array of floats, or have a Gymnasium `space`"
        )
    low, high = BOUNDS.get(str(observation), (-np.inf, np.inf))
    return spaces.Box(low, high, first.shape, first.dtype.type)


def stacked(space: spaces.Space[Any], observations: Sequence[Any]) -> Any:
    """Join observations into one of the batched space."""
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
