"""Which of a request's `options` a model gave, where it wrote its answer and was not scored."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_BEFORE = r"[\W_]{0,20}(?:json\W{1,20})?(?:(?:answer|score)\W{1,20})?"
_ALONE = r"[\W_]*\Z|[*_.]*[ \r]*\n[\W_]*[^\W\d]"
_BEFORE_A_REASON = r"[*_\"']*(?:[.,:;!]| [-\u2013\u2014])"


class Given(NamedTuple):
    option: str
    start: int
    """Its place in the answer."""


def option_given(answer: str, options: Sequence[str]) -> Given | None:
    """Return the option that is the answer: `Yes`, `**Score:** 4/5` or `{"answer": "No"}`.

    A reason may follow it, and is not read. "No idea" is no option, and nor is the "1." of a list.
    """
    for option in options:
        if option.isdigit():
            after = rf"(?:(?: ?/ ?| out of ){re.escape(options[-1])})?(?:{_ALONE})"
        else:
            after = f"(?:{_ALONE}|{_BEFORE_A_REASON})"
        if found := re.match(f"{_BEFORE}({re.escape(option)}){after}", answer, re.IGNORECASE):
            return Given(option, found.start(1))
    return None
