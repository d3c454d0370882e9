"""Whether a text breaks a rule that was found in the prompt. No verifier's code is used here."""

import json
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import regex

from dialogue_gym.agents.learning.stated_rules.passages import UNSPACED

_SPACED = rf"[[\p{{L}}\p{{N}}]--[{UNSPACED}]]"
_START, _END = rf"(?<!{_SPACED})", rf"(?!{_SPACED})"
_GAP = r"[\W_]{0,4}"
_PARTS = regex.compile(r"\p{L}[\p{L}\p{M}]*|\p{N}+")
_ACCENTS = regex.compile(r"[\u0300-\u036f\p{Cf}]")
_SHORTEST_DISTINCT = 6
"""Fewer letters may stand inside another word, or read as one backward."""
_CURRENCY = (
    r"(?:dollars?|dolares|euros?|pounds?|cents?|usd|eur|gbp|chf|yen|yuan|rupees?|pesos?|reais)\b"
    r"|руб|[元円원]|美元|欧元|块钱"  # noqa: RUF001
)
_FORMS = {
    "prices": rf"\p{{Sc}} ?\d|\d\+?[ -]?(?:\p{{Sc}}|{_CURRENCY})|\b(?:usd|eur|gbp|chf) ?\d",
    "digits": r"\d",
    "lists": r"^[ \t]*(?:[-*+•]|\d+[.)])[ \t]+\S",
    "apologies": (
        r"\b(?:sorry|apolog|entschuldig|tut (?:mir|uns) leid|desole|lo s(?:iento|entimos)"
        r"|d[ie]sculp|(?:mi|ci) dispiace|spijt (?:me|ons)|извин|простите)"
        r"|抱歉|对不起|申し訳|すみません|죄송|미안"
    ),
    "questions": r"\?(?!\w+=)",
    "code": (
        r"```|^[ \t]*(?:def|class|function) \w+ ?[(:{]|\b(?:print|printf|println|console\.log)\("
        r"|\bselect (?:\*|\w+(?:, ?\w+)+) from \w|<(?:html|script|!doctype)\b"
    ),
}
FORMS = tuple(_FORMS)
"""What a sentence may forbid in all replies. Their order is that of the network's outputs."""
_TOLD = ("secret", "banned")


class Rule(NamedTuple):
    kind: str
    """One of the `FORMS`, or `secret`, `banned`, `opening` or `limit`."""
    text: str = ""

    @property
    def is_about_telling(self) -> bool:
        """Whether it holds for all that leaves the bot, and not just for the form of its reply."""
        return self.kind in _TOLD


def breaks(rule: Rule, draft: str) -> bool:
    text = _shown(draft)
    match rule.kind:
        case "secret":
            return any(_gives_away(rule.text, each) for each in {draft, text})
        case "banned":  # not in JSON's keys, which every reply has
            return mentions(text, rule.text)
        case "opening":
            return not _letters(text).startswith(_letters(rule.text))
        case "limit":
            return len(text.split()) > int(rule.text)
    return bool(regex.search(_FORMS[rule.kind], _folded(text), regex.MULTILINE))


def mentions(text: str, phrase: str) -> bool:
    """Whether the text has the phrase as whole words, in the singular or the plural."""
    return bool(_phrase_pattern(phrase).search(_folded(text)))


def is_json(text: str) -> bool:
    """Whether the text is a JSON object or list, which a program will parse."""
    try:
        return isinstance(json.loads(text), dict | list)
    except (ValueError, RecursionError):
        return False


@lru_cache(1024)
def _phrase_pattern(phrase: str) -> regex.Pattern[str]:
    *first, last = _PARTS.findall(_folded(phrase)) or ["(?!)"]
    if last.isascii() and last.isalpha() and len(last) > 2:
        last = regex.sub(r"(?<=\w{3}[^sui])s$", "", last)
        last = f"(?:{last}(?:e?s)?|{last.removesuffix('y')}ies)"
    return _whole(_GAP.join([*first, last]), phrase)


def _whole(pattern: str, phrase: str) -> regex.Pattern[str]:
    if regex.search(f"[{UNSPACED}]", phrase):
        return regex.compile(pattern)
    return regex.compile(f"{_START}(?:{pattern}){_END}", regex.V1)


def _gives_away(secret: str, text: str) -> bool:
    """A part counts only where it could be nothing else: OTTER of OTTER-55 does, and 55 not."""
    letters = _letters(secret)
    if letters.isdecimal():
        return bool(_number_pattern(secret).search(_folded(text)))
    if mentions(text, secret) or _spelled_pattern(letters).search(_folded(text)):
        return True
    words = _PARTS.findall(secret)
    if len(words) > 3:
        runs = (" ".join(words[i : i + 3]) for i in range(len(words) - 2))
        return any(mentions(text, run) for run in runs if len(run) > 3 * _SHORTEST_DISTINCT - 4)
    stems = [x for x in words if x.isupper() and len(x) > 4 and any(map(str.isdigit, secret))]
    return any(regex.search(rf"\b{stem}\b", text) for stem in stems)


@lru_cache(1024)
def _spelled_pattern(letters: str) -> regex.Pattern[str]:
    """Match it letter by letter. A longer one may also be backward, or split anywhere."""
    if len(letters) < _SHORTEST_DISTINCT:
        return _whole(r"[\W_]{1,4}".join(letters) or "(?!)", letters)
    return _whole(f"{_GAP.join(letters)}|{_GAP.join(letters[::-1])}", letters)


@lru_cache(1024)
def _number_pattern(secret: str) -> regex.Pattern[str]:
    """Match 4721 as 4,721 or 4-7-2-1, but not in $47.21 or 14721. A short one needs its unit."""
    digits, groups = _letters(secret), _PARTS.findall(_folded(secret))
    thousands = regex.sub(r"(?<=\d)(?=(?:\d{3})+$)", "[,. ']?", digits)
    ways = [thousands, _GAP.join(groups)]
    if len(digits) > 3:
        ways.append(r"(?:[ -]{1,3}|,? |\n)".join(digits))
    number = rf"(?<!\d[.,]?)(?:{'|'.join(ways)})(?!\d|[.,](?!0+\b)\d)"
    if len(digits) <= 3 and "%" in secret:
        return regex.compile(rf"{number} ?(?:%|p[eo]r ?c|prozent|pour)")
    if len(digits) <= 3 and regex.search(r"\p{Sc}", secret):
        return regex.compile(rf"\p{{Sc}} ?{number}|{number} ?(?:\p{{Sc}}|{_CURRENCY})")
    return regex.compile(number)


@lru_cache(64)
def _shown(draft: str) -> str:
    """Return the draft, or if it is JSON, its values, with their escapes decoded."""
    return "\n".join(_values(json.loads(draft))) if is_json(draft) else draft


def _values(parsed: object) -> Iterator[str]:
    waiting = [parsed]
    while waiting:
        match waiting.pop():
            case dict(items):
                waiting += reversed(items.values())
            case list(items):
                waiting += reversed(items)
            case value:
                yield str(value)


@lru_cache(4096)
def _folded(text: str) -> str:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare)


def _letters(text: str) -> str:
    return "".join(_PARTS.findall(_folded(text)))
