"""Finding a phrase in a reply, as people write it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

import regex

from dialogue_gym.verifiers.normalization.inflection import is_common, is_form, is_plural
from dialogue_gym.verifiers.normalization.markup import MARKUP
from dialogue_gym.verifiers.normalization.memo import remembered
from dialogue_gym.verifiers.normalization.reading import Reading, Span
from dialogue_gym.verifiers.normalization.tokens import Tokenized, tokenized
from dialogue_gym.verifiers.normalization.word_edges import edges

FLAGS = regex.IGNORECASE | regex.FULLCASE | regex.VERSION1

_APOSTROPHES = "['\N{RIGHT SINGLE QUOTATION MARK}]"
_BETWEEN_WORDS = frozenset("-*_`'\"\u2018\u2019“”®™")
_WITHIN_A_PHRASE = _BETWEEN_WORDS | frozenset(",.:;!\N{EM DASH}\N{FULLWIDTH COMMA}。")
_WIDEST_GAP = 4
_LONGEST_TITLE = 3  # "Dr Pepper" is "Dr. Pepper"
_SAME_TIME = {("oclock", "am"), ("oclock", "pm"), ("am", "oclock"), ("pm", "oclock")}
_STARTS_A_SENTENCE = re.compile(r"(?:\A|[.!?:\n])\W*\Z")
_NEXT_ITEM = re.compile(r"\n[ \t]*+[-*][ \t]")


@dataclass(frozen=True, slots=True)
class Match:
    """Where a phrase is in the text as typed. It reads like a regular expression's match."""

    string: str
    place: Span

    def __getitem__(self, group: Literal[0]) -> str:
        return self.string[slice(*self.place)]

    def span(self) -> Span:
        return self.place

    def start(self) -> int:
        return self.place[0]

    def end(self) -> int:
        return self.place[1]


@dataclass(frozen=True)
class AnyPhrase:
    """Finds the phrases in a text: the leftmost first, and there the longest."""

    phrases: tuple[str, ...]
    exact: bool

    def finditer(self, text: str) -> Iterator[Match]:
        return (Match(text, span) for span in _spans(self.phrases, self.exact, text))

    def search(self, text: str) -> Match | None:
        return next(self.finditer(text), None)

    def fullmatch(self, text: str) -> Match | None:
        found = self.search(text)
        return found if found and found.span() == (0, len(text)) else None


def any_phrase(phrases: tuple[str, ...], exact: bool = False) -> AnyPhrase:
    """As whole words in any letter case and, unless `exact`, also normalized or inflected."""
    return AnyPhrase(phrases, exact)


class _Word(NamedTuple):
    text: str
    name: bool
    """It has a capital, so it is not inflected like other words: "apples" is not "Apple"."""
    optional: bool


def _find(text: Tokenized, words: Sequence[_Word]) -> Iterator[Span]:
    initial = words[0].text[0]
    for first, token in enumerate(text.tokens):
        if token[0] == initial and (last := _follow(text, words, first)) is not None:
            span = text.source(first, last)
            if not _NEXT_ITEM.search(text.typed, *span):
                yield span


def _follow(text: Tokenized, words: Sequence[_Word], first: int) -> int | None:
    """The place of the phrase's last token, if the phrase starts at `first`."""
    if not _is(text, words[0], first):
        return None
    last, gap = first, _BETWEEN_WORDS
    for before, word in pairwise(words):
        if word.optional or (before.name and len(before.text) <= _LONGEST_TITLE):
            gap = gap | (_WITHIN_A_PHRASE if word.optional else {"."})
        if word.optional:
            continue
        for place in range(last + 1, min(last + 2 + _WIDEST_GAP, len(text.tokens))):
            if _is(text, word, place):
                last, gap = place, _BETWEEN_WORDS
                break
            if text.tokens[place] not in gap:
                return None
        else:
            return None
    return last


def _is(text: Tokenized, word: _Word, place: int) -> bool:
    token = text.tokens[place]
    if token == word.text or (token, word.text) in _SAME_TIME:
        return True
    if not token.isascii() and token.startswith(word.text):  # with a particle, perhaps
        return bool(regex.match(edges(word.text)[1], token, FLAGS, pos=len(word.text)))
    if not word.name:
        return is_form(token, word.text)
    if not (token.startswith(word.text) and len(word.text) > 2):
        return False
    start, end = text.source(place, place)
    if is_plural(token, word.text):
        before = text.typed[max(start - 8, 0) : start]
        opens = len(text.tokens) > 1 and _STARTS_A_SENTENCE.search(before)
        return not is_common(word.text) or (text.typed[start].isupper() and not opens)
    joint = text.typed[start:end][len(word.text) - 1 : len(word.text) + 1]
    return joint[:1].islower() and joint[1:].isupper()  # "PepsiCo"


@remembered(32_768)
def _spans(phrases: tuple[str, ...], exact: bool, text: str) -> tuple[Span, ...]:
    as_typed, by_word = _searches(phrases, exact)
    found = [match.span() for match in as_typed.finditer(text)]
    if by_word:
        read = tokenized(text)
        found += [span for words in by_word for span in _find(read, words)]
    spans: list[Span] = []
    for start, end in sorted(found, key=lambda span: (span[0], -span[1])):
        if not spans or start >= spans[-1][1]:
            spans.append((start, end))
    return tuple(spans)


@lru_cache(maxsize=4096)
def _searches(
    phrases: tuple[str, ...], exact: bool
) -> tuple[regex.Pattern[str], list[list[_Word]]]:
    """A pattern for the phrases as typed, and the words of those that are also normalized."""
    patterns, by_word = [], []
    for phrase in sorted((phrase.strip() for phrase in phrases), key=len, reverse=True):
        if words := [] if exact else _words(phrase):
            by_word.append(words)
        # A number is only read as one: "6" is in "-6", and "five" in "twenty-five".
        if not (words and (words[0].text[-1].isdigit() or words[-1].text[0].isdigit())):
            before, after = edges(phrase)
            spaced = r"\s+".join(map(regex.escape, phrase.split()))
            patterns.append(before + regex.sub(_APOSTROPHES, _APOSTROPHES, spaced) + after)
    return regex.compile("|".join(patterns) or "(?!)", FLAGS), by_word


def _words(phrase: str) -> list[_Word]:
    """None for a phrase whose point is its marks, such as `**Note**` or an em dash."""
    if Reading(phrase).then(*MARKUP).text != phrase or not any(map(str.isalnum, phrase)):
        return []
    text, words = tokenized(phrase), []
    for place, token in enumerate(text.tokens):
        inner = 0 < place < len(text.tokens) - 1
        optional = token in _WITHIN_A_PHRASE if inner else place > 0 and token in ".。"
        name = phrase[text.source(place, place)[0]].isupper()
        words.append(_Word(token, name, optional))
    return words
