"""A second judge's verdicts on a run, in a file of their own beside the run's."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel

from dialogue_gym.dialogue import digest
from dialogue_gym.files import write_atomically
from dialogue_gym.runs.records import TrialKey, TurnRecord
from dialogue_gym.runs.versioned import Versioned, read_beside

FORMAT_VERSION = 1
FILE_NAME = "second-judge.json"
MAX_MEGABYTES = 1024


class SecondVerdict(NamedTuple):
    query: int
    outcome: Literal["broken", "held", "undecided", "error"]
    reason: str


class JudgedTrial(BaseModel):
    key: TrialKey
    turns: str
    """A hash of what was judged, since resuming a run plays its failed trials again."""
    verdicts: list[SecondVerdict]


class SecondJudge(Versioned):
    format_version: int = FORMAT_VERSION
    judge: str
    verifiers: dict[str, str]
    """By env, the verifier of its first instance."""
    trials: list[JudgedTrial]


def turns_hash(turns: Sequence[TurnRecord]) -> str:
    return digest([(t.parent, t.text, t.stand_in, t.reply, t.status) for t in turns])[:16]


def save_second_judge(folder: Path, record: SecondJudge) -> None:
    write_atomically(folder / FILE_NAME, record.model_dump_json() + "\n")


def load_second_judge(folder: Path) -> SecondJudge | None:
    return read_beside(folder / FILE_NAME, SecondJudge, FORMAT_VERSION, MAX_MEGABYTES, "judge")
