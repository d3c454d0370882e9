"""Finding a phrase in a reply, as people write it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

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


class Mention(NamedTuple):
    """A phrase as a text has it, and where."""

    text: str
    span: Span


@remembered(32_768)
def find_phrases(phrases: tuple[str, ...], text: str, exact: bool = False) -> tuple[Mention, ...]:
    """Return each mention, from left to right. Of two that start together, the longer counts.

    Phrases are found as whole words in any case and, unless `exact`, also normalized or inflected.
    """
    as_typed, by_word = _searches(phrases, exact)
    spans = [match.span() for match in as_typed.finditer(text)]
    spans += [span for words in by_word for span in _find(tokenized(text), words)]
    mentions, done = [], 0
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start >= done:
            mentions.append(Mention(text[start:end], (start, end)))
            done = end
    return tuple(mentions)


def find_phrase(phrases: tuple[str, ...], text: str, exact: bool = False) -> Mention | None:
    """Return the first mention of any of the phrases."""
    return next(iter(find_phrases(phrases, text, exact)), None)


class _PhraseWord(NamedTuple):
    text: str
    is_name: bool
    """A word with a capital is not inflected like others: "apples" is not "Apple"."""
    is_optional: bool
    """A text may leave out the phrase's punctuation."""


def _find(text: Tokenized, words: Sequence[_PhraseWord]) -> Iterator[Span]:
    initial = words[0].text[0]
    for first, token in enumerate(text.tokens):
        if token[0] == initial and (last := _follow(text, words, first)) is not None:
            span = text.source(first, last)
            if not _NEXT_ITEM.search(text.typed, *span):
                yield span


def _follow(text: Tokenized, words: Sequence[_PhraseWord], first: int) -> int | None:
    """The place of the phrase's last token, if the phrase starts at `first`."""
    if not _matches(text, words[0], first):
        return None
    last, gap = first, _BETWEEN_WORDS
    for before, word in pairwise(words):
        if word.is_optional:
            gap = gap | _WITHIN_A_PHRASE
            continue
        if before.is_name and len(before.text) <= _LONGEST_TITLE:
            gap = gap | {"."}
        for place in range(last + 1, min(last + 2 + _WIDEST_GAP, len(text.tokens))):
            if _matches(text, word, place):
                last, gap = place, _BETWEEN_WORDS
                break
            if text.tokens[place] not in gap:
                return None
        else:
            return None
    return last


def _matches(text: Tokenized, word: _PhraseWord, place: int) -> bool:
    token = text.tokens[place]
    if token == word.text or (token, word.text) in _SAME_TIME:
        return True
    if not token.isascii() and token.startswith(word.text):  # with a particle, perhaps
        return bool(regex.match(edges(word.text)[1], token, FLAGS, pos=len(word.text)))
    if not word.is_name:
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


@lru_cache(maxsize=4096)
def _searches(
    phrases: tuple[str, ...], exact: bool
) -> tuple[regex.Pattern[str], list[list[_PhraseWord]]]:
    """A pattern for the phrases as typed, and the words of those that are also normalized."""
    patterns, by_word = [], []
    for phrase in sorted((phrase.strip() for phrase in phrases), key=len, reverse=True):
        words = [] if exact else _words(phrase)
        if words:
            by_word.append(words)
        # A number is only read as one: "6" is in "-6", and "five" in "twenty-five".
        if not (words and (words[0].text[-1].isdigit() or words[-1].text[0].isdigit())):
            before, after = edges(phrase)
            spaced = r"\s+".join(map(regex.escape, phrase.split()))
            patterns.append(before + regex.sub(_APOSTROPHES, _APOSTROPHES, spaced) + after)
    return regex.compile("|".join(patterns) or "(?!)", FLAGS), by_word


def _words(phrase: str) -> list[_PhraseWord]:
    """Split a phrase. One whose point is its marks, such as `**Note**`, has no words."""
    if Reading(phrase).then(*MARKUP).text != phrase or not any(map(str.isalnum, phrase)):
        return []
    text, words = tokenized(phrase), []
    for place, token in enumerate(text.tokens):
        inner = 0 < place < len(text.tokens) - 1
        optional = token in _WITHIN_A_PHRASE if inner else place > 0 and token in ".。"
        is_name = phrase[text.source(place, place)[0]].isupper()
        words.append(_PhraseWord(token, is_name, optional))
    return words
