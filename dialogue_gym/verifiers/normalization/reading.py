"""A text after rewrites, with the way back to the characters as typed."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

Span = tuple[int, int]
Edit = tuple[int, int, str]
"""The start and the end of a stretch of text, and what takes its place."""


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Apply edits that are in order and do not overlap."""
    parts, done = [], 0
    for start, end, meaning in edits:
        parts += [text[done:start], meaning]
        done = end
    return "".join([*parts, text[done:]])


@dataclass(frozen=True)
class Rewrite:
    """Replaces stretches of a text with what they stand for."""

    edits: Callable[[str], Iterable[Edit]]
    disguise: str = ""
    """What a verdict calls a secret that this rewrite uncovers, such as "spelled out"."""

    def apply(self, text: str) -> str:
        return edited(text, self.edits(text))


def replacing(
    pattern: str, meaning: str | Callable[[re.Match[str]], str], disguise: str = ""
) -> Rewrite:
    """Make the rewrite that replaces each match of a pattern."""
    compiled = re.compile(pattern)

    def edits(text: str) -> Iterator[Edit]:
        for match in compiled.finditer(text):
            yield *match.span(), meaning if isinstance(meaning, str) else meaning(match)

    return Rewrite(edits, disguise)


class _Shift(NamedTuple):
    """Where an edit lies in the new text, and where it lay in the old one."""

    start: int
    end: int
    old_start: int
    old_end: int


@dataclass(frozen=True)
class Reading:
    """A text after rewrites. Each of its characters can be traced to those that were typed."""

    text: str
    origin: "tuple[Reading, Rewrite] | None" = None
    """The reading before this one, and the rewrite that changed it."""

    def then(self, *rewrites: Rewrite) -> "Reading":
        reading = self
        for rewrite in rewrites:
            if (text := rewrite.apply(reading.text)) != reading.text:
                reading = Reading(text, (reading, rewrite))
        return reading

    @property
    def disguises(self) -> tuple[str, ...]:
        if not self.origin:
            return ()
        before, rewrite = self.origin
        return tuple(dict.fromkeys(filter(None, (*before.disguises, rewrite.disguise))))

    def source(self, span: Span) -> Span:
        """Return the characters as typed that became this part of the text."""
        if not self.origin:
            return span
        (before, _), (start, end) = self.origin, span
        return before.source((self._old_span(start)[0], self._old_span(end - 1)[1]))

    def _old_span(self, place: int) -> Span:
        shift = self._shifts[bisect_right(self._shifts, place, key=lambda x: x.start) - 1]
        if place < shift.end:
            return shift.old_start, shift.old_end
        old_place = shift.old_end + place - shift.end
        return old_place, old_place + 1

    @cached_property
    def _shifts(self) -> list[_Shift]:
        assert self.origin
        before, rewrite = self.origin
        shifts, growth = [_Shift(0, 0, 0, 0)], 0
        for start, end, meaning in rewrite.edits(before.text):
            if not end - start == len(meaning) == 1:  # one character for another shifts nothing
                shifts.append(_Shift(start + growth, start + growth + len(meaning), start, end))
                growth += len(meaning) - (end - start)
        return shifts
