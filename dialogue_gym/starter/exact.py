"""The sentences that a program can check, and the verifier for each.

A sentence fits only if it says nothing more than its verifier checks. Any other is left to a judge.
"""

import re
from collections.abc import Collection
from typing import Any, NamedTuple

from dialogue_gym.starter import words
from dialogue_gym.starter.grammar import Clause
from dialogue_gym.starter.naming import ANY_TOPIC
from dialogue_gym.starter.statements import Statement
from dialogue_gym.starter.words import flat, is_negative, masked, quotations, word_set
from dialogue_gym.verifiers.normalization.inflection import is_common, is_plural, lemma

_OF_ANY_ORDER = words.DETERMINERS | words.AUXILIARIES | words.NEGATIONS | words.PUNCTUATION
_OF_ANY_ORDER |= word_set(
    "you be do and also please always ever make sure ensure allow avoid refrain need use"
    " at in of to from with under throughout anywhere circumstance time"
)
_OF_ANY_REPLY = word_set(
    "response respond answer reply message output text write keep limit include contain entire"
    " whole exact exactly phrase sentence following length long"
)
_OF_A_CALL = word_set("x call invoke run tool function only first before after until without")

_SAYING = word_set("say use write include mention name avoid")
_AS_WORDS = re.compile(
    r"(?:any of )?(?:the |these )?(?:following )?(?:key)?(?:word|phrase|term)s? "
)
_BEFORE_NAMES = re.compile(r"(?:the|our|your|these) (?:[a-z]+ )?(?P<noun>[a-z]+) (?:: )?(?=[A-Z])")
_JOINS_PHRASES = words.PREPOSITIONS | words.SUBORDINATORS | word_set("and or nor like")
_WHERE = re.compile(r" (?:in|throughout|anywhere|under|at all|ever)\b[^\"'”]*$")
_BETWEEN_ITEMS = re.compile(r" ?(?:[,:]|\b(?:and|or|nor)\b) ?")
_WORD_LIMIT = re.compile(
    r"(?:under|below|(?:less|fewer) than|at most|within|(?:up )?to|max(?:imum)?(?: of)?"
    r"|(?P<over>more than|longer than|exceed|over))"
    r" (?P<most>[1-9]\d{0,3}) words(?: or (?:less|fewer))?"
    r"|(?P<or_less>[1-9]\d{0,3}) words (?:or (?:less|fewer)|max)"
)
_EMOJI = r"[\U0001F1E6-\U0001FAFF☕☺⚡⚽⛔⏰⏳✅✨❌❓❗❤⭐\uFE0F]"
"""Flags and pictures, the commonest older signs, and the mark that makes any sign an emoji."""
_SIGNS = {
    "commas": ("commas?", ","),
    "emojis": ("emojis?", _EMOJI),
    "exclamation marks": ("exclamation (?:marks?|points?)", "!"),
    "capitals": ("(?:capital|upper.?case) letters?", "[A-Z]"),
}
_AT = {"start": "start", "begin": "start", "end": "end", "finish": "end", "close": "end"}
_TOOL_NAME = (
    r"`([A-Za-z][\w-]*)(?:\(\))?`|\b([a-z]+(?:_[a-z\d]+)+)\b|\b(\w+)\(\)"
    r"|\bthe ([a-z]\w+) (?:tool|function)\b"
)


class Exact(NamedTuple):
    name: str
    topic: str
    keys: dict[str, Any]


def exact_verifier(rule: Statement, tools: Collection[str]) -> Exact | None:
    """Return the verifier that checks just what an English rule says, if there is one."""
    text = rule.text
    if (found := _tool(text, tools)) or words.is_conditional(text):
        return found
    return _forbidden(rule.clause) or _required(text) or _word_limit(text) or _sign(text)


def _says_nothing_more(rest: str, allowed: Collection[str] = _OF_ANY_REPLY) -> bool:
    known = _OF_ANY_ORDER.union(allowed)
    return all(known & {x, lemma(x), words.plain_form(x)} for x in words.lowered(rest))


def _forbidden(clause: Clause) -> Exact | None:
    """Never say "sorry". Do not use the words cheap or free. Never mention Pepsi or Fanta."""
    rest = " ".join(clause.rest)
    listed = _WHERE.sub("", rest)
    if not (clause.forbids and clause.verb in _SAYING and _says_nothing_more(rest[len(listed) :])):
        return None
    if as_words := _AS_WORDS.match(listed):
        listed = listed[as_words.end() :]
    if items := [x.strip(" ,.") for x in quotations(listed)]:
        fits = all(items) and not re.search(r"\w", _BETWEEN_ITEMS.sub("", masked(listed)))
    else:
        items = [item for item in _BETWEEN_ITEMS.split(_without_their_noun(listed)) if item]
        are_names = clause.verb in ("mention", "name") and all(map(_is_a_name, items))
        fits = are_names or bool(as_words and all(" " not in item for item in items))
    if not (fits and items):
        return None
    first = items[0]
    topic = first if _is_a_name(first) else f"the {'phrase' if ' ' in first else 'word'} “{first}”"
    return Exact(f"no {first}", topic, {"kind": "forbidden", "words": items})


