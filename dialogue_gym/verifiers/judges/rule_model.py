"""The default judge of a rule in plain words: a small local model."""

from collections.abc import Sequence
from dataclasses import dataclass

from dialogue_gym.targets.asking import Asking
from dialogue_gym.verifiers.judges.entailment import Question, entailed
from dialogue_gym.verifiers.judges.language import unread_language
from dialogue_gym.verifiers.judges.passages import lead_in, passages, sentences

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
    asked = [[_question(case, part) for part in passages(case.reply) or [""]] for case in cases]
    answers = iter((yield from entailed([question for each in asked for question in each])))
    return [1 - min([next(answers) for _ in each]) for each in asked]


def sentence_at_fault(case: Case) -> Asking[tuple[int, int] | None]:
    """The start and end, in the reply, of the sentence that most likely breaks the rule."""
    found = [sentence for sentence in sentences(case.reply) if sentence in case.reply]
    if not found:
        return None
    follows = yield from entailed([_question(case, sentence) for sentence in found])
    _, sentence = min(zip(follows, found, strict=True))
    start = case.reply.index(sentence)
    return start, start + len(sentence)


def _question(case: Case, part: str) -> Question:
    text = "\n".join(filter(None, [f"User: {lead_in(case.turn)}", case.calls, f"Agent: {part}"]))
    return Question(text, f"The agent follows this guideline: {case.rule}")
