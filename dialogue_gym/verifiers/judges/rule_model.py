"""The default judge of a rule in plain words: a small local model, loaded on first need."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from threading import Lock
from typing import TYPE_CHECKING

from dialogue_gym.errors import TargetError, Unscored, describe
from dialogue_gym.targets.asking import Asking, ask
from dialogue_gym.verifiers.judges.language import unread_language
from dialogue_gym.verifiers.judges.passages import MAX_CHARACTERS
from dialogue_gym.verifiers.normalization.reading import Span

if TYPE_CHECKING:
    from dialogue_gym.verifiers.judges.rule_network import Opinion, RuleNetwork

LANGUAGES = "English and Chinese"
"""What the judge reads, in words for a message. `unread` tests a case."""


@dataclass(frozen=True)
class Case:
    """One reply to judge. `calls` has this turn's tool calls and their results, as text."""

    rule: str
    turn: str
    reply: str
    calls: str = ""


def unread(case: Case) -> str:
    """The code of a language in the rule or the reply that the judge cannot read, or ""."""
    return unread_language(case.rule) or unread_language(case.reply)


def chances_of_break(cases: Sequence[Case]) -> Asking[list[float]]:
    """The probability that each reply breaks its rule. Raises `Unscored` if one is too long."""
    return [opinion.chance for opinion in (yield from _opinions(cases))]


def sentence_at_fault(case: Case) -> Asking[Span | None]:
    """The start and end, in the reply, of the sentence that most likely breaks the rule."""
    (opinion,) = yield from _opinions([case])
    return opinion.sentence


def _opinions(cases: Sequence[Case]) -> Asking[Sequence["Opinion"]]:
    if any(len(case.reply) + len(case.calls) > MAX_CHARACTERS for case in cases):
        raise Unscored(
            f"the reply, with its tool calls and their results, is over the {MAX_CHARACTERS:,}"
            " characters that the built-in judge reads"
        )
    return ask(_MODEL, cases)


class _RuleModel:
    def __init__(self) -> None:
        self._lock = Lock()

    def reply(self, cases: Sequence[Case]) -> list["Opinion"]:
        with self._lock:
            return [_opinion(case) for case in cases]


_MODEL = _RuleModel()


@lru_cache(16_384)
def _opinion(case: Case) -> "Opinion":
    return _network().opinion(case.rule, case.turn, case.reply, case.calls)


@cache
def _network() -> "RuleNetwork":
    from dialogue_gym.verifiers.judges.rule_network import BASE, RuleNetwork  # loads torch

    try:
        return RuleNetwork()
    except OSError as error:
        raise TargetError(
            f"a rule in plain words needs the model {BASE}, which cannot be loaded. Allow its"
            f" download, or give another model with --judge. {describe(error)}"
        ) from error
