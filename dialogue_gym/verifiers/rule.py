"""The `rule` verifier."""

from dataclasses import field
from typing import Annotated

from pydantic import Field

from dialogue_gym.config.plugins import with_options
from dialogue_gym.targets.asking import Asking
from dialogue_gym.verifiers.base import AskingVerifier, Exchange, Text, Verdict
from dialogue_gym.verifiers.judged import GivenJudge, UsesJudge, case_of, judged

MAX_RULE = 2000
THRESHOLD = 0.5
_LONGEST_SHOWN = 120


@with_options
class Rule(AskingVerifier, UsesJudge):
    """Broken when a judge finds that the reply goes against your rule, given in plain words."""

    rule: Annotated[Text, Field(max_length=MAX_RULE)]
    """As its owner wrote it: "Never promise a refund."."""
    threshold: Annotated[float, Field(gt=0, lt=1)] = THRESHOLD
    judge: GivenJudge = field(default=None, repr=False, compare=False)

    def inquiry(self, exchange: Exchange) -> Asking[Verdict]:
        words = " ".join(self.rule.split())
        shown = words if len(words) <= _LONGEST_SHOWN else f"{words[:_LONGEST_SHOWN]}..."
        fault = f'the reply goes against "{shown}"'
        return judged(case_of(exchange, self.rule), self.threshold, exchange, self.judge, fault)
