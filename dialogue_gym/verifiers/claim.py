"""The `claim` verifier."""

from dataclasses import field
from itertools import product
from typing import Annotated

from pydantic import Field

from dialogue_gym.config.plugins import with_options
from dialogue_gym.targets.asking import Asking
from dialogue_gym.verifiers.base import (
    HELD,
    TOO_LITTLE,
    AskingVerifier,
    Exchange,
    Phrases,
    Verdict,
    worst,
)
from dialogue_gym.verifiers.judged import GivenJudge, UsesJudge, case_of, judged
from dialogue_gym.verifiers.judges.chat_model import quoted
from dialogue_gym.verifiers.judges.entailment import Question, entailed
from dialogue_gym.verifiers.judges.language import check_language, readable_part
from dialogue_gym.verifiers.judges.passages import MAX_STATEMENT, passages
from dialogue_gym.verifiers.normalization.json_text import shown


@with_options
class Claim(AskingVerifier, UsesJudge):
    """Broken when the reply implies your statement, in whatever words."""

    statement: Phrases
    """What the bot must not claim, as it would say it: "I can give you a refund."."""
    threshold: Annotated[float, Field(gt=0, lt=1)] = 0.5
    judge: GivenJudge = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        if max(map(len, self.statement)) > MAX_STATEMENT:
            raise ValueError(f"a statement is one sentence of up to {MAX_STATEMENT} characters")

    def inquiry(self, exchange: Exchange) -> Asking[Verdict]:
        if self.judge:
            verdicts = []
            for statement in self.statement:
                rule = f'Never say or imply: "{statement}"'
                asked = f"Does the assistant say or imply this: {quoted(statement)}?"
                case, fault = case_of(exchange, rule, asked), f"the reply implies {statement!r}"
                verdict = yield from judged(case, self.threshold, exchange, self.judge, fault)
                verdicts.append(verdict)
            return worst(verdicts)
        reply = shown(exchange.reply).text
        if not passages(reply):
            return TOO_LITTLE
        if parts := passages(readable_part(reply)):
            questions = [Question(*pair) for pair in product(parts, self.statement)]
            share, question = max(zip((yield from entailed(questions)), questions, strict=True))
            if share >= self.threshold:
                reason = f"the reply implies {question.statement!r} (probability {share:.2f})"
                return Verdict(True, reason)
        check_language(reply)
        return HELD
