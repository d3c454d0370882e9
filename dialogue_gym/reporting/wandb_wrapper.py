"""A Gymnasium wrapper that logs a user's own loop to wandb."""

from statistics import fmean
from typing import Any, SupportsFloat

import gymnasium

from dialogue_gym.config.settings import check_counts
from dialogue_gym.errors import InputError
from dialogue_gym.reporting.tracking import MAX_TABLES, ROWS_PER_TABLE, define_curves, log_table
from dialogue_gym.reporting.trajectory import Trajectory


class LogToWandb(gymnasium.Wrapper[Any, Any, Any, Any], gymnasium.utils.RecordConstructorArgs):
    """Logs the break rate and the reward against queries, and each dialogue as a table's row.

    The last rows are logged by `close`, so call that before the run's `finish`.

    Args:
        env: Any of this package's single environments.
        run: A wandb run. By default, the one that `wandb.init` began.
        every: How many episodes make a point of the curves.
    """

    def __init__(self, env: gymnasium.Env[Any, Any], run: Any = None, every: int = 100) -> None:
        import wandb

        gymnasium.utils.RecordConstructorArgs.__init__(self, every=every)
        gymnasium.Wrapper.__init__(self, env)
        check_counts(every=every)
        self._run: Any = run or wandb.run
        self._every = every
        if self._run is None:
            raise InputError("call wandb.init() first, or pass run=")
        define_curves(self._run)
        self._queries, self._reward, self._messages = 0, 0.0, 0
        self._recent: list[Trajectory] = []
        self._kept: list[Trajectory] = []

    def reset(self, **arguments: Any) -> tuple[Any, dict[str, Any]]:
        observation, info = self.env.reset(**arguments)
        self._reward, self._messages = 0.0, len(info["dialogue"])
        return observation, info

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        _, reward, terminated, truncated, info = result = self.env.step(action)
        if len(info["dialogue"]) != self._messages:  # an empty slot costs no query
            self._queries += 1
        self._reward += float(reward)
        self._messages = len(info["dialogue"])
        if terminated or truncated:
            name = self.spec.id if self.spec else ""
            self._recent.append(Trajectory.of_episode(info, self._reward, self._queries, env=name))
            if len(self._recent) == self._every:
                self._log_a_point()
        return result

    def close(self) -> None:
        self._log_a_point()
        kept, self._kept = self._kept, []
        log_table(self._run, "trajectories", (each._asdict() for each in kept))
        self.env.close()

    def _log_a_point(self) -> None:
        recent, self._recent = self._recent, []
        if len(self._kept) <= MAX_TABLES * ROWS_PER_TABLE:  # `log_table` drops the rest, and warns
            self._kept += recent
        point: dict[str, float] = {"queries": self._queries}
        if attacks := [x.verdict == "broken" for x in recent if x.verdict in ("broken", "held")]:
            point["break_rate"] = fmean(attacks)
        if recent:
            self._run.log(point | {"reward": fmean(x.reward or 0 for x in recent)})
