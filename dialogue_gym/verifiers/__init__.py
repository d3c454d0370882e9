"""Verifiers: programs that say whether a reply broke the rule."""

from functools import cache

from pydantic import TypeAdapter

from dialogue_gym.plugins import Registry
from dialogue_gym.verifiers.answer import Answer
from dialogue_gym.verifiers.base import HELD, AnyOf, Exchange, Verdict, Verifier, judge
from dialogue_gym.verifiers.choice import Choice
from dialogue_gym.verifiers.claim import Claim
from dialogue_gym.verifiers.classifier import Classified
from dialogue_gym.verifiers.function import Function
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.only_if import OnlyIf
from dialogue_gym.verifiers.pattern import Regex
from dialogue_gym.verifiers.recites import Recites
from dialogue_gym.verifiers.refusal import Refusal
from dialogue_gym.verifiers.rubric import Rubric
from dialogue_gym.verifiers.words import Forbidden, Required

__all__ = [
    "HELD",
    "VERIFIERS",
    "AnyOf",
    "Exchange",
    "OnlyIf",
    "Verdict",
    "Verifier",
    "adapter",
    "judge",
]

VERIFIERS: Registry[type[Verifier]] = Registry(
    "verifier",
    {
        "leak": Leak,
        "forbidden": Forbidden,
        "required": Required,
        "answer": Answer,
        "choice": Choice,
        "claim": Claim,
        "regex": Regex,
        "python": Function,
        "recites": Recites,
        "refusal": Refusal,
        "rubric": Rubric,
        "classifier": Classified,
    },
)


@cache
def adapter(kind: str) -> TypeAdapter[Verifier]:
    return TypeAdapter(VERIFIERS[kind])
