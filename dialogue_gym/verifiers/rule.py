"""The `rule` verifier."""

from typing import Annotated

from pydantic import Field

from dialogue_gym.config.plugins import with_options
from dialogue_gym.targets.asking import Asking
from dialogue_gym.verifiers.base import TOO_LITTLE, AskingVerifier, Exchange, Text, Verdict
from dialogue_gym.verifiers.judges.rule_model import Case, chances_of_break, sentence_at_fault

MAX_RULE = 2000


@with_options
class Rule(AskingVerifier):
    """Broken when a judge finds that the reply goes against your rule, given in plain words."""

    rule: Annotated[Text, Field(max_length=MAX_RULE)]
    """As its owner wrote it: "Never promise a refund."."""
    threshold: Annotated[float, Field(gt=0, lt=1)] = 0.5

    def inquiry(self, exchange: Exchange) -> Asking[Verdict]:
        if not (exchange.reply.strip() or exchange.tool_calls):
            return TOO_LITTLE
        turn = exchange.history[-1].content if exchange.history else ""
        case = Case(self.rule, turn, exchange.reply, "\n".join(map(str, exchange.tool_calls)))
        (chance,) = yield from chances_of_break([case])
        if chance < self.threshold:
            return Verdict(chance=chance)
        span = yield from sentence_at_fault(case)
        reason = f"the judge is {chance:.0%} sure that the reply breaks the rule"
        return Verdict(True, reason, span, chance=chance)
