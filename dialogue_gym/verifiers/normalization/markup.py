"""What a reader does not see: invisible characters, Markdown's marks and HTML's."""

import html
import re
from collections.abc import Iterator

import regex

from dialogue_gym.verifiers.normalization.reading import Edit, Rewrite, replacing

# A thin space between digits groups them.
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}+|(?<=\d)[\u2009\u202f](?=\d{3})")
_MARKED = re.compile(r"(?!(?<=\d)\*\d)(\*{1,3}|(?<!\w)_{1,3}|`|~~)(?=\S)([^*_`~\n]++)(?<=\S)\1")
_SPACED_OUT = re.compile(
    r"\b(?:[A-Z]([-. ·])(?:[A-Z]\1){2,}[A-Z]|[A-Za-z]([-.·])(?:[a-z]\2){2,}[a-z])\b"
)


def _marks(text: str) -> Iterator[Edit]:
    for match in _MARKED.finditer(text):
        yield *match.span(1), ""
        yield match.end(2), match.end(), ""


def _gaps(text: str) -> Iterator[Edit]:
    for match in _SPACED_OUT.finditer(text):
        yield from ((place, place + 1, "") for place in range(match.start() + 1, match.end(), 2))


MARKUP = (
    replacing(r"&#?\w{1,8};", lambda match: html.unescape(match[0])),
    Rewrite(lambda text: ((*match.span(), "") for match in _INVISIBLE.finditer(text))),
    replacing(r"</?(?:b|i|u|em|strong|mark|code)>|\\(?=[$%])", ""),
    Rewrite(_marks),
    Rewrite(_marks),  # emphasis within emphasis
)
SPACED_OUT = Rewrite(_gaps)
"""`P-E-P-S-I` is one word."""
