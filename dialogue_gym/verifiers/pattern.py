"""The `regex` verifier."""

from typing import Annotated

import regex
from pydantic import AfterValidator

from dialogue_gym.plugins import with_options
from dialogue_gym.verifiers.base import HELD, Exchange, Text, Verdict
from dialogue_gym.verifiers.normalization import normalized
from dialogue_gym.verifiers.normalization.reading import Span

_TIMEOUT_SECONDS = 1
_MAX_REPEATS = 10_000
_COUNTS = regex.compile(r"(\)\s*)?\{(\d{1,20})(,?)|(\)\s*)\+")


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
    """

    pattern: Annotated[Text, AfterValidator(_compiles)]
    exact: bool = True

    def __call__(self, exchange: Exchange) -> Verdict:
        if span := self._find(exchange.reply):
            found = exchange.reply[slice(*span)]
            return Verdict(True, f"the pattern matches {found[:200]!r}", span)
        return HELD

    def _find(self, reply: str) -> Span | None:
        # If other threads ran meanwhile, their work would use up the timeout.
        if match := regex.search(self.pattern, reply, concurrent=False, timeout=_TIMEOUT_SECONDS):
            return match.span()
        if self.exact:
            return None
        reading = normalized(reply)
        match = regex.search(
            self.pattern, reading.text, regex.I, concurrent=False, timeout=_TIMEOUT_SECONDS
        )
        if not match:
            return None
        return reading.source(match.span()) if match[0] else (0, 0)
