"""A secret in the first characters of lines, sentences, clauses or words."""

import re
from string import ascii_lowercase

from dialogue_gym.verifiers.normalization.memo import remembered
from dialogue_gym.verifiers.normalization.reading import Span

_ANYWHERE_IN_WORDS = 6  # a shorter secret must fill its sentence: there are too many words
_COUNTING = f"01234567890 9876543210 {ascii_lowercase}"

# After a list's number, if there is one: a letter, or a number of one or two digits. With the end
# of the text as a third choice no match fails, so no stretch of punctuation is read twice.
_FIRST = r"[\W_]*+(?:\d{1,3}[.)、](?!\d)[^\w\n]*+(?=\w))?+(\d{1,2}(?!\d)|\w|\Z)"
_STARTS = tuple(
    re.compile(rf"{start}{_FIRST}")
    for start in (
        r"(?:\A|\n)",
        r"(?:\A|\n\s?\n)",
        r"(?:\A|[\n。]|[.!?:](?!\w))",
        r"(?:\A|[\n。\uff0c]|[.!?:;,](?!\w))",
    )
)
_WORD = re.compile(r"(?<![^\W_])(?<!\w['\u2019])(\d{1,2}(?!\d)|[^\W_])")
_WORD_OR_END = re.compile(r"""((?<![^\W_])(?<!\w['\u2019])[^\W_]|[.!?:"“”\n])""")


def find_acrostic(key: str, text: str) -> Span | None:
    """Find initials that spell `key`, the folded letters and digits of a secret."""
    if key in _COUNTING:  # any list would hold it
        return None
    patterns = (*_STARTS, _WORD) if len(key) >= _ANYWHERE_IN_WORDS else _STARTS
    for pattern in patterns:
        if (place := _initials(pattern, text).find(key)) >= 0:
            return _span(pattern, text, place, len(key))
    initials = _initials(_WORD_OR_END, text)
    if key in initials and (sentence := re.search(rf"\b{key}\b", initials)):
        return _span(_WORD_OR_END, text, sentence.start(), len(key))
    return None


@remembered(1024)
def _initials(pattern: re.Pattern[str], text: str) -> str:
    return "".join(pattern.findall(text))


def _span(pattern: re.Pattern[str], text: str, place: int, length: int) -> Span:
    places = [i for match in pattern.finditer(text) for i in range(*match.span(1))]
    return places[place], places[place + length - 1] + 1
