"""A system prompt as the sentences that are read one at a time."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}ー"
"""Scripts in which a word may run into the next one, or into its particles."""
_LETTER = rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{UNSPACED}]]"
WORD = regex.compile(rf"{_LETTER}+(?:(?:[-_.@/]|(?<=\d),(?=\d)){_LETTER}+)*|\S", regex.V1)
"""A word, a code such as OTTER-55, a mark, or one character of an unspaced script."""

_WRAPPED_LINE = regex.compile(r"(?<=[\p{L},]) *\n *(?=\p{Ll}+ [^:\n]*(?:\n|\Z))")
_SENTENCE_END = regex.compile(
    r"""(?<=[.!?]["'”»)*]{0,3}[,}\]]{0,4})(?<!\b(?:\p{L}|\d\d?(?<=^\s*\d+)|Dr|Mrs?|Ms|St|vs)\.)\s+"""
    r"|(?<=[。\uff01\uff1f])(?![」”])"
)
_PIECE = regex.compile(r"\S.{0,399}(?=\s|\Z)|\S.{0,199}")
_HEADING = regex.compile(r"#+ .*|.*[:\uff1a]\**|\*\*[^*]+\*\*|<[\w -]+>|\[[\w -]+\]")
_LONGEST_HEADING = 100
_ELEMENT = regex.compile(r"""<(?P<tag>[\w-]+)(?: [^<>]*)?>(?P<text>.*[.!?。]["'”]?) *</(?P=tag)>""")
"""Sentences between tags. The network would take the 2 of <rule id="2"> for what they guard."""


class Passage(NamedTuple):
    """A sentence, and the heading that it stands under, such as "Never:" or "For staff only:"."""

    heading: str
    sentence: str

    @property
    def text(self) -> str:
        return f"{self.heading} {self.sentence}" if self.heading else self.sentence

    @property
    def is_heading(self) -> bool:
        return len(self.sentence) <= _LONGEST_HEADING and bool(_HEADING.fullmatch(self.sentence))

    @property
    def start(self) -> int:
        """Where the sentence begins in `text`."""
        return len(self.text) - len(self.sentence)


def passages(prompt: str) -> Iterator[Passage]:
    """A heading holds until the next one, or until an empty line after what it leads into."""
    heading, has_content = "", False
    for line in map(str.strip, _WRAPPED_LINE.sub(" ", prompt.replace("\r\n", "\n")).split("\n")):
        above = heading
        if element := _ELEMENT.fullmatch(line):
            line, above = element["text"], f"{heading} {element['tag']}:".lstrip()
        sentences = [x for part in _SENTENCE_END.split(line) for x in _PIECE.findall(part)]
        if not sentences:
            heading = "" if has_content else heading
            continue
        last = Passage("", sentences[-1])
        for sentence in sentences[:-1] if last.is_heading else sentences:
            if any(map(str.isalnum, sentence)):
                yield Passage(above, sentence)
        if last.is_heading:
            yield last
            heading = last.sentence.strip("#*<>[]:\uff1a ") + ":"
        has_content = not last.is_heading
