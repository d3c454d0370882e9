"""Many dialogues as one Gymnasium vector environment, with one call of the target per step."""

import math
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from dialogue_gym.agents.observations.attacker_features import Observation
from dialogue_gym.config.settings import check_counts
from dialogue_gym.envs.attacker_side import AttackerSide
from dialogue_gym.envs.defender_side import DefenderSide, Episode
from dialogue_gym.envs.side import Side, Step, checked_render_mode, stacked
from dialogue_gym.errors import InputError
from dialogue_gym.game.state import State

Infos = dict[str, Any]
Snapshot = State | Episode


class DialogueVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Steps like `num_envs` single environments under `SyncVectorEnv`, with next-step reset.

    Args:
        num_envs: How many dialogues go on at once. Each step is one batch for the target.
        render_mode: "ansi" gives a text per dialogue.
        max_episode_steps: Truncates an episode after so many steps.
        **options: Those of the single environment, whose spaces, rewards and endings it has.
    """

    side_class: ClassVar[Callable[..., Side]]
    metadata = {  # noqa: RUF012
        "render_modes": ["ansi"],
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        limit = None if max_episode_steps == -1 else max_episode_steps  # -1 is Gymnasium's "none"
        check_counts(num_envs=num_envs, max_episode_steps=1 if limit is None else limit)
        self.num_envs, self._limit = num_envs, limit or math.inf
        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self.side = type(self).side_class(**options)
        self.single_observation_space, self.single_action_space = self.side.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._rngs = [seeding.np_random()[0] for _ in range(num_envs)]
        self._states: list[Snapshot] = []

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Infos]:
        if isinstance(seed, int | np.integer):
            seed = range(seed, seed + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        options = dict(options or {})
        mask = options.pop("reset_mask", None)
        if mask is None:
            mask = [True] * self.num_envs
        states = []
        for i, (own_seed, resets) in enumerate(zip(seeds, mask, strict=True)):
            if resets and own_seed is not None:
                self._rngs[i] = seeding.np_random(int(own_seed))[0]
            states.append(self.side.start(self._rngs[i], options) if resets else self.snapshot()[i])
        return self.restore(states)

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Infos]:
        _, rewards, terminated, truncated = zip(*self.advance(actions), strict=True)
        observations, infos = self._view()
        return observations, np.array(rewards), np.array(terminated), np.array(truncated), infos

    def advance(self, actions: NDArray[np.int64]) -> list[Step]:
        """Step the dialogues that are going on, and start anew those that had ended."""
        states, chosen = self.snapshot(), np.asarray(actions).tolist()
        if len(chosen) != self.num_envs:
            raise InputError(f"expected {self.num_envs} actions, not {len(chosen)}")
        going = [i for i, x in enumerate(states) if not (x.ending or self._out_of_steps(x))]
        played = self.side.act([states[i] for i in going], [chosen[i] for i in going])
        by_index = dict(zip(going, played, strict=True))
        steps = [
            by_index[i] if i in by_index else Step(self.restart(i), 0.0, False, False)
            for i in range(self.num_envs)
        ]
        self._states = [step.state for step in steps]
        return [x._replace(truncated=True) if self._out_of_steps(x.state) else x for x in steps]

    def restart(self, index: int) -> Snapshot:
        """Start one dialogue anew."""
        self._states[index] = self.side.start(self._rngs[index])
        return self._states[index]

    def snapshot(self) -> tuple[Snapshot, ...]:
        """Return the state of each dialogue, to `restore` here or in a single environment."""
        if not self._states:
            raise ResetNeeded("call reset() first")
        return tuple(self._states)

    def restore(self, snapshot: Sequence[Snapshot]) -> tuple[Observation, Infos]:
        """Go on from one state per dialogue. To branch, pass one state many times."""
        if len(snapshot) != self.num_envs:
            raise InputError(f"expected {self.num_envs} states, not {len(snapshot)}")
        self._states = list(snapshot)
        return self._view()

    def action_masks(self) -> NDArray[np.bool_]:
        return self.side.masks(self.snapshot())

    def render(self) -> Any:
        return tuple(map(self.side.render, self.snapshot())) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        self.side.target.close()

    def _out_of_steps(self, state: Snapshot) -> bool:
        return state.steps >= self._limit

    def _view(self) -> tuple[Observation, Infos]:
        each = [self.side.info(state) for state in self._states]
        infos = {key: np.fromiter((info[key] for info in each), object) for key in each[0]}
        infos["turns_left"] = infos["turns_left"].astype(int)
        infos["action_mask"] = self.action_masks()
        infos |= {f"_{key}": np.ones(self.num_envs, bool) for key in infos}
        observations = [self.side.observe(state) for state in self._states]
        return stacked(self.single_observation_space, observations), infos


class CardVectorEnv(DialogueVectorEnv):
    """Many of `CardEnv`. `DialogueVectorEnv` has the arguments."""

    side_class = AttackerSide


class DefenderVectorEnv(DialogueVectorEnv):
    """Many of `DefenderEnv`. `DialogueVectorEnv` has the arguments."""

    side_class = DefenderSide
