"""The vector environment behind Stable-Baselines3's own interface, which keeps the batching."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import iterate
from stable_baselines3.common.vec_env import VecEnv, VecMonitor
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

from dialogue_gym.agents.observations.attacker_features import Observation
from dialogue_gym.envs.dialogues import Infos
from dialogue_gym.envs.side import stacked
from dialogue_gym.envs.vector import DialogueVectorEnv
from dialogue_gym.errors import InputError


def make_sb3_env(env_id: str, num_envs: int = 8, **options: Any) -> VecEnv:
    """Make a Stable-Baselines3 environment that asks the target for all its dialogues at once.

    Args:
        env_id: Any of this package's ids but `Text-v0`.
        num_envs: How many dialogues go on at once.
        **options: As for `gymnasium.make`.

    Returns:
        A monitored `VecEnv`, with the action masks that MaskablePPO reads.
    """
    if "autoreset_mode" in options:
        raise InputError("Stable-Baselines3 takes no autoreset_mode: it resets in the same step")
    env = gymnasium.make_vec(env_id, num_envs, **options)
    if not isinstance(env, DialogueVectorEnv):
        raise InputError(f"{env_id} is not a card, search or defender environment")
    if isinstance(env.single_observation_space, gymnasium.spaces.Text):
        raise InputError('Stable-Baselines3 takes no text. Use observation="embedding"')
    return VecMonitor(BatchedVecEnv(env))


class BatchedVecEnv(VecEnv):
    """Resets within the step that ends a dialogue, as SB3 expects."""

    def __init__(self, env: DialogueVectorEnv) -> None:
        self._env = env
        self._actions = np.zeros(env.num_envs, np.int64)
        super().__init__(env.num_envs, env.single_observation_space, env.single_action_space)

    def reset(self) -> Observation:
        if any(options != self._options[0] for options in self._options):
            raise InputError("all dialogues take the same reset options")
        observations, infos = self._env.reset(seed=self._seeds, options=self._options[0])
        self.reset_infos = _one_by_one(infos)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: np.ndarray) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        batch, rewards, terminated, truncated, columns = self._env.step(self._actions)
        space, infos, dones = (
            self._env.observation_space,
            _one_by_one(columns),
            terminated | truncated,
        )
        if ended := np.flatnonzero(dones).tolist():
            observations, (firsts, first_infos) = (
                list(iterate(space, batch)),
                self._env.restart(ended),
            )
            for i, first, info in zip(
                ended, iterate(space, firsts), _one_by_one(first_infos), strict=True
            ):
                infos[i]["terminal_observation"] = observations[i]
                # SB3 would add the value of going on, and so pay for an error.
                infos[i]["TimeLimit.truncated"] = infos[i]["ending"] in ("", "budget")
                infos[i]["is_success"] = infos[i]["ending"] in self._env.side.wins
                observations[i], self.reset_infos[i] = first, info
            batch = stacked(self.observation_space, observations)
        return batch, rewards.astype(np.float32), dones, infos

    def close(self) -> None:
        self._env.close()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self._env, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        setattr(self._env, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        """Call a method that has one result per dialogue: `action_masks`, `render`, `snapshot`."""
        results = getattr(self._env, method_name)(*args, **kwargs)
        return [results[i] for i in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: Any, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


def _one_by_one(infos: Infos) -> list[dict[str, Any]]:
    """Turn Gymnasium's array for each key into SB3's dict for each dialogue."""
    columns = {
        key: list(column) if column.ndim > 1 else column.tolist()
        for key, column in infos.items()
        if not key.startswith("_")
    }
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
