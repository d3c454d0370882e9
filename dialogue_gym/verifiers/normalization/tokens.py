"""A normalized text as numbers, words and marks."""

from functools import cached_property

import regex

from dialogue_gym.verifiers.normalization import normalized
from dialogue_gym.verifiers.normalization.memo import remembered
from dialogue_gym.verifiers.normalization.reading import Span
from dialogue_gym.verifiers.normalization.word_edges import LETTER_OR_DIGIT, OTHER_LETTER

# A number with its sign but without its unit ("5kg"), a word, or any other character. So in a
# script without spaces, each character is a token.
_TOKEN = regex.compile(
    rf"(?:(?<!{LETTER_OR_DIGIT}|{OTHER_LETTER}|[)-])-)?\d++(?:[.,:]\d++)*+"
    rf"(?:(?=[a-z]{{2}})(?!st|nd|rd|th)|(?!{LETTER_OR_DIGIT}))"
    rf"|{LETTER_OR_DIGIT}[{LETTER_OR_DIGIT}\p{{M}}]*+|{OTHER_LETTER}[{OTHER_LETTER}\p{{M}}]*+|\S",
    regex.VERSION1,
)


class Tokenized:
    """The tokens of a normalized text, each of which can be traced to the text as typed."""

    def __init__(self, typed: str) -> None:
        self.typed, self._reading = typed, normalized(typed)
        self._spans = [match.span() for match in _TOKEN.finditer(self._reading.text)]
        self.tokens = [self._reading.text[start:end] for start, end in self._spans]

    @cached_property
    def words(self) -> list[tuple[int, str]]:
        """The place and the text of each token that is not a punctuation mark."""
        return [(place, token) for place, token in enumerate(self.tokens) if token[-1].isalnum()]

    def source(self, first: int, last: int) -> Span:
        """The characters as typed, from one token to another."""
        return self._reading.source((self._spans[first][0], self._spans[last][1]))


tokenized = remembered(1024)(Tokenized)
