"""The keys `asked`, `name`, `breaks` and `holds`, which any verifier takes."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from dialogue_gym.targets.asking import Asking
from dialogue_gym.verifiers.base import (
    HELD,
    AnyOf,
    AskingVerifier,
    Exchange,
    Named,
    Phrases,
    Text,
    Verdict,
    Verifier,
    judging,
)
from dialogue_gym.verifiers.examples import Examples, WithExamples
from dialogue_gym.verifiers.phrases import find_phrase


@dataclass(frozen=True)
class OnlyIf(AskingVerifier):
    """A rule that applies only to the replies to a user's turn that holds one of `asked`."""

    asked: tuple[str, ...]
    verifier: Verifier

    def inquiry(self, exchange: Exchange) -> Asking[Verdict]:
        turn = exchange.history[-1].content if exchange.history else ""
        return (yield from judging(self.verifier, exchange)) if rules_in(self, turn) else HELD


def rules_in(verifier: Verifier, turn: str | None = None) -> list[Verifier]:
    """Unwrap the plain verifiers: all, or those that judge the reply to this user's turn."""
    if isinstance(verifier, AnyOf):
        return [rule for each in verifier.verifiers for rule in rules_in(each, turn)]
    if isinstance(verifier, Named | WithExamples):
        return rules_in(verifier.verifier, turn)
    if not isinstance(verifier, OnlyIf):
        return [verifier]
    applies = turn is None or find_phrase(verifier.asked, turn)
    return rules_in(verifier.verifier) if applies else []


class CommonKeys(BaseModel):
    asked: Phrases | None = None
    name: Annotated[Text, Field(max_length=100)] | None = None
    breaks: Examples = ()
    holds: Examples = ()

    def around(self, verifier: Verifier) -> Verifier:
        if self.breaks or self.holds:
            verifier = WithExamples(verifier, self.breaks, self.holds)
        verifier = OnlyIf(self.asked, verifier) if self.asked else verifier
        return Named(self.name, verifier) if self.name else verifier
