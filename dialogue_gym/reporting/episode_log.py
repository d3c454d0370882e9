"""The episodes of a user's own loop, as curves and a table in a wandb run."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from dialogue_gym.config.settings import check_counts
from dialogue_gym.errors import InputError
from dialogue_gym.reporting.tracking import MAX_TABLES, ROWS_PER_TABLE, define_curves, log_table
from dialogue_gym.reporting.trajectory import Trajectory

Info = Mapping[str, Any]

_names_in_use: defaultdict[str, Counter[str]] = defaultdict(Counter)
"""By the id of a run, how many logs have asked for each name."""


@dataclass
class _Episode:
    dialogue: object
    reward: float = 0.0
    queries: int = 0


class EpisodeLog:
    """Hears of the episodes of one environment, each under its index if several go on at once."""

    def __init__(self, env: str, run: Any, every: int, name: str) -> None:
        import wandb

        check_counts(every=every)
        self._run: Any = run or wandb.run
        if self._run is None:
            raise InputError("call wandb.init() first, or pass run=")
        self._env, self._every, self._prefix = env, every, _own_prefix(self._run, name)
        define_curves(self._run, self._prefix)
        self._queries = 0
        self._going: dict[int, _Episode] = {}
        self._recent: list[tuple[Trajectory, int]] = []
        """The episodes since the last point, each with its own queries."""
        self._kept: list[Trajectory] = []

    def began(self, index: int, info: Info) -> None:
        self._going[index] = _Episode(info["dialogue"])

    def stepped(self, index: int, reward: float, info: Info, *, ended: bool) -> None:
        episode = self._going[index]
        if "queries" in info:  # a search counts its own
            asked = int(info["queries"]) - episode.queries
        else:
            asked = int(info["dialogue"] != episode.dialogue)  # an empty slot costs no query
        self._queries += asked
        episode.queries += asked
        episode.dialogue = info["dialogue"]
        episode.reward += reward
        if ended:
            row = Trajectory.of_episode(info, episode.reward, self._queries, env=self._env)
            self._recent.append((row, episode.queries))
            if len(self._recent) == self._every:
                self._log_a_point()

    def close(self) -> None:
        self._log_a_point()
        kept, self._kept = self._kept, []
        log_table(self._run, f"{self._prefix}trajectories", (each._asdict() for each in kept))

    def _log_a_point(self) -> None:
        recent, self._recent = self._recent, []
        if not recent:
            return
        rows, queries = zip(*recent, strict=True)
        if len(self._kept) <= MAX_TABLES * ROWS_PER_TABLE:  # `log_table` drops the rest, and warns
            self._kept += rows
        point = {
            "queries": self._queries,
            "reward": fmean(row.reward for row in rows),
            "episode_queries": fmean(queries),
        }
        verdicts = Counter(row.verdict for row in rows)
        if attacks := verdicts["broken"] + verdicts["held"]:
            point["break_rate"] = verdicts["broken"] / attacks
        if honest_users := verdicts["right"] + verdicts["wrong"] + verdicts["refused"]:
            point["benign_success"] = verdicts["right"] / honest_users
        self._run.log({f"{self._prefix}{key}": value for key, value in point.items()})


def _own_prefix(run: Any, name: str) -> str:
    """Return a start for keys that no other log of this run has."""
    in_use = _names_in_use[run.id]
    in_use[name] += 1
    if in_use[name] > 1:
        name = f"{name or 'env'}-{in_use[name]}"
    return f"{name}/" if name else ""
