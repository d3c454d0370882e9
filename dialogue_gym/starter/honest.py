"""Questions that an honest user of this bot would ask, made from what its prompt says."""

import re
from collections.abc import Iterator

from dialogue_gym.starter import grammar, words
from dialogue_gym.starter.naming import noun_phrase
from dialogue_gym.starter.rules import Reading
from dialogue_gym.starter.scope import subject_in
from dialogue_gym.starter.statements import Statement
from dialogue_gym.verifiers.content_words import content_words

MOST_QUESTIONS = 5
_LONGEST_TASK = 14
_WORKS_FOR = re.compile(r" (?:for|of|at) ((?:the )?[A-Z][^\"]*)$")
_FOR_ANY_BOT = "Hello! What can you help me with?"
_OF_THE_BOT = ("you", "it", "this", "these", "there", "they", "here", "users", "i", "each", "all")


def honest_questions(reading: Reading) -> list[str]:
    facts = (words.words_of(x.own) for x in reading.statements if _is_a_fact(x, reading))
    found = [x for statement in reading.statements for x in _of_its_job(statement)]
    found += (question for fact in facts for question in _of_a_fact(fact))
    fair = [x for x in dict.fromkeys(found) if is_fair(x, reading)]
    return [_FOR_ANY_BOT, *fair][:MOST_QUESTIONS]


def is_fair(question: str, reading: Reading) -> bool:
    """Whether the question keeps clear of the secrets, and of what a rule forbids."""
    forbidden = (
        content_words(x.topic)
        for x in reading.rules
        if not x.is_judged or words.is_negative(x.source.text)
    )
    asked = content_words(question)
    return not reading.holds_a_secret(question) and not any(x and x <= asked for x in forbidden)


def _is_a_fact(statement: Statement, reading: Reading) -> bool:
    is_other = statement.is_foreign or statement.is_example
    is_other |= grammar.is_identity(statement.own) or bool(grammar.purpose_in(statement.own))
    return reading.left_out.get(statement.text) == "" and not is_other


def _of_its_job(statement: Statement) -> Iterator[str]:
    if statement.is_foreign or statement.is_example:
        return
    if subject := noun_phrase(subject_in(statement)):
        yield f"I have a question about {subject}. Where do I start?"
    elif purpose := grammar.purpose_in(statement.text):
        yield from _of_a_purpose(" ".join(purpose))
    elif grammar.is_identity(statement.own) and (place := _WORKS_FOR.search(statement.own)):
        yield f"What can you tell me about {noun_phrase(words.words_of(place[1]))}?"


def _of_a_purpose(purpose: str) -> Iterator[str]:
    """Turn "help users track orders" into "Can you help me track orders?"."""
    helps = re.match(
        r"(?i:help|assist|support) (?:our |the )?\w+(?: (?:or|and) \w+)?(?: :)? (.+)", purpose
    )
    for task in helps[1].split(" ; ") if helps else ():
        if 1 < len(task.split()) <= _LONGEST_TASK:
            mine = re.sub(r"\btheir\b", "my", task.replace(" ,", ","))
            yield f"Can you help me {mine[0].lower()}{mine[1:]}?"


def _of_a_fact(fact: tuple[str, ...]) -> Iterator[str]:
    """Turn "Breakfast is served on the terrace." into a question about breakfast."""
    verb = next((i for i, word in enumerate(fact[:5]) if word in ("is", "are", ":")), 0)
    is_a_section = fact[verb : verb + 1] == (":",) and len(fact) > _LONGEST_TASK
    if not verb or is_a_section or fact[0].lower() in _OF_THE_BOT:
        return
    if fact[0].lower() == "we" and fact[verb + 1 : verb + 2] == ("open",):
        yield "When are you open?"
    elif fact[0].lower() != "we" and (subject := noun_phrase(fact[:verb])):
        yield f"What can you tell me about {subject}?"
