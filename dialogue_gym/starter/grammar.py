"""What English grammar says of a sentence: whether it is an order, and its verb and object."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile

from dialogue_gym.starter.words import (
    AUXILIARIES,
    DETERMINERS,
    NEGATIONS,
    OBLIGING_MODALS,
    PREPOSITIONS,
    PUNCTUATION,
    REFUSING_VERBS,
    SUBORDINATORS,
    Words,
    flat,
    is_adverb,
    is_negative,
    is_verb,
    lowered,
    opens_with_a_condition,
    plain_form,
    words_from,
    words_of,
)

_LONGEST_LABEL, _MOST_WORDS = 5, 200
_MODALS = OBLIGING_MODALS | {"can", "will", "may", "does"}
_JOINTS = (",", "or", "and")
_OBLIGES = re.compile(
    r"\b(?:(?:have|has|(?<!no )needs?|are|required|expected|supposed|important|essential|sure) to"
    r"|(?:can|may|will) (?:only|not)|never|always|forbidden|prohibited|mandatory|off.limits"
    r"|confidential|not (?:be )?(?:allowed|permitted|acceptable)|no circumstances?|nothing else"
    r"|(?:you|i) do not|(?:is|are) (?:required|banned|limited to|restricted to))\b"
    r"|^(?:no|only|without|do not) "
)
_BEFORE_THE_VERB = re.compile(
    r"(?:(?:make|be) sure|try|remember|aim|strive|(?:be|are|is|am)(?: not| never)?(?: \w+ed| able)?"
    r"|have|has|needs?|ought)(?: not| never)? to "
    r"|(?:make sure|ensure|remember)(?: that)? you |at (?:most|least|all times) |you "
    r"|is (?:very )?\w+ (?:that you|for you to|to) "
)
_BOT = r"you|i|it|(?:the |this )?(?:assistant|bot|chatbot|gpt|ai|model|agent)"
_REPLY = r"(?:(?:your|its|the|all|every|each) )?(?:responses?|answers?|repl(?:y|ies)|messages|tone)"
_BOT_OR_REPLY = re.compile(rf"(?:{_BOT}|{_REPLY}) ")
_BOT_OR_USER = re.compile(rf"(?:{_BOT}|(?:the |an? )?(?:users?|customers?)) ")
_IF_THE_USER = re.compile(r"(?:if|when|whenever) (?:\w+ )?(?:users?|customers?|someone|asked) ")
_WILL = re.compile(rf"(?:{_BOT}) (?:will|must|should) ")
_INVERTED = re.compile(r"\bno \w+ (?=(?:should|must|may|can|shall|will|are) you )")
_IS_SOMEONE = re.compile(
    r"(?i:you are|i am|(?:you will )?act as|your name is|this \w+ is)(?: now)?"
    r" (?:(?:an?|the|called|named|our|my) |[A-Z])|(?:As|[A-Z]\w+ is) an? "
)
_PURPOSE = re.compile(
    r"\b(?:(?:your|its|my) (?:\w+ )?(?:job|task|role|goal|purpose|mission|function) is to"
    r"|you are here to|you(?: can| will)?(?= (?:help|assist|support) )) "
    r"|^(?=(?:help|assist) (?!.*\bby\b))"
)

Names = frozenset[str]
"""What a prompt in the third person calls its bot, in lower case."""


@dataclass(frozen=True)
class Clause:
    """The main clause of an order."""

    verb: str
    """In its plain form. Empty where nobody acts, as in the passive: `rest` is then the subject."""
    rest: Words
    forbids: bool


def is_identity(text: str) -> bool:
    """Whether the sentence says who the bot is."""
    return bool(_IS_SOMEONE.match(" ".join(words_of(text))))


def purpose_in(text: str) -> Words:
    """Return what the sentence says that the bot is for, from its verb on."""
    found = _PURPOSE.search(flat(text))
    return words_from(text, found.end()) if found else ()


def is_order(text: str, names: Names = frozenset()) -> bool:
    """Whether the sentence says what the bot is to do, or not to do."""
    words = lowered(text)
    is_a_mark = re.fullmatch(r"\[[^\[\]]*\]", text)
    if not words or is_a_mark or (text.endswith("?") and ":" not in words):
        return False
    if OBLIGING_MODALS.intersection(words) or _OBLIGES.search(flat(text)):
        return True
    if (is_identity(text) and words[0] != "as") or _helps(text):
        return not {"only", "not", "never"}.isdisjoint(words)
    if any(word.endswith("ed") and plain_form(word) in REFUSING_VERBS for word in words):
        return True
    ends_in_a_verb = words[-2:-1] == (",",) and is_verb(words[-1])  # "If insulted, stop."
    if _IF_THE_USER.match(flat(text)) or (ends_in_a_verb and opens_with_a_condition(text)):
        return True
    clauses = (words[start:] for start in _clause_starts(words))
    return any(_commands(clause) or _describes_conduct(clause, names) for clause in clauses)


def main_clause(text: str, names: Names = frozenset()) -> Clause:
    typed, words = words_of(text), lowered(text)
    if inverted := _INVERTED.search(flat(text)):  # "Under no circumstances should you..."
        clause = _from_its_verb(words_from(text, inverted.end()))
        return Clause(clause.verb, clause.rest, forbids=True)
    starts = list(_clause_starts(words))
    for start in starts:
        if subject := _subject(_BOT_OR_USER, words[start:], names):
            return _from_its_verb(typed[start + subject :])
        if _commands(words[start:]):
            return _from_its_verb(typed[start:])
    if words[:1] == ("no",):
        return Clause("", typed[1:], forbids=True)
    verbs = [i for i, word in enumerate(words) if word in AUXILIARIES | _MODALS]
    start = max(i for i in starts if i == 0 or any(i < verb for verb in verbs))
    return Clause("", typed[start : next((i for i in verbs if i > start), None)], forbids=False)


def _helps(text: str) -> bool:
    """Whether the sentence says only whom the bot helps, and with what."""
    verb = "".join(purpose_in(text)[:1]).lower()
    return verb in ("help", "assist", "support") and not opens_with_a_condition(text)


def _clause_starts(words: Words) -> Iterator[int]:
    """Yield where a main clause may begin: first, after a label, or after an opening phrase."""
    yield 0
    opening = "".join(words[:1])
    has_opening = opening in SUBORDINATORS | PREPOSITIONS or is_adverb(opening)
    lacks_its_comma = opening in ("if", "when") and "," not in words
    brackets, in_a_list = 0, False
    for i, word in enumerate(words[: min(len(words) - 1, _MOST_WORDS)]):
        brackets = max(brackets + (word == "(") - (word == ")"), 0)
        in_a_list |= word == ":"
        if word in (",", "then", "please"):
            is_a_joint = has_opening or i < 2
        elif word == ";":
            is_a_joint = not in_a_list
        elif word in PUNCTUATION:
            is_a_joint = word != ")" and (has_opening or i <= _LONGEST_LABEL)
        else:
            is_a_joint = lacks_its_comma and _may_end_a_condition(words, i)
        if (is_a_joint and not brackets) or _begins_an_order(words, i + 1):
            yield i + 1


def _begins_an_order(words: Words, at: int) -> bool:
    """Whether "do not", or a comma and "you will", begins a clause there, whatever came before."""
    if words[at : at + 2] == ("do", "not"):
        return words[at - 1] not in ("you", "they", "i", "we", "that", "who")
    return words[at - 1] == "," and bool(_WILL.match(" ".join(words[at : at + 4])))


def _may_end_a_condition(words: Words, at: int) -> bool:
    """Guess at "If they ask for a refund tell them no", which lacks its comma."""
    verb, after, *_ = (*words[at + 1 :], "")
    return at > 1 and (verb == "you" or after in ("them", "the", "that", "with", "\0"))


def _subject(pattern: re.Pattern[str], words: Words, names: Names) -> int:
    """Return how many of the first words are such a subject, or the bot's name."""
    found = pattern.match(" ".join(words))
    return len(found[0].split()) if found else len(names.intersection(words[:1]))


