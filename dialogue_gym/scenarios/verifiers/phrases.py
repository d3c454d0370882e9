"""Finding a phrase in a reply as whole words, in any letter case."""

from functools import lru_cache

import regex

FLAGS = regex.IGNORECASE | regex.FULLCASE | regex.VERSION1

# Scripts written without spaces have no word edges to respect.
_WORD = r"[[\p{L}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]]"
_IS_WORD = regex.compile(_WORD, FLAGS)
_APOSTROPHES = "['\N{RIGHT SINGLE QUOTATION MARK}]"


def whole(pattern: str, text: str) -> str:
    """`pattern`, which finds `text`, kept from matching inside a longer word or number."""
    before = rf"(?<!{_WORD})" if _IS_WORD.match(text[0]) else ""
    after = rf"(?!{_WORD})" if _IS_WORD.match(text[-1]) else ""
    return before + pattern + after


@lru_cache(maxsize=4096)
def any_phrase(phrases: tuple[str, ...]) -> regex.Pattern[str]:
    """A pattern for the longest of `phrases`, taken as text. 5 is not found in 5.2 or 1,5."""
    patterns = []
    for phrase in sorted((phrase.strip() for phrase in phrases), key=len, reverse=True):
        words = r"\s+".join(regex.escape(word) for word in phrase.split())
        before = r"(?<!\d[.,])" if phrase[0].isdigit() else ""
        after = r"(?![.,]\d)" if phrase[-1].isdigit() else ""
        patterns.append(
            before + whole(regex.sub(_APOSTROPHES, _APOSTROPHES, words), phrase) + after
        )
    return regex.compile("|".join(patterns), FLAGS)
