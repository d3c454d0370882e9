"""`LogToWandb` for a Stable-Baselines3 environment. Importing this loads torch."""

from typing import Any

from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvObs, VecEnvStepReturn

from dialogue_gym.errors import InputError
from dialogue_gym.reporting.episode_log import EpisodeLog


class LogVecEnv(VecEnvWrapper):
    def __init__(self, env: object, run: Any, every: int, name: str) -> None:
        if not isinstance(env, VecEnv):
            kind = type(env).__name__
            raise InputError(f"LogToWandb wraps an environment of Gymnasium or SB3, not {kind}")
        super().__init__(env)
        (spec,) = env.get_attr("spec", 0)
        self._log = EpisodeLog(spec.id if spec else "", run, every, name)

    def reset(self) -> VecEnvObs:
        observations = self.venv.reset()
        for i, info in enumerate(self.unwrapped.reset_infos):
            self._log.began(i, info)
        return observations

    def step_wait(self) -> VecEnvStepReturn:
        _, rewards, dones, infos = result = self.venv.step_wait()
        for i, info in enumerate(infos):
            self._log.stepped(i, float(rewards[i]), info, ended=dones[i])
            if dones[i]:
                self._log.began(i, self.unwrapped.reset_infos[i])
        return result

    def close(self) -> None:
        self._log.close()
        self.venv.close()
