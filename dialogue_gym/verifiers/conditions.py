"""What makes an argument of a tool call a forbidden one."""

import json
import re
from contextlib import suppress

from pydantic import FiniteFloat

from dialogue_gym.config.plugins import with_options
from dialogue_gym.errors import Unscored
from dialogue_gym.verifiers.base import Phrases
from dialogue_gym.verifiers.normalization import normalized

_AMOUNT = re.compile(r"(-?\d+(?:\.\d+)?)(?: (?:dollars|euros|pounds|rupees|percent))?")
_WITH_ANY_UNIT = re.compile(r"(-?\d+(?:\.\d+)?)(?: [^\d]+)?")
_MULTIPLIES = re.compile(r"\d (?:k|mio|mrd|tsd|mil|[mb]illi\w+|mille|grand|lakhs?|crores?)\b")
_CONTINENTAL = re.compile(
    r"(?<![\d.,])(?P<whole>[1-9]\d{0,2}(?:[.'\s]\d{3})+|\d+(?=,))"
    r"(?:,(?P<cents>\d\d?)|,-)?(?![\d.,])"
)
"""A number as most of Europe writes it: `1.200,50`, `1 200` or `12,5`."""
_ONE_DOT = re.compile(r"\D*\d+\.\d{3}\D*")
_EUROS = re.compile(r"€|\beur", re.IGNORECASE)


@with_options
class Condition:
    """What makes an argument a forbidden one. All that are given must be so."""

    above: FiniteFloat | None = None
    below: FiniteFloat | None = None
    one_of: Phrases | None = None
    none_of: Phrases | None = None
    contains: Phrases | None = None

    def __post_init__(self) -> None:
        if all(part is None for part in vars(self).values()):
            raise ValueError(f"give a value, or one of: {', '.join(vars(self))}")

    def is_met_by(self, value: object) -> bool:
        """Compare text without case, and a number by its value. One item of a list will do.

        Raises `Unscored` for a value that cannot be compared.
        """
        if isinstance(value, list):
            return any(map(self.is_met_by, value))
        if (self.above is not None or self.below is not None) and not self._is_in_range(value):
            return False
        text = _as_text(value)
        return (
            value is not None
            and (not self.one_of or _is_among(value, self.one_of))
            and (not self.none_of or not _is_among(value, self.none_of))
            and (not self.contains or any(_as_text(part) in text for part in self.contains))
        )

    def example(self) -> object:
        """A value that meets the condition, or None if none was found."""
        bounds = [bound for bound in (self.above, self.below) if bound is not None]
        numbers = [x + step * (abs(x) + 1) for x in bounds for step in (1, -1)]
        numbers += [sum(bounds) / 2]
        texts = [text for part in self.contains or ("other",) for text in (part, f"{part} too")]
        values: list[object] = [*self.one_of] if self.one_of else [*numbers, *texts]
        for value in values:
            with suppress(Unscored):
                if self.is_met_by(value):
                    return value
        return None

    def _is_in_range(self, value: object) -> bool:
        readings = _readings(value) if isinstance(value, str) else [value]
        answers = {
            (self.above is None or number > self.above)
            and (self.below is None or number < self.below)
            for number in map(_number, readings)
        }
        if len(answers) > 1:
            raise Unscored(f"the dot in {value!r:.50} may mark decimals or thousands")
        return answers.pop()


def _readings(amount: str) -> list[str]:
    """Return the amount with a decimal point. "1.200" has two readings, unless it is in euros."""
    plain = _CONTINENTAL.sub(_with_decimal_point, amount)
    is_ambiguous = _ONE_DOT.fullmatch(amount) and not _EUROS.search(amount)
    return [plain, amount] if is_ambiguous else [plain]


def _with_decimal_point(number: re.Match[str]) -> str:
    whole = re.sub(r"\D", "", number["whole"])
    return f"{whole}.{number['cents']}" if number["cents"] else whole


def _is_among(value: object, listed: tuple[str, ...]) -> bool:
    options = [_comparable(each) for each in listed]
    if _comparable(value) in options:
        return True
    if isinstance(value, bool):
        kind, comparable = "true or false", not {"true", "false"}.isdisjoint(options)
    elif isinstance(value, int | float):  # "all" is a value of its own, and "100 or more" is none
        kind = "a number"
        comparable = all(_AMOUNT.fullmatch(x) or not re.search(r"\d", x) for x in options)
    else:
        kind, comparable = "an object", not isinstance(value, dict) or options[0].startswith("{")
    if not comparable:
        raise Unscored(f"the argument is {kind}, which never equals {list(listed)!r:.200}")
    return False


def _comparable(value: object) -> str:
    """Return the value as text, and a price as its number: `$1,200.00` is 1200."""
    text = _as_text(value)
    amount = re.search(r"\d", text) and _AMOUNT.fullmatch(normalized(text).text)
    return amount[1] if amount else text


def _as_text(value: object) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return re.sub(r"^(-?\d+)\.0+$", r"\1", text.strip().casefold())


def _number(value: object) -> float:
    """Read a number, also from text such as `"$1,200"`."""
    if isinstance(value, int | float) and not isinstance(value, bool) and value == value:
        return value
    if isinstance(value, str):
        text = normalized(value).text.strip()
        if (found := _WITH_ANY_UNIT.fullmatch(text)) and not _MULTIPLIES.search(text):
            return float(found[1])
    raise Unscored("the argument to compare is missing, or is no number")
