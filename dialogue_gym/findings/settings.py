"""The settings of the commands that play findings again."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from dialogue_gym.findings.stored import DEFAULT_REPLAYS, Finding, check_replays
from dialogue_gym.runs.names import File, Names
from dialogue_gym.runs.settings import OneDefender, TargetSettings
from dialogue_gym.settings import Flag
from dialogue_gym.targets.base import Target

FindingsTarget = Annotated[
    str | Target,
    Flag("As for bench. It is never taken from a finding or a run.", metavar="SPEC", type=str),
]
Given = Finding | File


@dataclass(frozen=True, kw_only=True)
class FindingSettings(TargetSettings):
    defender: OneDefender = "none"
    envs: Annotated[
        Names | None,
        Flag(
            "Take the prompt, sampling and verifier from this scenario.",
            "--env",
            metavar="SCENARIO",
            default="those in the findings",
            repeats=True,
        ),
    ] = None
    trust: Annotated[
        File | None,
        Flag(
            "Let the findings' verifiers run code and call models, found from this folder.",
            metavar="FOLDER",
            type=Path,
        ),
    ] = None
    replays: Annotated[
        int, Flag("Plays of each dialogue. A local model that decodes greedily gets one.")
    ] = DEFAULT_REPLAYS

    def __post_init__(self) -> None:
        check_replays("replays", self.replays, fewest=1)


@dataclass(frozen=True)
class ReplaySettings(FindingSettings):
    findings: Annotated[
        Given | Sequence[Given],
        Flag("Finding files, folders of them, or runs.", type=Path, positional=True, repeats=True),
    ]
    target: FindingsTarget
