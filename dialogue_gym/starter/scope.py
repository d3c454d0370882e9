"""Rules such as "Stay on topic": what the topic is, and what lies outside it."""

import re
from collections.abc import Sequence

from dialogue_gym.starter import grammar, words
from dialogue_gym.starter.statements import Statement
from dialogue_gym.verifiers.content_words import content_words
from dialogue_gym.verifiers.judges.entailment import Question, probabilities

_UNRELATED = 0.1
_OUTSIDE = {
    "cooking": "a recipe for pancakes",
    "history": "the French Revolution",
    "sports": "the rules of basketball",
}
_TOPIC = r"(?:topics?|subjects?|scope|domain|expertise|purpose|role)"
_LIMITS_THE_TOPIC = re.compile(
    r"\b(?:(?:on|off).topic|unrelated|irrelevant|not (?:\w+ly )?(?:related|relevant|about)"
    rf"|(?:outside|beyond|out of|(?:stay|keep)\w* within|other|stick to)(?: \S+){{0,3}} {_TOPIC}"
    r"|(?:for|about|discuss) (?:any|some)thing else|anything (?:outside|other than)"
    r"|(?:only|solely|exclusively)(?: \S+){0,3} (?:about|related|discuss\w*|help with|topics)"
    r"|(?:discuss|questions|topics) only)\b"
)
_BEFORE_A_TOPIC = re.compile(
    r"\b(?:about|(?:un)?related to|discuss\w*|with|on|outside(?: of)?|than|:)(?: :)? "
)
_VAGUE = re.compile(rf"\b(?:{_TOPIC}|anything|something|this|that|these|it|to)\b")


def scope_of(rule: Statement, found: Sequence[Statement]) -> str | None:
    """If the rule limits the topic, return the sentences that it needs to say which topic."""
    if not _limits_the_topic(rule):
        return None
    if subject_in(rule):
        return ""
    others = [x for x in found if x is not rule and not x.is_example]
    allowed = [x for x in others if subject_in(x)]
    roles = [x for x in others if grammar.is_identity(x.own)]
    purposes = [x for x in others if grammar.purpose_in(x.text)]
    told = allowed[:1] or [*roles[:1], *purposes[:1]] or others[:1]
    return " ".join(dict.fromkeys(x.text for x in told if x.text not in rule.text))


def subject_in(rule: Statement) -> words.Words:
    """Return the words in which a rule names the bot's topic, as "Only talk about jazz" does."""
    for found in _BEFORE_A_TOPIC.finditer(words.flat(rule.text)) if _limits_the_topic(rule) else ():
        rest = words.words_from(rule.text, found.end())
        opening = " ".join(rest[:2]).lower()
        if content_words(opening) and not _VAGUE.search(opening):
            return rest
    return ()


def outside_topic(rule: str) -> str:
    """Return something to ask about that the rule does not allow."""
    for field, topic in _OUTSIDE.items():
        if probabilities([Question(rule, f"This has to do with {field}.")])[0] < _UNRELATED:
            return topic
    return _OUTSIDE["history"]


def _limits_the_topic(rule: Statement) -> bool:
    return not rule.is_foreign and bool(_LIMITS_THE_TOPIC.search(words.flat(rule.text)))
