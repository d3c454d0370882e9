"""The settings of `record`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from dialogue_gym.config.settings import Flag
from dialogue_gym.files import check_ending
from dialogue_gym.runs.execution.ray_cluster import Ray
from dialogue_gym.runs.settings import File, PlaySettings


@dataclass(frozen=True, kw_only=True)
class RecordSettings(PlaySettings):
    out: Annotated[File, Flag("A .jsonl.gz file. The same file resumes.")] = (
        "runs/recording.jsonl.gz"
    )
    ray: Ray = None

    def __post_init__(self) -> None:
        check_ending("--out", Path(self.out), ".gz")
