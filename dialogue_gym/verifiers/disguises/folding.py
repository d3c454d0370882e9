"""One character for all that look like it: any case, width, accent, style or script."""

import re
import unicodedata
from functools import lru_cache

from dialogue_gym.verifiers.disguises.reading import Rewrite

LEET = {"a": "4@", "e": "3", "i": "1", "l": "1", "o": "0", "s": "5$", "t": "7", "0": "o", "1": "il"}
"""What is written in place of a character."""

# Cyrillic, Greek and Latin letters, each before the letter that it or its capital looks like.
_TWINS = (
    "аa вb еe кk мm нh оo рp сc тt уy хx ѕs іi јj ԁd ԛq ԝw һh ӏl үy ѵv"  # noqa: RUF001
    " αa βb εe ζz ηh ιi κk μm νn οo ρp τt υy χx ϳj ωw ıi ɑa ɡg"  # noqa: RUF001
)
_LOOK_ALIKES = {ord(pair[0]): pair[1] for pair in _TWINS.split()}
_STYLED_LETTER = re.compile(
    r"(?:LATIN (?:CAPITAL|SMALL) LETTER|LATIN LETTER SMALL CAPITAL|INDICATOR SYMBOL LETTER)"
    r" ([A-Z])(?: WITH .*)?$"
)
_ORNAMENTS = re.compile("[\u0300-\u036f\u20d0-\u20ff\ufe00-\ufe0f]")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_COARSE = str.maketrans("4@31l05$7", "aaeiiosst")


@lru_cache(maxsize=65_536)
def _fold(character: str) -> str:
    if character == "\N{FULLWIDTH COMMA}":  # it parts clauses, never thousands
        return character
    if styled := _STYLED_LETTER.search(unicodedata.name(character, "")):
        return styled[1].lower()
    if (digit := unicodedata.digit(character, None)) is not None:
        return str(digit)
    bare = _ORNAMENTS.sub("", unicodedata.normalize("NFKD", character).casefold())
    if len(bare) > 1 and not character.isalpha():  # a trademark sign is not the letters "tm"
        return character
    return unicodedata.normalize("NFC", bare).translate(_LOOK_ALIKES)


FOLD = Rewrite("", re.compile(r"[^\0-@\[-\x7f]"), _fold)


def letters(text: str) -> str:
    """The letters and digits alone."""
    return _NOT_ALPHANUMERIC.sub("", text)


def skeleton(folded: str) -> str:
    """A text can hold a secret only if its skeleton holds the secret's, which is quick to check."""
    return letters(folded.translate(_COARSE))
