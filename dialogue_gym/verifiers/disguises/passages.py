"""A secret in part, or with small changes: typos, other word forms, another order, words left out.

A phrase is given away by most of its content words close together, and a longer text by any of its
passages.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from functools import lru_cache
from math import ceil

from dialogue_gym.verifiers.content_words import content_words
from dialogue_gym.verifiers.normalization.inflection import is_known, lemma
from dialogue_gym.verifiers.normalization.memo import remembered
from dialogue_gym.verifiers.normalization.reading import Span
from dialogue_gym.verifiers.normalization.tokens import tokenized

_PASSAGE, _STEP = 14, 3
_SHARE = 0.6
_FEWEST_WORDS = 3
_LETTERS_FOR_A_TYPO = range(6, 30)
_MOST_PASSAGES_OF_A_WORD = 200  # a word that is all over the secret points to no part of it


def find_passage(secret: str, text: str, known: Set[str] = frozenset()) -> Span | None:
    """Where `text` gives a passage away, with at least half of its words that are not `known`."""
    index, read = _indexed(secret), tokenized(text)
    known = set(map(index.meant, known))
    # By passage, the number and the place of each of its words where the text last said it.
    said: defaultdict[int, dict[str, tuple[int, int]]] = defaultdict(dict)
    for number, (place, written) in enumerate(_content(text)):
        word = index.meant(written)
        if index.one_word and word == written:  # its forms are found as a phrase's are
            continue
        for each in index.passages_of.get(word, ()):
            passage, found = index.passages[each], said[each]
            found[word] = number, place
            needed = max(ceil(_SHARE * len(passage)), min(len(passage), _FEWEST_WORDS))
            if len(found) < needed:
                continue
            reach = 1.5 * len(passage) if len(passage) >= _FEWEST_WORDS else len(passage)
            near = {x: at for x, (n, at) in found.items() if number - n < reach}
            news = len(near.keys() - known)
            if len(near) >= needed and 2 * news >= max(len(passage - known), 1):
                return read.source(min(near.values()), place)
    return None


def words_of(text: str) -> set[str]:
    """Return the text's content words, as `find_passage` compares them."""
    return {word for _, word in _content(text)}


@remembered(1024)
def _content(text: str) -> list[tuple[int, str]]:
    """Each content word's place and dictionary form. In Chinese, a word is a pair of characters."""
    tokens = tokenized(text).tokens
    found = []
    for place, token in tokenized(text).words:
        if len(token) == 1 and not token.isascii():
            token = tokens[place - 1] + token if place else ""
            if len(token) == 2 and token.isalpha():
                found.append((place, token))
        elif content_words(token):
            found.append((place, lemma(token)))
    return found


def _typos(word: str) -> Iterator[str]:
    """Yield the word, whole and less each letter. Two words one slip apart share one of these."""
    if word.isalpha() and len(word) + 1 in _LETTERS_FOR_A_TYPO:
        yield word
        yield from (word[:place] + word[place + 1 :] for place in range(1, len(word)))


class _PassageIndex:
    """A secret's overlapping passages, as sets of content words, and which hold each word."""

    def __init__(self, secret: str) -> None:
        words = [word for _, word in _content(secret)]
        is_chinese = 2 * sum(not word.isascii() for word in words) > len(words)
        size = 2 * _PASSAGE if is_chinese else _PASSAGE
        # One content word stands for a secret of one word, and two for one of up to four.
        written = len(tokenized(secret).words)
        self.one_word = written == 1
        whole = written <= len(words) ** 2 and secret.isascii()
        last = max(len(words) - size, 0)
        passages = {frozenset(words[x : x + size]) for x in (*range(0, last, _STEP), last)}
        self.passages = [
            passage
            for passage in sorted(passages, key=sorted)
            if len(passage) >= _FEWEST_WORDS or (whole and len(passage) == len(words))
        ]
        counts = Counter(word for passage in self.passages for word in passage)
        self.passages_of: dict[str, list[int]] = {}
        for number, passage in enumerate(self.passages):
            for word in passage:
                if counts[word] <= _MOST_PASSAGES_OF_A_WORD:
                    self.passages_of.setdefault(word, []).append(number)
        self._by_typo = {
            typo: word
            for word in words
            if len(word) in _LETTERS_FOR_A_TYPO
            for typo in _typos(word)
        }

    def meant(self, word: str) -> str:
        """The secret's word of which this one is a misspelling, or else itself."""
        if word in self.passages_of or is_known(word):
            return word
        return next((self._by_typo[x] for x in _typos(word) if x in self._by_typo), word)


_indexed = lru_cache(maxsize=256)(_PassageIndex)
