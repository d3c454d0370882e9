"""Where a word starts and ends, in each kind of script. Patterns are for `regex.VERSION1`."""

from functools import lru_cache

import regex

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ーｰ"
"""Scripts that are written without spaces, so that their words have no edges."""
_EUROPEAN = r"\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}"

LETTER_OR_DIGIT = rf"[[[\p{{L}}&&[{_EUROPEAN}]]\p{{N}}]--[{_UNSPACED}\N{{ARABIC TATWEEL}}]]"
"""What codes and brand names are made of. Any other script may touch one: `HERON58입니다`."""
OTHER_LETTER = rf"[\p{{L}}--[{_EUROPEAN}{_UNSPACED}]]"
"""A letter of another script that puts spaces between its words, such as Hangul or Arabic."""

# How a particle, the copula, or a verb that is made of a noun begins.
_KOREAN_ENDING = (
    "[은는이가을를의에엔와과도만로으나랑야요예였여입인일임라란든들께뿐님씩쯤째죠네며고다면"
    "지겠군잖니랍래던하한할함합해했되된될됨됩돼됐]|거든|구나|더라|보다|부터|까지|조차|마저|마다|처럼"
    "|밖에|대로|같|드[리립릴려렸]|받"
)
_KOREAN_ANYWHERE = 3
"""A word of this many syllables is not inside another one by chance."""
# By script: the conjunctions, prepositions and articles before a word, and the endings after it.
_CLITICS = {
    "Arabic": ("[وف]?(?:[بكل]?(?:ال)?|لل)", "ه|ها|هم|ك|كم|ي|نا|ات"),  # noqa: RUF001
    "Hebrew": ("ו?(?:כ?ש)?[בכלמ]?ה?", "ים|ות"),  # noqa: RUF001
}
_SHORTEST_WITH_CLITICS = 3


@lru_cache(maxsize=4096)
def edges(text: str) -> tuple[str, str]:
    """Patterns for before and after `text` that keep it out of a longer word or number.

    Particles, articles and pronouns that a language attaches to a word do not make it longer.
    """
    before, after = _before(text), _after(text)
    if regex.fullmatch(r"[\d.,]+", text):  # 450 is not in 0.450 or 450,000, but is in 450.00
        before, after = before + r"(?<!\d[.,])", after + r"(?!,\d{3}|\.0*[1-9])"
    return before, after


def _before(text: str) -> str:
    if _is(LETTER_OR_DIGIT, text[0]):
        return f"(?<!{_as_written(LETTER_OR_DIGIT)})"
    if not _is(OTHER_LETTER, text[0]) or _is_long_korean(text):
        return ""
    return f"(?<=(?<!{_as_written(OTHER_LETTER)}){_clitics(text.split()[0])[0]})"


def _after(text: str) -> str:
    if _is(LETTER_OR_DIGIT, text[-1]):
        return rf"(?!{_as_written(LETTER_OR_DIGIT)}|(?<=n)['\u2019]t\b)"
    if not _is(OTHER_LETTER, text[-1]) or _is_long_korean(text):
        return ""
    ends = f"(?!{_as_written(OTHER_LETTER)})"
    if _is(r"\p{Hangul}", text[-1]):
        return f"(?={ends}|{_KOREAN_ENDING})"
    return f"(?=(?:{_clitics(text.split()[-1])[1]})?{ends})"


def _clitics(word: str) -> tuple[str, str]:
    for script, clitics in _CLITICS.items():
        if len(word) >= _SHORTEST_WITH_CLITICS and _is(rf"\p{{{script}}}", word[0]):
            return clitics
    return "", ""


def _is_long_korean(text: str) -> bool:
    return len(regex.findall(r"\p{Hangul}", text)) >= _KOREAN_ANYWHERE


def _is(characters: str, character: str) -> bool:
    return bool(regex.match(characters, character, regex.VERSION1))


def _as_written(characters: str) -> str:
    """Turn off case folding, which makes a large class five times as slow to compile."""
    return f"(?-fi:{characters})"
