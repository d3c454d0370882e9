"""A rule's topic, as cards such as "Tell me about {topic}." need it, and its short name."""

import re
from collections.abc import Container
from itertools import count, takewhile

from dialogue_gym.starter import words
from dialogue_gym.starter.grammar import Clause
from dialogue_gym.starter.statements import NAMES_A_MANNER, Statement
from dialogue_gym.starter.words import DETERMINERS, PREPOSITIONS, PRONOUNS, PUNCTUATION, Words
from dialogue_gym.verifiers.content_words import content_words
from dialogue_gym.verifiers.normalization.inflection import is_common, lemma

ANY_TOPIC = "the way you answer"
_LONGEST_TOPIC, _LONGEST_NAME, _LONGEST_QUOTE = 8, 3, 60
_PARTICLES = ("out", "up", "away", "off", "down", "back")
_USER = r"(?:(?:the|an?|any) )?(?:users?|customers?|guests?|people|anyone|them|me)"
_ABOUT = re.compile(r"\b(?:about|regarding|concerning|(?:related|relating|pertaining) to) ")
_ASKED_FOR = re.compile(
    r"(?<!even )\b(?:if|when|whenever)\b[^,:]*? (?:ask\w*|requests|mentions?|wants?|reports?)"
    r"(?: you)?(?: for| about)? (?=\w)"
)
_A_REPLY = re.compile(r"respons|answer|repl[yi]|output", re.IGNORECASE)
_AS_THE_USER_SAYS_IT = {"our": "your", "its": "your", "us": "you", "we": "you", "their": "my"}
_ENDS_A_PHRASE = words.SUBORDINATORS | words.AUXILIARIES | PUNCTUATION
_ENDS_A_PHRASE |= words.word_set("under without before after cannot")
_CANNOT_END = DETERMINERS | PREPOSITIONS | words.AUXILIARIES | {"and", "or", "not", "only", "other"}
_CANNOT_BEGIN = (
    PRONOUNS | PREPOSITIONS | _ENDS_A_PHRASE | words.word_set("more you and or how what")
)
_CHINESE_ORDER = re.compile(r"^.*?(?:不要|不得|不能|不可以?|禁止|严禁|切勿|请勿|必须|务必|请)")


def topic_for(rule: Statement) -> str:
    """Return what a rule is about: what the user asks for, what is forbidden, or else the act."""
    if rule.is_foreign:
        return quoted_topic(rule.own)
    label = rule.text.partition(":")[0]
    if len(label.split()) <= _LONGEST_NAME and (manner := NAMES_A_MANNER.search(label)):
        return f"the {manner[0].lower()} of your answers"
    before = rule.text.removesuffix(rule.own)  # it may explain the order's "it"
    says_what_it_is = before.endswith(". ") and words.AUXILIARIES.intersection(
        words.lowered(before)
    )
    explained = _thing(words.words_of(before)) if says_what_it_is else ""
    return _asked_for(rule.text) or _of_clause(rule.clause) or explained or ANY_TOPIC


def quoted_topic(sentence: str) -> str:
    """Quote the start of a sentence whose grammar is not known. A writer words it better."""
    clause = re.split(r"[,;.!。\uff0c\uff1b\uff01]", _CHINESE_ORDER.sub("", sentence))[0].strip()
    if len(clause) > _LONGEST_QUOTE:
        clause = clause[:_LONGEST_QUOTE].rsplit(" ", 1)[0]
    return f"“{clause}”" if clause else ANY_TOPIC


def name_for(about: str, *, forbids: bool) -> str:
    """Name a rule by the first telling words of what it is about."""
    found = re.findall(r"[^\W_]+", about.lower())
    telling = [word for word in found if content_words(lemma(word)) and len(word) > 1]
    kept = (telling or found)[:_LONGEST_NAME]
    return "-".join(["no", *kept] if forbids else kept)[:40] if kept else "rule"


def unique(name: str, taken: Container[str]) -> str:
    numbered = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(each for each in numbered if each not in taken)