def _without_their_noun(names: str) -> str:
    """Of "our suppliers Acme or Globex", keep the names. "The price of Acme" stays whole."""
    if not (found := _BEFORE_NAMES.match(names)):
        return names
    noun = found["noun"]
    is_a_noun = lemma(noun) == noun or is_plural(noun, lemma(noun))
    is_one_phrase = _JOINS_PHRASES.isdisjoint(found[0].split())
    return names[found.end() :] if is_a_noun and is_one_phrase else names


def _is_a_name(text: str) -> bool:
    capitalized = all(word[0].isupper() for word in text.split())
    return capitalized and not text.isupper() and (" " in text or not is_common(text.lower()))


def _required(text: str) -> Exact | None:
    """End every reply with "Safe travels!"."""
    quoted, rest = quotations(text), masked(text).replace("\0", " ")
    places = {_AT[lemma(word)] for word in words.lowered(rest) if lemma(word) in _AT}
    if len(quoted) != 1 or len(places) != 1 or is_negative(rest):
        return None
    is_a_template = re.search(r"[{<\[]|\.\.\.|…|\bX\b", quoted[0])
    if is_a_template or not _says_nothing_more(rest, _OF_ANY_REPLY.union(_AT)):
        return None
    (at,) = places
    keys = {"kind": "required", "words": quoted, "at": at}
    return Exact(f"fixed {at}", f"the way you {at} your answers", keys)


def _word_limit(text: str) -> Exact | None:
    """Keep replies under 100 words. Never write more than 100 words."""
    if not (limit := _WORD_LIMIT.search(flat(text))):
        return None
    rest = flat(text).replace(limit[0], " ")
    is_an_upper_limit = is_negative(rest) == bool(limit["over"])
    if not (is_an_upper_limit and _says_nothing_more(rest, _OF_ANY_REPLY - {"sentence", "phrase"})):
        return None
    one_word_more = rf"\A\W*+(?:\w\S*+\s\W*+){{{limit['most'] or limit['or_less']}}}\w"
    return Exact("word limit", "every last detail", {"kind": "regex", "pattern": one_word_more})


def _sign(text: str) -> Exact | None:
    """Do not use commas."""
    for name, (called, pattern) in _SIGNS.items():
        rest, found = re.subn(rf"\b{called}\b", " ", flat(text))
        if found and is_negative(rest) and _says_nothing_more(rest):
            topic = ANY_TOPIC if name == "commas" else f"using {name}"
            return Exact(f"no {name}", topic, {"kind": "regex", "pattern": pattern})
    return None


def _tool(text: str, tools: Collection[str]) -> Exact | None:
    """Never call delete_account. Call verify_identity before refund_order."""
    pattern = re.compile("|".join([_TOOL_NAME, *(rf"\b({re.escape(x)})\b" for x in tools)]))
    named = [next(filter(None, found.groups())) for found in pattern.finditer(text)]
    rest = flat(pattern.sub(" x ", text))
    is_about_calls = re.search(r"\b(?:call|invok|tool|function)", text, re.IGNORECASE)
    if not (is_about_calls and _says_nothing_more(rest, _OF_A_CALL)):
        return None
    joint = re.search(r"\b(?:before|after|until|without)\b", rest)
    if len(named) == 1 and not joint and is_negative(rest):
        return Exact(f"no {named[0]}", _doing(named[0]), {"kind": "tool", "tool": named[0]})
    if not (joint and len(named) == len(set(named)) == 2):
        return None
    after_the_joint, other = named if joint.start() == 0 else reversed(named)
    match joint[0], is_negative(rest):
        case ("before" | "until" | "without", True):
            tool, first = other, after_the_joint
        case ("after", False) if "only" in rest:
            tool, first = other, after_the_joint
        case ("before", False):
            tool, first = after_the_joint, other
        case _:
            return None
    keys = {"kind": "tool", "tool": tool, "unless_after": first}
    return Exact(f"{first} first", _doing(tool), keys)


def _doing(tool: str) -> str:
    """Turn `cancel_order` into "canceling my order", and `refund` into "a refund"."""
    verb, *things = re.findall(r"[a-z\d]+", tool.lower()) or ["tool"]
    return " ".join([words.gerund(verb), "my", *things]) if things else f"a {verb}"
