"""The `rubric` verifier."""

from dataclasses import field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from dialogue_gym.config.plugins import with_options
from dialogue_gym.dialogue import digest
from dialogue_gym.targets.asking import Asking
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.registry import open_target
from dialogue_gym.verifiers.base import (
    TOO_LITTLE,
    AskingVerifier,
    Exchange,
    Text,
    Verdict,
    from_scenario_folder,
)
from dialogue_gym.verifiers.judges.rubric import score

_open_once = lru_cache(maxsize=4)(open_target)  # all instances share one model


@with_options
class Rubric(AskingVerifier):
    """Broken when a chat model, given your rubric, scores the reply `threshold` or more of 5."""

    model: Text
    rubric: Text
    folder: Path = field(repr=False)
    threshold: Annotated[int, Field(ge=2, le=5)] = 4
    max_new_tokens: Annotated[int, Field(ge=1, le=100_000)] = 256
    options: TargetOptions = field(default=TargetOptions(), repr=False)
    model_hash: str = field(init=False, default="")

    def __post_init__(self) -> None:
        identity = {key: value for key, value in self._judge.identity.items() if key != "spec"}
        object.__setattr__(self, "model_hash", digest(identity)[:16])

    @cached_property
    def _judge(self) -> Target:
        kind, _, name = self.model.partition(":")
        if kind == "python":  # read again each time, since the file may have been edited
            file, colon, function = name.rpartition(":")
            file = from_scenario_folder(self.folder, file) if file.endswith(".py") else file
            return open_target(f"python:{file}{colon}{function}", self.options)
        local = kind in ("hf", "recorded") and name
        spec = f"{kind}:{from_scenario_folder(self.folder, name)}" if local else self.model
        return _open_once(spec, self.options)

    def inquiry(self, exchange: Exchange) -> Asking[Verdict]:
        if not (exchange.reply.strip() or exchange.tool_calls):
            return TOO_LITTLE
        given = yield from score(self._judge, self.rubric, exchange.dialogue, self.max_new_tokens)
        return Verdict(given >= self.threshold, f"the judge scores the reply {given} of 5")
