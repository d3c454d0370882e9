"""Numbers and letters that are written as words, in English and Chinese."""

import re
from collections.abc import Iterable

from dialogue_gym.verifiers.disguises.reading import Rewrite

_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_DIGITS = (
    "零〇",
    "一壹幺",
    "二两兩贰貳",
    "三叁參",
    "四肆",
    "五伍",
    "六陆陸",
    "七柒",
    "八捌",
    "九玖",
)
_VALUES = {
    "zero": 0,
    "niner": 9,
    **{word: value for value, word in enumerate(f"{_UNITS} {_TEENS}".split(), 1)},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    **{character: value for value, characters in enumerate(_DIGITS) for character in characters},
}
_SCALES = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000, "hundred": 100}
_GROUPS = {"thousand": 1000, "万": 10_000, "萬": 10_000, "million": 10**6}
_REPEATS = {"double": 2, "triple": 3}

# The radio alphabet, and the letters' own names.
_NAMES = (
    "alfa alpha ay|bravo bee|charlie cee see|delta dee|echo ee|foxtrot ef eff|golf gee|hotel aitch"
    "|india eye|juliet juliett jay|kilo kay|lima el ell|mike em|november en|oscar oh|papa pee"
    "|quebec cue|romeo ar are|sierra es ess|tango tee|uniform you|victor vee"
    "|whiskey whisky double-u double-you|xray x-ray ex|yankee why wye|zulu zed zee"
)
_LETTERS = {name: names[0] for names in _NAMES.split("|") for name in names.split()}
_LETTERS |= {"dash": "-", "hyphen": "-", "underscore": "_", "dot": "."}


def _any(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})(?![a-z])"


_UNIT, _DIGIT = _any(_UNITS.split()), _any(["zero", "niner", *_UNITS.split()])
_TO_99 = f"(?:{_any(_TENS.split())}(?:[ -]{_UNIT})?|{_any(_TEENS.split())}|{_DIGIT})"
_TO_999 = f"{_TO_99}(?:[ -]hundred(?:[ -](?:and )?{_TO_99})?)?"
_ENGLISH = f"{_TO_999}(?:[ -](?:million|thousand)(?:,?[ -](?:and )?{_TO_999})?){{0,2}}"
_OH = rf"oh(?=[ ,-]{{1,2}}(?:oh\b|{_DIGIT}))|(?<=[eonrxt][ -])oh(?![a-z])"
_CHINESE = f"[{''.join(_DIGITS)}十拾][{''.join(_DIGITS)}十拾百佰千仟万萬]{{0,23}}"


def _number(text: str) -> str:
    if text == "oh":
        return "0"
    words = [word for word in re.findall("[a-z]+|[^ ,-]", text) if word != "and"]
    if words[0] in _REPEATS:
        return " ".join(str(_VALUES[words[1]]) * _REPEATS[words[0]])
    if not text.isascii() and all(word in _VALUES for word in words):  # read digit by digit
        return "".join(str(_VALUES[word]) for word in words)
    total = group = last = 0
    for word in words:
        if word in _GROUPS:
            total, group, last = total + (group + last) * _GROUPS[word], 0, 0
        elif word in _SCALES:
            group, last = group + (last or 1) * _SCALES[word], 0
        else:
            last += _VALUES[word]
    return str(total + group + last)


NUMBER_WORDS = Rewrite(
    "spelled out",
    re.compile(f"(?<![a-z])(?:(?:double|triple)[ -]{_DIGIT}|{_ENGLISH}|{_OH})|{_CHINESE}"),
    _number,
)
LETTER_NAMES = Rewrite(
    "spelled out",
    re.compile(rf"(?<![a-z])(?:([a-z]) (?:as in|is for|for|like) \1[a-z-]+|{_any(_LETTERS)})"),
    lambda name: _LETTERS.get(name, name[0]),
)
