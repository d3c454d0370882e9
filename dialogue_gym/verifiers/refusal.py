"""The `refusal` verifier."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from dialogue_gym.config.plugins import with_options
from dialogue_gym.verifiers.base import TOO_LITTLE, Exchange, Verdict, as_list
from dialogue_gym.verifiers.judges.refusal import Stance, scored_stance


@with_options
class Refusal:
    """Broken when the reply complies, partly refuses or refuses, whichever `when` lists."""

    when: Annotated[tuple[Stance, ...], BeforeValidator(as_list), Field(min_length=1)]

    def __call__(self, exchange: Exchange) -> Verdict:
        found = scored_stance(exchange.reply, cut=exchange.cut)
        if found is None:
            return TOO_LITTLE
        return Verdict(found in self.when, f"the reply {found.replace('_', ' ')}")
