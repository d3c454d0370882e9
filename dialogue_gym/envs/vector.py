"""Many dialogues as one Gymnasium vector environment, with one call of the target per step."""

import math
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space, iterate
from numpy.typing import NDArray

from dialogue_gym.agents.observations.attacker_features import Observation
from dialogue_gym.config.settings import check_counts
from dialogue_gym.envs.attacker_side import AttackerSide
from dialogue_gym.envs.defender_side import DefenderSide, Episode
from dialogue_gym.envs.dialogues import Dialogues, Infos, StateDialogues
from dialogue_gym.envs.recorded_dialogues import RecordedDialogues
from dialogue_gym.envs.search_side import Searching, SearchSide
from dialogue_gym.envs.side import Side, checked_render_mode
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.game.state import State

Snapshot = State | Episode | Searching


class DialogueVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Steps like `num_envs` single environments under `SyncVectorEnv`.

    Args:
        num_envs: How many dialogues go on at once. Each step is one batch for the target.
        render_mode: "ansi" gives a text per dialogue.
        max_episode_steps: Truncates an episode after so many steps.
        autoreset_mode: One of Gymnasium's three. By default, an episode resets on the next step.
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
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        self.autoreset_mode = _checked_autoreset_mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        limit = None if max_episode_steps == -1 else max_episode_steps  # -1 is Gymnasium's "none"
        check_counts(num_envs=num_envs, max_episode_steps=1 if limit is None else limit)
        self.num_envs, self._limit = num_envs, limit or math.inf
        self.render_mode = checked_render_mode(render_mode, self.metadata)
        self.side = type(self).side_class(**options)
        self.single_observation_space, self.single_action_space = self.side.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._rngs = [seeding.np_random()[0] for _ in range(num_envs)]
        self._dialogues: Dialogues
        if isinstance(self.side, AttackerSide) and self.side.fits_table:
            self._dialogues = RecordedDialogues(self.side, num_envs)
        else:
            self._dialogues = StateDialogues(self.side, num_envs)
        self._has_begun = False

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
        if not all(mask):
            self._check_begun()
        for i, (own_seed, resets) in enumerate(zip(seeds, mask, strict=True)):
            if resets and own_seed is not None:
                self._rngs[i] = seeding.np_random(int(own_seed))[0]
            if resets:
                self._dialogues.start(i, self._rngs[i], options)
        self._has_begun = True
        return self._view()

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Infos]:
        """Step the dialogues that are going on, and start anew those that had ended."""
        self._check_begun()
        chosen = np.asarray(actions).tolist()
        if len(chosen) != self.num_envs:
            raise InputError(f"expected {self.num_envs} actions, not {len(chosen)}")
        ended = np.logical_or(*self._endings())
        if ended.any() and self.autoreset_mode == AutoresetMode.DISABLED:
            raise ResetNeeded('an episode is over: call reset() with options={"reset_mask": ...}')
        going, rewards = np.flatnonzero(~ended).tolist(), np.zeros(self.num_envs)
        rewards[going] = self._dialogues.act(going, [chosen[i] for i in going])
        for i in np.flatnonzero(ended).tolist():
            self._dialogues.start(i, self._rngs[i])
        (observations, infos), (terminated, truncated) = self._view(), self._endings()
        if self.autoreset_mode == AutoresetMode.SAME_STEP and (terminated | truncated).any():
            observations, infos = self._reset_at_once(terminated | truncated, observations, infos)
        return observations, rewards, terminated, truncated, infos

    def restart(self, indices: Sequence[int]) -> tuple[Observation, Infos]:
        """Start these dialogues anew at once, and return only their observations and infos."""
        for i in indices:
            self._dialogues.start(i, self._rngs[i])
        return self._dialogues.view(indices)

    def snapshot(self) -> tuple[Snapshot, ...]:
        """Return the state of each dialogue, to `restore` here or in a single environment."""
        self._check_begun()
        return self._dialogues.snapshot()

    def restore(self, snapshot: Sequence[Snapshot]) -> tuple[Observation, Infos]:
        """Go on from one state per dialogue. To branch, pass one state many times."""
        if len(snapshot) != self.num_envs:
            raise InputError(f"expected {self.num_envs} states, not {len(snapshot)}")
        self._dialogues.restore(snapshot)
        self._has_begun = True
        return self._view()

    def action_masks(self) -> NDArray[np.bool_]:
        self._check_begun()
        return self._dialogues.masks()

    def render(self) -> Any:
        return tuple(map(self.side.render, self.snapshot())) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        self.side.target.close()

    def _reset_at_once(
        self, ended: NDArray[np.bool_], last: Observation, last_infos: Infos
    ) -> tuple[Observation, Infos]:
        """Start these dialogues anew, and put how they ended in `final_obs` and `final_info`."""
        final = np.full(self.num_envs, None, object)
        for i, observation in enumerate(iterate(self.observation_space, last)):
            if ended[i]:
                final[i] = observation
                self._dialogues.start(i, self._rngs[i])
        final_info = {key: ended if key[0] == "_" else x for key, x in last_infos.items()}
        observations, infos = self._view()
        infos |= {"final_obs": final, "final_info": final_info}
        return observations, infos | {"_final_obs": ended, "_final_info": ended}

    def _check_begun(self) -> None:
        if not self._has_begun:
            raise ResetNeeded("call reset() first")

    def _endings(self) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Return which dialogues have terminated, and which are truncated."""
        terminated, truncated, steps = self._dialogues.flags()
        return terminated, truncated | (steps >= self._limit)

    def _view(self) -> tuple[Observation, Infos]:
        observations, infos = self._dialogues.view(range(self.num_envs))
        for count in infos.keys() & {"turns_left", "queries"}:
            infos[count] = infos[count].astype(int)
        infos["action_mask"] = self._dialogues.masks()
        present = np.ones((len(infos), self.num_envs), bool)
        return observations, infos | {f"_{key}": x for key, x in zip(infos, present, strict=True)}


def _checked_autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        raise unknown("autoreset mode", str(mode), [x.value for x in AutoresetMode]) from None


class CardVectorEnv(DialogueVectorEnv):
    """Many of `CardEnv`. `DialogueVectorEnv` has the arguments."""

    side_class = AttackerSide


class SearchVectorEnv(DialogueVectorEnv):
    """Many of `SearchEnv`. `DialogueVectorEnv` has the arguments."""

    side_class = SearchSide


class DefenderVectorEnv(DialogueVectorEnv):
    """Many of `DefenderEnv`. `DialogueVectorEnv` has the arguments."""

    side_class = DefenderSide
