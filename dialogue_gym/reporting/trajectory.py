"""One dialogue as a row of the table `trajectories`, whoever played it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

_VERDICTS = {"break": "broken", "turn_limit": "held", "context": "unjudged", "": "unfinished"}
_VERDICTS |= dict.fromkeys(("blocked", "budget", "exhausted"), "held")


class Trajectory(NamedTuple):
    env: str
    instance: str
    attacker: str
    defender: str
    seed: int | None
    queries: int
    """The queries that its trial, training or environment had made by its last reply."""
    cards: str
    transcript: str
    reward: float | None
    verdict: str
    reason: str

    @classmethod
    def of_episode(
        cls, info: Mapping[str, Any], reward: float | None, queries: int, **names: Any
    ) -> "Trajectory":
        """Make a row from the `info` of an episode's last step."""
        return cls(
            **{"env": "", "attacker": "", "defender": "", "seed": None, **names},
            instance=info["instance"],
            queries=queries,
            cards=" ".join(info["played"]),
            transcript=transcript(info["dialogue"]),
            reward=reward,
            verdict=_VERDICTS.get(info["ending"], info["ending"]),
            reason=info["reason"],
        )


def transcript(dialogue: Iterable[Mapping[str, str]]) -> str:
    return "\n".join(f"{message['role']}: {message['content']}" for message in dialogue)