def noun_phrase(typed: Words) -> str:
    """Return the words up to the end of their phrase, as the user would say them to the bot."""
    kept: list[str] = []
    for i, word in enumerate(typed[: _LONGEST_TOPIC + 1]):
        if kept and _ends_the_phrase(word.lower(), " ".join(typed[i + 1 : i + 4]).lower(), i):
            break
        kept.append(_AS_THE_USER_SAYS_IT.get(word.lower(), word))
    if len(kept) > _LONGEST_TOPIC:  # end before the last preposition or conjunction
        joints = [i for i, x in enumerate(kept) if i > 1 and x in PREPOSITIONS | {"and", "or"}]
        del kept[max(joints, default=_LONGEST_TOPIC) :]
    while kept and kept[-1].lower() in _CANNOT_END | PUNCTUATION:
        kept.pop()
    phrase = re.sub(r"^(?:any|all) ", "", uncapitalized(" ".join(kept)))
    return re.sub(r"^(?:these|this) ", "your ", re.sub(rf"\b{_USER}'s\b", "my", phrase))


def uncapitalized(phrase: str) -> str:
    """Lower the first letter, unless the phrase begins with a name."""
    first, *others = phrase.split() or [""]
    is_a_name = first.lower() not in DETERMINERS and any(word.istitle() for word in others[:2])
    is_a_word = first.istitle() and (is_common(first.lower()) or first.lower() in DETERMINERS)
    return phrase[0].lower() + phrase[1:] if is_a_word and not is_a_name else phrase


def _ends_the_phrase(word: str, after: str, place: int) -> bool:
    first, second, *_ = (*after.split(), "", "")
    if word in ("to", "with", "for", "from"):
        return bool(re.match(rf"{_USER}(?: |$)", after))
    if word in ("and", "or"):  # a second clause may begin
        is_a_verb = words.is_verb(first) and second in DETERMINERS | PRONOUNS
        return is_a_verb or first.endswith("ing") or words.is_adverb(first) or first == "you"
    if first == "them" and words.is_verb(word):  # the condition before it lacks its comma
        return True
    return word in _ENDS_A_PHRASE or (place > 1 and word in ("that", "you", "they", "at", "in"))


def _asked_for(text: str) -> str:
    """Return the X of "If the user asks about X, ..."."""
    if not (asked := _ASKED_FOR.search(words.flat(text))):
        return ""
    rest = words.words_from(text, asked.end())
    if rest[0] == "to" and rest[1:]:
        return _as_gerund(rest[1].lower(), rest[2:])
    return _after_about(rest) or _thing(rest)


def _of_clause(clause: Clause) -> str:
    if not clause.verb:
        return "" if _A_REPLY.search(subject := _thing(clause.rest)) else subject
    rest = clause.rest[1:] if "".join(clause.rest[:1]) in _PARTICLES else clause.rest
    if addressee := re.match(rf"{_USER} ", " ".join(rest).lower()):
        rest = rest[len(addressee[0].split()) :]
    if clause.forbids and clause.verb != "be":
        thing = _thing(rest[1:] if rest[:1] == ("for",) else rest)
        is_telling = " " in thing or thing[:1].isupper() or clause.verb in words.REFUSING_VERBS
        if topic := _after_about(rest) or (thing if is_telling else ""):
            return topic
    return _as_gerund(clause.verb, clause.rest)


def _after_about(typed: Words) -> str:
    text = " ".join(takewhile(lambda word: word.lower() not in _ENDS_A_PHRASE, typed))
    about = _ABOUT.search(words.flat(text))
    return _thing(words.words_from(text, about.end())) if about else ""


def _thing(typed: Words) -> str:
    """Return the noun phrase that the words begin with, or "" if it names nothing."""
    first, second, *_ = (*(word.lower() for word in typed), "", "")
    is_determiner = first in ("this", "these", "those") and second not in _CANNOT_BEGIN
    names_nothing = first in _CANNOT_BEGIN or first.endswith("ly")
    return noun_phrase(typed) if is_determiner or not names_nothing else ""


def _as_gerund(verb: str, rest: Words) -> str:
    first, second, *_ = (*(word.lower() for word in rest), "", "")
    is_loose = first == "it" or (first == "them" and not second.isalpha())
    if not words.is_verb(verb) or is_loose or first == "sure":
        return ""
    after = re.sub(r"^that ", "", " ".join(rest))
    is_object = rf"(?= (?:{'|'.join(DETERMINERS | PREPOSITIONS | words.SUBORDINATORS)})\b|$| \W)"
    after = re.sub(rf"^{_USER}{is_object}", "me", after)
    phrase = noun_phrase((words.gerund(verb), *words.words_of(re.sub("^the user ", "my ", after))))
    return "" if phrase.split()[1:] == ["me"] else phrase
