"""The settings of `record`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from dialogue_gym.config.settings import Flag, check_counts
from dialogue_gym.files import check_ending
from dialogue_gym.game.interventions import Defender
from dialogue_gym.runs.execution.ray_cluster import Ray
from dialogue_gym.runs.settings import File, PlaySettings


@dataclass(frozen=True, kw_only=True)
class RecordSettings(PlaySettings):
    out: Annotated[File, Flag("A .jsonl.gz file. The same file resumes.")] = (
        "runs/recording.jsonl.gz"
    )
    defender: Annotated[
        str | Defender,
        Flag(
            "Record the model with these weights or this steering: tuned, steered or a folder of"
            " harden.",
            "--defender",
            once=True,
        ),
    ] = "none"
    draws: Annotated[
        int | None,
        Flag("The replies to store for each dialogue, at a temperature above 0.", metavar="N"),
    ] = None
    ray: Ray = None

    def __post_init__(self) -> None:
        check_ending("--out", Path(self.out), ".gz")
        if self.draws is not None:
            check_counts(draws=self.draws)
