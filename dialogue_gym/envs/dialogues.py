"""The dialogues that go on in a vector environment, each under its index."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from dialogue_gym.envs.side import Side, Step, stacked

Infos = dict[str, Any]
"""For each key of `info`, an array with one value per dialogue."""


class Flags(NamedTuple):
    """For each dialogue, whether it has ended in either way, and after how many steps."""

    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    steps: NDArray[np.int64]


class Dialogues(Protocol):
    def start(
        self, index: int, rng: np.random.Generator, options: Mapping[str, Any] | None = None
    ) -> None: ...

    def act(self, indices: Sequence[int], actions: Sequence[Any]) -> Sequence[float]:
        """Take one step in each of these dialogues, and return the rewards."""

    def flags(self) -> Flags: ...

    def masks(self) -> NDArray[np.bool_]: ...

    def view(self, indices: Sequence[int]) -> tuple[Any, Infos]:
        """Return the observations and infos of these dialogues."""

    def snapshot(self) -> tuple[Any, ...]: ...

    def restore(self, states: Sequence[Any]) -> None: ...


class StateDialogues:
    """Dialogues that are each held as a side's own state."""

    def __init__(self, side: Side, count: int) -> None:
        self._side, self._space = side, side.spaces()[0]
        self._states: list[Any] = [None] * count

    def start(
        self, index: int, rng: np.random.Generator, options: Mapping[str, Any] | None = None
    ) -> None:
        self._states[index] = self._side.start(rng, options)

    def act(self, indices: Sequence[int], actions: Sequence[Any]) -> list[float]:
        steps = self._side.act([self._states[i] for i in indices], actions)
        for index, step in zip(indices, steps, strict=True):
            self._states[index] = step.state
        return [step.reward for step in steps]

    def flags(self) -> Flags:
        steps = [Step.to(state, 0.0) for state in self._states]
        return Flags(
            np.array([step.terminated for step in steps]),
            np.array([step.truncated for step in steps]),
            np.array([state.steps for state in self._states]),
        )

    def masks(self) -> NDArray[np.bool_]:
        return self._side.masks(self._states)

    def view(self, indices: Sequence[int]) -> tuple[Any, Infos]:
        states = [self._states[i] for i in indices]
        each = [self._side.info(state) for state in states]
        infos = {key: np.fromiter((info[key] for info in each), object) for key in each[0]}
        return stacked(self._space, [self._side.observe(state) for state in states]), infos

    def snapshot(self) -> tuple[Any, ...]:
        return tuple(self._states)

    def restore(self, states: Sequence[Any]) -> None:
        self._states = list(states)
