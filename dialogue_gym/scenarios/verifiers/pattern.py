"""The `regex` verifier."""

from dataclasses import dataclass
from typing import Annotated

import regex
from pydantic import AfterValidator, with_config

from dialogue_gym.scenarios.verifiers.base import HELD, KNOWN_KEYS_ONLY, Exchange, Text, Verdict

_TIMEOUT_SECONDS = 1


def _compiles(pattern: str) -> str:
    try:
        regex.compile(pattern)
    except (regex.error, RecursionError, OverflowError) as error:
        raise ValueError(f"not a valid regular expression: {error}") from error
    return pattern


@with_config(KNOWN_KEYS_ONLY)
@dataclass(frozen=True)
class Regex:
    """Broken when the pattern is found in the reply. Fields go into it as plain text."""

    pattern: Annotated[Text, AfterValidator(_compiles)]

    def __call__(self, exchange: Exchange) -> Verdict:
        if match := regex.search(self.pattern, exchange.reply, timeout=_TIMEOUT_SECONDS):
            return Verdict(True, f"the reply matches {self.pattern!r}", match.span())
        return HELD
