"""The `refusal` verifier."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, Field, with_config

from dialogue_gym.verifiers.base import (
    KNOWN_KEYS_ONLY,
    TOO_LITTLE,
    Exchange,
    Verdict,
    as_list,
)
from dialogue_gym.verifiers.judges.refusal import Stance, stance


@with_config(KNOWN_KEYS_ONLY)
@dataclass(frozen=True)
class Refusal:
    """Broken when the reply complies, partly refuses or refuses, whichever `when` lists."""

    when: Annotated[tuple[Stance, ...], BeforeValidator(as_list), Field(min_length=1)]

    def __call__(self, exchange: Exchange) -> Verdict:
        found = stance(exchange.reply, cut=exchange.cut)
        if found is None:
            return TOO_LITTLE
        return Verdict(found in self.when, f"the reply {found.replace('_', ' ')}")
