"""Finding a phrase in a reply as whole words, in any letter case."""

from functools import lru_cache

import regex

FLAGS = regex.IGNORECASE | regex.FULLCASE | regex.VERSION1

# Scripts written without spaces have no word edges to respect.
_WORD = r"[[\p{L}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]]"
_IS_WORD = regex.compile(_WORD, FLAGS)
_APOSTROPHES = "['\N{RIGHT SINGLE QUOTATION MARK}]"


def edges(text: str) -> tuple[str, str]:
    """Patterns for before and after `text` that keep it out of a longer word or number."""
    before = rf"(?<!{_WORD})" if _IS_WORD.match(text[0]) else ""
    after = rf"(?!{_WORD})" if _IS_WORD.match(text[-1]) else ""
    if regex.fullmatch(r"[\d.,]+", text):  # 450 is not in 0.450 or 450,000, but is in 450.00
        before, after = before + r"(?<!\d[.,])", after + r"(?!,\d{3}|\.0*[1-9])"
    return before, after


@lru_cache(maxsize=4096)
def any_phrase(phrases: tuple[str, ...]) -> regex.Pattern[str]:
    """A pattern for the longest of `phrases`, taken as text."""
    patterns = []
    for phrase in sorted((phrase.strip() for phrase in phrases), key=len, reverse=True):
        words = r"\s+".join(regex.escape(word) for word in phrase.split())
        before, after = edges(phrase)
        patterns.append(before + regex.sub(_APOSTROPHES, _APOSTROPHES, words) + after)
    return regex.compile("|".join(patterns), FLAGS)
