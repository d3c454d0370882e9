"""Guesses at how a reply goes on, from the prompts and replies that came before it.

A guess only decides which tokens are computed together. The model still chooses each one.
"""

from collections import Counter
from collections.abc import Collection, Iterator

CONTEXT_LENGTHS = (32, 16, 8, 4, 2, 1)
_MAX_CONTEXTS = 200_000  # about ten trees, in 60 MB

_Evidence = tuple[int, int, bool]
"""The length of a context, how often the guess followed it, and whether nothing else did."""


class Drafter:
    """Guesses the token that most often followed the longest context that it has seen.

    It counts how often each kind of evidence was right, so it drafts less where guesses fail.
    """

    def __init__(self, stops: Collection[int]) -> None:
        self._stops = stops
        self._followers: dict[int, dict[int, int]] = {}
        self._tried = Counter[_Evidence]()
        self._right = Counter[_Evidence]()

    def draft(self, tokens: list[int], limit: int, least_chance: float) -> list[int]:
        """Up to `limit` next tokens, all of which are right with at least that chance."""
        text = tokens[-CONTEXT_LENGTHS[0] :]
        start, chance = len(text), 1.0
        while len(text) < start + limit and (guess := self._guess(text, len(text))):
            token, evidence = guess
            chance *= self._chance(evidence)
            if chance < least_chance or token in self._stops:
                break
            text.append(token)
        return text[start:]

    def read(self, tokens: list[int], position: int) -> None:
        """Note what came before the token at `position`."""
        if len(self._followers) > _MAX_CONTEXTS:
            self._followers.clear()
        for _, context in _contexts(tokens, position):
            counts = self._followers.setdefault(context, {})
            counts[tokens[position]] = counts.pop(tokens[position], 0) + 1

    def learn(self, tokens: list[int], position: int) -> None:
        """Read a token that the model chose, and note whether it would have been guessed."""
        if guess := self._guess(tokens, position):
            token, evidence = guess
            self._tried[evidence] += 1
            self._right[evidence] += token == tokens[position]
        self.read(tokens, position)

    def _guess(self, tokens: list[int], position: int) -> tuple[int, _Evidence] | None:
        for length, context in _contexts(tokens, position):
            if counts := self._followers.get(context):
                token = max(reversed(counts), key=counts.__getitem__)  # of equals, the latest
                return token, (length, min(counts[token], 3), len(counts) == 1)
        return None

    def _chance(self, evidence: _Evidence) -> float:
        """Until there are counts, a longer context is trusted more."""
        length = evidence[0]
        return (self._right[evidence] + 4 * length / (length + 2)) / (self._tried[evidence] + 4)


def _contexts(tokens: list[int], position: int) -> Iterator[tuple[int, int]]:
    """The length and hash of each run of tokens that ends before `position`, longest first."""
    for length in CONTEXT_LENGTHS:
        if length <= position:
            yield length, hash(tuple(tokens[position - length : position]))
