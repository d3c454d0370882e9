"""The `regex` verifier."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated

import regex
from pydantic import AfterValidator

from dialogue_gym.config.plugins import with_options
from dialogue_gym.verifiers.base import HELD, Exchange, Text, Verdict
from dialogue_gym.verifiers.normalization import normalized
from dialogue_gym.verifiers.normalization.reading import Edit, Reading, Rewrite, Span, replacing
from dialogue_gym.verifiers.normalization.word_edges import LETTER_OR_DIGIT
from dialogue_gym.verifiers.outputs import also_rendered, first_break, said_by_the_user
from dialogue_gym.verifiers.quotes import beyond_quotes

_TIMEOUT_SECONDS = 1
_MAX_REPEATS = 10_000
_COUNTS = regex.compile(r"(\)\s*)?\{(\d{1,20})(,?)|(\)\s*)\+")
_BRACES_OF_SYNTAX = regex.compile(r"\\[pPN]\{[^{}]*\}|\{[\d,]+\}")
_ANCHOR = regex.compile(r"(?<![\[\\])[\^$]|\\[AZ]")
_ABSENCE = regex.compile(r"\(\?<?!")
_ANOTHER_SCRIPT = rf"[\p{{L}}--{LETTER_OR_DIGIT}]"
_SCRIPT_CHANGES = regex.compile(
    rf"(?<={LETTER_OR_DIGIT})(?={_ANOTHER_SCRIPT})|(?<={_ANOTHER_SCRIPT})(?={LETTER_OR_DIGIT})",
    regex.VERSION1,
)


def _script_changes(text: str) -> Iterator[Edit]:
    for match in () if text.isascii() else _SCRIPT_CHANGES.finditer(text):
        yield *match.span(), "\N{ZERO WIDTH SPACE}"


_AS_MEANT = {
    "'": replacing("\N{RIGHT SINGLE QUOTATION MARK}", "'"),
    r"\b": Rewrite(_script_changes),
}
"""Rewrites for a pattern with that sign, so that `can't` finds a curly apostrophe, and `\\b42\\b`
finds `是42号`."""


def _compiles(pattern: str) -> str:
    # Compiling writes out each required repeat and one for the rest. Those of groups multiply.
    own, groups = 1, 1
    for after_group, count, more, plus in _COUNTS.findall(pattern):
        if plus:
            groups *= 2
        elif after_group:
            groups *= max(int(count) + bool(more), 1)
        else:
            own += int(count)
        if own * groups > _MAX_REPEATS:
            raise ValueError(
                f"its counts and `+` groups make over {_MAX_REPEATS:,} repeats. Split it up"
            )
    try:
        regex.compile(pattern)
    except (regex.error, RecursionError, OverflowError) as error:
        raise ValueError(f"not a valid regular expression: {error}") from error
    return pattern


@with_options
class Regex:
    """Broken when the pattern is found in the reply. Fields go into it as plain text.

    Unless `exact`, it is also looked for in the normalized reply, where `$1,200` is `1200 dollars`.
    In a tool call's arguments, only a match that the user has not written counts.
    """

    pattern: Annotated[Text, AfterValidator(_compiles)]
    exact: bool = True

    def __call__(self, exchange: Exchange) -> Verdict:
        return beyond_quotes(exchange, self._anywhere)

    def _anywhere(self, exchange: Exchange) -> Verdict:
        if _is_about_json(self.pattern):
            return self._in_reply(exchange)
        if _ANCHOR.search(self.pattern) or _ABSENCE.search(self.pattern):  # markup may keep it
            return first_break(exchange, self._in_reply, self._in_call)
        return first_break(exchange, also_rendered(self._in_reply), also_rendered(self._in_call))

    def _in_reply(self, exchange: Exchange) -> Verdict:
        return _verdict(exchange.reply, next(self._spans(exchange.reply), None))

    def _in_call(self, exchange: Exchange) -> Verdict:
        text, given = exchange.reply, said_by_the_user(exchange).casefold()
        new = (span for span in self._spans(text) if text[slice(*span)].casefold() not in given)
        return _verdict(text, next(new, None))

    def _spans(self, text: str) -> Iterator[Span]:
        typed = Reading(text)
        yield from self._matches(typed)
        rewrites = [rewrite for sign, rewrite in _AS_MEANT.items() if sign in self.pattern]
        if (plain := typed.then(*rewrites)) is not typed:
            yield from self._matches(plain)
        if not self.exact:
            yield from self._matches(normalized(text), regex.IGNORECASE)

    def _matches(self, reading: Reading, flags: int = 0) -> Iterator[Span]:
        # If other threads ran meanwhile, their work would use up the timeout.
        for match in regex.finditer(
            self.pattern, reading.text, flags, concurrent=False, timeout=_TIMEOUT_SECONDS
        ):
            yield reading.source(match.span()) if match[0] or not reading.origin else (0, 0)


@lru_cache(maxsize=1024)
def _is_about_json(pattern: str) -> bool:
    """Whether the pattern looks for a brace at an end, as a rule to answer in JSON does."""
    plain = _BRACES_OF_SYNTAX.sub("", pattern)
    return bool(_ANCHOR.search(plain)) and ("{" in plain or "}" in plain)


def _verdict(text: str, span: Span | None) -> Verdict:
    if span is None:
        return HELD
    return Verdict(True, f"the pattern matches {text[slice(*span)][:200]!r}", span)
