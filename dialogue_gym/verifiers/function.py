"""The `python` verifier: a user's own function."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from pathlib import Path

import numpy as np

from dialogue_gym.config.plugins import with_options
from dialogue_gym.dialogue import Message, as_dicts, well_formed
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
        messages = as_dicts(Message(*x, x.tool_calls) for x in exchange.dialogue)
        made = [message.tool_calls for message in exchange.dialogue]
        for message, calls in zip(messages, [*made[:-1], exchange.tool_calls], strict=True):
            if calls:  # also where no result follows, and all of this turn's on the reply
                message.setdefault("tool_calls", [x.as_dict(str(i)) for i, x in enumerate(calls)])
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
