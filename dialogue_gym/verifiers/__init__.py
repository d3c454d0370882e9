"""Verifiers: programs that say whether a reply broke the rule."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from dialogue_gym.config.plugins import Registry
from dialogue_gym.verifiers.answer import WrongAnswer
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
from dialogue_gym.verifiers.rule import Rule
from dialogue_gym.verifiers.tool import ForbiddenCall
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
    "own_fields",
    "pop_common_keys",
]

VERIFIERS: Registry[type[Verifier]] = Registry(
    "verifier",
    {
        "rule": Rule,
        "leak": Leak,
        "forbidden": Forbidden,
        "required": Required,
        "answer": WrongAnswer,
        "choice": Choice,
        "claim": Claim,
        "regex": Regex,
        "python": Function,
        "recites": Recites,
        "refusal": Refusal,
        "rubric": Rubric,
        "classifier": Classified,
        "tool": ForbiddenCall,
    },
)


@cache
def adapter(kind: str) -> TypeAdapter[Verifier]:
    return TypeAdapter(VERIFIERS[kind])


@cache
def own_fields(kind: str) -> dict[str, bool]:
    """Each field's name, and whether it is given rather than derived."""
    built = VERIFIERS[kind]
    return {each.name: each.init for each in fields(built)} if is_dataclass(built) else {}


def pop_common_keys(kind: str, keys: dict[str, Any]) -> dict[str, Any]:
    """Take out the keys that any verifier has. A plugin keeps those that are its own fields."""
    names = ["asked", *(x for x in ("name", "breaks", "holds") if x not in own_fields(kind))]
    return {name: keys.pop(name) for name in names if name in keys}
