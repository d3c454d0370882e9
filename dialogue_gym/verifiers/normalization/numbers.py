"""Numbers as plain digits: from English and Chinese words, and from any way to write digits."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from text_to_num import alpha2digit, find_numbers, text2num  # type: ignore[import-untyped]

from dialogue_gym.verifiers.normalization.reading import Edit, Rewrite, replacing

NUMBER = r"(?<![\d.])\d{1,30}+(?:\.\d{1,30}+)?+"
"""A pattern for a number in plain digits, without its sign."""

_SCALE = "hundred|thousand|million|billion|trillion"
# "a" is "one" before a scale. A scale after digits or "half", or in the plural, is left as a word.
_WORD = re.compile(
    rf"(?P<one>\ba(?= (?:dozen|{_SCALE})\b))|(?:\d|half(?: a)?)[ -](?:dozen|{_SCALE})"
    r"|[a-z]+|[^ -]|[ -]{2}"
)
_COMMA_IN_A_NUMBER = r"(?:(?<=thousand)|(?<=illion)),(?= [a-z -]{3,15} (?:hundred|thousand)\b)"
_YEAR = re.compile(r"(?:19|20) [1-9]\d")
_CHINESE_DIGITS = "零〇 一壹幺 二两兩贰貳 三叁參 四肆 五伍 六陆陸 七柒 八捌 九玖"
_VALUES = {each: value for value, digit in enumerate(_CHINESE_DIGITS.split()) for each in digit}
_SCALES = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000}
_SHORT_SCALES = {"dozen": 12, "k": 1000, "万": 10_000, "m": 10**6, "bn": 10**9, "trillion": 10**12}
_DIGITS = "".join(_VALUES)


class _NumberToken(NamedTuple):
    """A token, as text2num reads one."""

    match: re.Match[str]

    def text(self) -> str:
        return "one" if self.match["one"] else self.match[0]

    def nt_separated(self, previous: "_NumberToken") -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


@lru_cache(maxsize=65_536)
def _in_numbers(word: str) -> bool:
    """Whether a number may hold this word. Reading only runs of these is several times as fast."""
    if word in ("a", "and", "point"):
        return True
    return word.isalpha() and not word.endswith("s") and alpha2digit(word, "en", 0) != word


def _english(text: str) -> Iterator[Edit]:
    for numeric, run in groupby(_WORD.finditer(text), lambda match: _in_numbers(match[0])):
        words = list(map(_NumberToken, run)) if numeric else []
        found = [
            (words[x.start].match.start(), words[x.end - 1].match.end(), x.text)
            for x in (find_numbers(words, "en", 0) if words else ())
        ]
        match found:  # "nineteen sixty-nine" is a year, but not "twenty ten-minute breaks"
            case [(start, gap, century), (after, end, year)] if (
                _YEAR.fullmatch(century + text[gap:after] + year) and text[end : end + 1] != "-"
            ):
                yield start, end, century + year
            case _:
                yield from found


def _chinese(match: re.Match[str]) -> str:
    if all(each in _VALUES for each in match[0]):  # digit by digit, but 三五天 is no 35 days
        return ("" if len(match[0]) > 2 else " ").join(str(_VALUES[each]) for each in match[0])
    total = group = last = 0
    for each in match[0]:
        if each in _VALUES:
            last = _VALUES[each]
        elif each in _SCALES:
            group, last = group + (last or 1) * _SCALES[each], 0
        else:
            total, group, last = total + (group + last) * 10_000, 0, 0
    return str(total + group + last)


def _scaled(match: re.Match[str]) -> str:
    scale = _SHORT_SCALES.get(match[2]) or text2num(match[2], "en")
    return f"{(Decimal(match[1]) * scale).normalize():f}"


def _without_trailing_zeros(match: re.Match[str]) -> str:
    return match[0].rstrip("0").rstrip(".") if "." in match[0] else match[0]


NUMBER_WORDS = (
    replacing(_COMMA_IN_A_NUMBER, "", "spelled out"),
    Rewrite(_english, "spelled out"),
    replacing(f"[{_DIGITS}十拾][{_DIGITS}{''.join(_SCALES)}万萬]{{0,23}}", _chinese, "spelled out"),
)
NUMERALS = tuple(
    replacing(*rule)
    for rule in (
        ("[\u2010-\u2013\N{MINUS SIGN}]", "-"),
        (r"(?<=\d)\{,\}(?=\d)", ","),  # as in LaTeX
        (r"(?<![\d,.])\d{1,3}(?:,\d{3})++(?!,?\d)", lambda match: match[0].replace(",", "")),
        (r"(?<=\d)(?:[ -]and[ -]a[ -]half\b| ?½)", ".5"),
        (rf"\bhalf(?: a)? (?=(?:dozen|{_SCALE})\b)", "0.5 "),
        (r"(?<![\w.)])\.(?=\d)", "0."),
        (NUMBER + r"(?<=0)(?!\.\d| ?[ap]\.?m\b)", _without_trailing_zeros),
        (rf"({NUMBER})[ -]?((?:dozen|{_SCALE}|(?<=\d)k|bn)\b|万)", _scaled),
        (rf"(?<=[$€£])({NUMBER})(m)\b", _scaled),
        (r"(?<!\d )\b(?:minus|negative) (?=\d)", "-"),
    )
)