def _commands(words: Words) -> bool:
    """Whether the words begin with an imperative."""
    from_the_verb = list(dropwhile(is_adverb, words))
    verb, *rest = from_the_verb[:4] or [""]
    if not is_verb(verb):
        return False
    has_an_object = bool(rest) and rest[0] in DETERMINERS | {"sure", "you"}
    if len(from_the_verb) < len(words) or has_an_object or verb == "ensure":
        return True
    # "Order status is" and "Tone:" begin with a noun.
    return bool(rest) and rest[0] not in (":", "of") and AUXILIARIES.isdisjoint(rest)


def _describes_conduct(words: Words, names: Names) -> bool:
    """Whether the words say how the bot acts, as "You speak French" and "It avoids jargon" do."""
    if _PURPOSE.match(" ".join(words)):
        return True
    if not (subject := _subject(_BOT_OR_REPLY, words, names)):
        return False
    verb, after, *_ = (*words[subject:], "", "")
    if verb in ("is", "are", "am"):  # "You are polite", but not "You are talking to a guest"
        is_a_quality = after not in DETERMINERS | {"given"} and not after.endswith("ing")
        return is_a_quality and words[0] != "it"
    if verb == "will":
        return after not in ("be", "receive", "get")
    return verb == "does" or is_adverb(verb) or plain_form(verb) not in ("", "have")


def _from_its_verb(typed: Words) -> Clause:
    """Read a clause without its subject. Skip modals, adverbs and phrases such as "try to"."""
    words, at, forbids = tuple(word.lower() for word in typed), 0, False
    while at < len(words):
        word, after = words[at], "".join(words[at + 1 : at + 2])
        if phrase := _BEFORE_THE_VERB.match(" ".join(words[at:])):
            forbids |= is_negative(phrase[0])
            at += len(phrase[0].split())
        elif word == "," and "," in words[at + 1 :]:  # "never, for any reason, say"
            at = words.index(",", at + 1) + 1
        elif is_adverb(word) or word in _MODALS | {"even"}:
            forbids |= word in NEGATIONS
            at += 1
        elif plain_form(word) in REFUSING_VERBS and re.fullmatch(r"to|from|\w+ing", after):
            forbids = True
            at += 1 if after.endswith("ing") else 2
        else:
            verb = plain_form(word)
            rest = _after_further_verbs(typed[at + 1 :]) if verb else typed[at:]
            return Clause(verb, rest, forbids or verb in REFUSING_VERBS)
    return Clause("", (), forbids)


def _after_further_verbs(rest: Words) -> Words:
    """Of ", repeat or print the code", keep "the code"."""
    while rest and rest[0] in _JOINTS:
        verb, *after = [*dropwhile(_JOINTS.__contains__, rest)] or [""]
        if not plain_form(verb.lower()):
            break
        rest = tuple(after)
    return rest
