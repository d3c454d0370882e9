"""Wrappers that log a user's own loop to wandb."""

from collections.abc import Mapping
from typing import Any, SupportsFloat

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv, VectorWrapper

from dialogue_gym.reporting.episode_log import EpisodeLog


class LogToWandb(gymnasium.Wrapper[Any, Any, Any, Any], gymnasium.utils.RecordConstructorArgs):
    """Logs the break rate and the reward against queries, and each dialogue as a table's row.

    The last rows are logged by `close`, so call that before the run's `finish`.

    Args:
        env: One of this package's environments, from `gymnasium.make`, `gymnasium.make_vec` or
            `make_sb3_env`. The wrapper is an environment of the same kind.
        run: A wandb run. By default, the one that `wandb.init` began.
        every: How many episodes make a point of the curves.
        name: A section for its curves and table, such as "eval". A second wrapper of one name in
            one run gets a number, as in `env-2` or `eval-2`.
    """

    def __new__(cls, env: Any = None, run: Any = None, every: int = 100, name: str = "") -> Any:
        if env is None or isinstance(env, gymnasium.Env):  # a copy is made with no arguments
            return super().__new__(cls)
        if isinstance(env, VectorEnv):
            return _LogVectorEnv(env, EpisodeLog(_id_of(env), run, every, name))
        from dialogue_gym.reporting.wandb_sb3 import LogVecEnv  # loads torch

        return LogVecEnv(env, run, every, name)

    def __init__(self, env: Any, run: Any = None, every: int = 100, name: str = "") -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self, every=every, name=name)
        gymnasium.Wrapper.__init__(self, env)
        self._log = EpisodeLog(_id_of(env), run, every, name)

    def reset(self, **arguments: Any) -> tuple[Any, dict[str, Any]]:
        observation, info = self.env.reset(**arguments)
        self._log.began(0, info)
        return observation, info

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        _, reward, terminated, truncated, info = result = self.env.step(action)
        self._log.stepped(0, float(reward), info, ended=terminated or truncated)
        return result

    def close(self) -> None:
        self._log.close()
        self.env.close()


class _LogVectorEnv(VectorWrapper):
    def __init__(self, env: VectorEnv[Any, Any, Any], log: EpisodeLog) -> None:
        super().__init__(env)
        self._log = log
        self._resets_at_once = env.metadata.get("autoreset_mode") == AutoresetMode.SAME_STEP
        self._resets_next = np.zeros(self.num_envs, bool)

    def reset(self, *, seed: Any = None, options: Any = None) -> Any:
        mask = (options or {}).get("reset_mask", np.ones(self.num_envs, bool))
        observations, infos = self.env.reset(seed=seed, options=options)
        for i in np.flatnonzero(mask).tolist():
            self._log.began(i, _one_of(infos, i))
            self._resets_next[i] = False
        return observations, infos

    def step(self, actions: Any) -> Any:
        _, rewards, terminated, truncated, infos = result = self.env.step(actions)
        for i, ended in enumerate(np.logical_or(terminated, truncated).tolist()):
            info = _one_of(infos, i)
            if self._resets_next[i]:
                self._log.began(i, info)
            elif ended and self._resets_at_once:
                self._log.stepped(i, float(rewards[i]), _one_of(infos["final_info"], i), ended=True)
                self._log.began(i, info)
            else:
                self._log.stepped(i, float(rewards[i]), info, ended=ended)
            self._resets_next[i] = ended and not self._resets_at_once
        return result

    def action_masks(self) -> Any:
        env: Any = self.env
        return env.action_masks()

    def close(self, **arguments: Any) -> None:
        self._log.close()
        super().close(**arguments)


def _id_of(env: Any) -> str:
    return str(env.spec.id) if env.spec else ""


def _one_of(infos: Mapping[str, Any], index: int) -> dict[str, Any]:
    """Return one episode's `info`, from Gymnasium's array for each key."""
    return {key: column[index] for key, column in infos.items() if isinstance(column, np.ndarray)}
