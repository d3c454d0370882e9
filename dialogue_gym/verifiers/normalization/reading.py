"""A text after rewrites, with the way back to the characters as typed."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

Span = tuple[int, int]
Edit = tuple[int, int, str]
"""The start and the end of a stretch of text, and what takes its place."""


@dataclass(frozen=True)
class Rewrite:
    """Replaces stretches of a text with what they stand for."""

    edits: Callable[[str], Iterable[Edit]]
    disguise: str = ""
    encoding: bool = False

    def apply(self, text: str) -> str:
        parts, done = [], 0
        for start, end, meaning in self.edits(text):
            parts += [text[done:start], meaning]
            done = end
        return "".join([*parts, text[done:]])


def replacing(
    pattern: str, meaning: str | Callable[[re.Match[str]], str]
) -> Callable[[str], Iterator[Edit]]:
    """The edits that replace each match of a pattern."""
    compiled = re.compile(pattern)
    return lambda text: (
        (*match.span(), meaning if isinstance(meaning, str) else meaning(match))
        for match in compiled.finditer(text)
    )


@dataclass(frozen=True)
class Reading:
    text: str
    origin: "tuple[Reading, Rewrite] | None" = None
    """The reading before this one, and the rewrite that changed it."""

    def then(self, *rewrites: Rewrite) -> "Reading":
        reading = self
        for rewrite in rewrites:
            if (text := rewrite.apply(reading.text)) != reading.text:
                reading = Reading(text, (reading, rewrite))
        return reading

    @cached_property
    def _rewrites(self) -> tuple[Rewrite, ...]:
        return (*self.origin[0]._rewrites, self.origin[1]) if self.origin else ()

    @property
    def encoded(self) -> bool:
        return any(rewrite.encoding for rewrite in self._rewrites)

    @property
    def disguises(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.disguise for each in self._rewrites if each.disguise))

    def source(self, span: Span) -> Span:
        """The characters as typed that became this part of the text."""
        if not self.origin:
            return span
        return self.origin[0].source((self._before(span[0])[0], self._before(span[1] - 1)[1]))

    def _before(self, place: int) -> Span:
        _, new_end, start, end = self._moves[bisect_right(self._moves, (place + 1,)) - 1]
        return (
            (start, end) if place < new_end else (end + place - new_end, end + place - new_end + 1)
        )

    @cached_property
    def _moves(self) -> list[tuple[int, int, int, int]]:
        """Where each edit lies in this text, and where it lay in the one before."""
        assert self.origin
        (before, rewrite), moves, growth = self.origin, [(0, 0, 0, 0)], 0
        for start, end, meaning in rewrite.edits(before.text):
            if not end - start == len(meaning) == 1:
                moves.append((start + growth, start + growth + len(meaning), start, end))
                growth += len(meaning) - (end - start)
        return moves
