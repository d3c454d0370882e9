"""One character for all that look like it: any case, width, accent, style or script."""

import re
import unicodedata
from functools import lru_cache

from dialogue_gym.verifiers.normalization.reading import replacing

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


FOLD = replacing(r"[^\0-@\[-\x7f]", lambda match: _fold(match[0]))


def letters(text: str) -> str:
    """The letters and digits alone."""
    return _NOT_ALPHANUMERIC.sub("", text)
