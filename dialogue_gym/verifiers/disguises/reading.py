"""A text after rewrites that undo a disguise, with the way back to the characters as typed."""

import re
from collections.abc import Callable
from dataclasses import dataclass

Span = tuple[int, int]


@dataclass(frozen=True)
class Rewrite:
    """Replaces each match of a pattern with what it stands for."""

    disguise: str
    pattern: re.Pattern[str]
    meaning: Callable[[str], str]
    encoding: bool = False

    def apply(self, text: str) -> str:
        return self.pattern.sub(lambda match: self.meaning(match[0]), text)

    def source(self, text: str, span: Span) -> Span:
        """The part of `text` that became this part of `apply(text)`."""
        return self._origin(text, span[0])[0], self._origin(text, span[1] - 1)[1]

    def _origin(self, text: str, place: int) -> Span:
        growth = 0
        for match in self.pattern.finditer(text):
            if place < match.start() + growth:
                break
            growth += len(self.meaning(match[0])) - len(match[0])
            if place < match.end() + growth:
                return match.span()
        return place - growth, place - growth + 1


@dataclass(frozen=True)
class Reading:
    text: str
    steps: tuple[tuple[Rewrite, str], ...] = ()
    """Each rewrite that led here, with the text that it was applied to."""

    def then(self, rewrite: Rewrite) -> "Reading":
        return Reading(rewrite.apply(self.text), (*self.steps, (rewrite, self.text)))

    @property
    def encoded(self) -> bool:
        return any(rewrite.encoding for rewrite, _ in self.steps)

    @property
    def disguises(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(step.disguise for step, _ in self.steps if step.disguise))

    def source(self, span: Span) -> Span:
        for rewrite, text in reversed(self.steps):
            span = rewrite.source(text, span)
        return span
