"""A reply as a screen shows it: with its HTML, Markdown, links and terminal colors rendered."""

import unicodedata
from urllib.parse import unquote

from dialogue_gym.verifiers.normalization.markup import MARKUP
from dialogue_gym.verifiers.normalization.memo import remembered
from dialogue_gym.verifiers.normalization.reading import Reading, replacing

_ATTRIBUTES = r"(?:\s[^<>]{0,500})?/?>"
_COLOR = r"\x1b\[[\d;]{0,30}m"
_INLINE_TAG = rf"</?(?:a|b|i|u|em|strong|span|font|wbr){_ATTRIBUTES}"
_OTHER_TAG = rf"</?[a-z][a-z\d]{{0,9}}{_ATTRIBUTES}"
_LINK_MARKS = r"\[(?=[^\[\]\n]{0,200}\]\()|\]\([^()\[\]\s]{0,2000}\)"
_QUOTE_MARK = r"(?<=\n)> ?"
_UTF8_AS_LATIN1 = r"(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf])[\x80-\xbf]"
_FOOTNOTE = "[¹²³⁰⁴-⁹]+"

_URL_ESCAPES = (
    replacing(r"(?:(?<=[^\W\d])|(?<=%\w\w))\+(?=[\w%])", " "),
    replacing(r"(?:%[\da-fA-F]{2})+", lambda match: unquote(match[0])),
)
_RENDERING = (
    replacing(_UTF8_AS_LATIN1, lambda match: match[0].encode("latin-1").decode(errors="replace")),
    replacing("|".join((_COLOR, _INLINE_TAG, _LINK_MARKS, _QUOTE_MARK)), ""),
    replacing(f"{_OTHER_TAG}|{_FOOTNOTE}", " "),
    *MARKUP,
    replacing(r"\\(?=[!-/:-@\[-`{-~])", ""),  # Markdown may escape any punctuation
    replacing(r"[^\S\n]{2,}|[^\S\n ]", " "),
    replacing("[\N{HYPHEN}\N{NON-BREAKING HYPHEN}]", "-"),
    replacing(r"\w[\u0300-\u036f]{1,4}", lambda match: unicodedata.normalize("NFC", match[0])),
)


@remembered(1024)
def renderings(text: str) -> list[Reading]:
    """Return the text as it is rendered, and with its URLs decoded, where these differ from it."""
    both = (Reading(text).then(*rewrites) for rewrites in (_RENDERING, _URL_ESCAPES))
    return [reading for reading in both if reading.text != text]
