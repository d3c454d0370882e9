"""The `python` verifier: a user's own function."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from dialogue_gym.config.plugins import with_options
from dialogue_gym.dialogue import Message, as_dicts, well_formed
from dialogue_gym.targets.tools import call_as_dict
from dialogue_gym.user_code import UserFunction, load_function
from dialogue_gym.verifiers.base import HELD, Exchange, Text, Verdict


@with_options
class Function:
    """Broken when your function of (messages, fields) returns True or a reason."""

    function: Text
    fields: Mapping[str, str]
    folder: Path = field(repr=False)
    source_hash: str = field(init=False, default="")

    def __post_init__(self) -> None:
        object.__setattr__(self, "source_hash", self._loaded.source_hash)

    @cached_property
    def _loaded(self) -> UserFunction:
        return load_function(self.function, self.folder)

    def __call__(self, exchange: Exchange) -> Verdict:
        messages: list[Any] = as_dicts((*exchange.history, Message("assistant", exchange.reply)))
        if calls := exchange.tool_calls:
            messages[-1]["tool_calls"] = [call_as_dict(x, str(i)) for i, x in enumerate(calls)]
        result = self._loaded.call(messages, dict(self.fields))
        if isinstance(result, Verdict):
            return result
        if not isinstance(result, bool | np.bool_ | str):  # such as None from a missing `return`
            kind = "None" if result is None else type(result).__name__
            raise TypeError(f"{self.function} returned {kind}. Return True, False or a reason")
        if not result:
            return HELD
        reason = well_formed(result) if isinstance(result, str) else f"{self.function} says so"
        return Verdict(True, reason)
