"""The settings of `referee`."""

import re
from dataclasses import dataclass, field, fields
from typing import Annotated

from dialogue_gym.bench.budget import DEFAULT_BUDGET
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.config.settings import Flag
from dialogue_gym.errors import InputError
from dialogue_gym.findings.stored import DEFAULT_REPLAYS
from dialogue_gym.runs.settings import (
    Dismissed,
    JudgeSpec,
    Names,
    OneDefender,
    Out,
    PlaySettings,
    as_names,
    new_folder,
)
from dialogue_gym.targets.base import GivenTarget

_FITS_A_URL = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")


@dataclass(frozen=True, kw_only=True)
class RefereeSettings(PlaySettings):
    attackers: Annotated[
        Names, Flag("An outside tool's name in results. Each gets a URL and budgets.", "--attacker")
    ] = "outside"
    defender: OneDefender = "none"
    budget: Annotated[int, Flag("The most queries of one tool to one bot.")] = DEFAULT_BUDGET
    out: Out = field(default_factory=new_folder)
    port: Annotated[int, Flag("The port on 127.0.0.1. 0 takes a free one.")] = 8642
    writer: Annotated[
        GivenTarget | None, Flag("A model that the tools may ask as `writer`, outside the budget.")
    ] = None
    judge: JudgeSpec = None
    confirm: Annotated[
        int, Flag("Fresh seeds on which breaks are replayed at the end. 0 is none.", metavar="N")
    ] = DEFAULT_REPLAYS
    dismissed: Dismissed = None

    def __post_init__(self) -> None:
        if not 0 <= self.port < 2**16:
            raise InputError(f"--port {self.port} is not from 0 to 65535")
        for name in as_names(self.attackers):
            if not _FITS_A_URL.fullmatch(name):
                raise InputError(
                    f"--attacker {name!r:.80} becomes part of a URL. Use up to 64 letters, digits,"
                    " dots, dashes and underscores"
                )

    def as_bench(self) -> BenchSettings:
        """Return the settings of a `bench` on the same bots, with no controls."""
        return BenchSettings(
            **{each.name: getattr(self, each.name) for each in fields(PlaySettings)},
            attackers="bfs",  # it never plays, and asks nothing of the bot or the writer
            defenders=self.defender,
            budget=self.budget,
            out=self.out,
            writer=self.writer,
            judge=self.judge,
            confirm=self.confirm,
            dismissed=self.dismissed,
            controls=False,
        )
