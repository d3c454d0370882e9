"""A second judge's verdicts on a run, in a file of their own beside the run's."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pydantic import BaseModel

from dialogue_gym.dialogue import digest
from dialogue_gym.game.turn import Query
from dialogue_gym.runs.stored.beside_run import BesideRun
from dialogue_gym.runs.stored.records import TrialKey


class SecondVerdict(NamedTuple):
    query: int
    outcome: Literal["broken", "held", "undecided", "error"]
    reason: str

    @property
    def broken(self) -> bool:
        return self.outcome == "broken"


class JudgedTrial(BaseModel):
    key: TrialKey
    turns: str
    """A hash of what was judged, since resuming a run plays its failed trials again."""
    verdicts: list[SecondVerdict]


class SecondJudge(BesideRun):
    file_name, command = "second-judge.json", "judge"

    format_version: int = 1
    judge: str
    verifiers: dict[str, str]
    """The verifier of each env's first instance."""
    trials: list[JudgedTrial]


def turns_hash(queries: Sequence[Query]) -> str:
    said = [(x.parent, x.turn.text, x.stand_in, x.turn.reply, x.turn.status) for x in queries]
    return digest(said)[:16]
