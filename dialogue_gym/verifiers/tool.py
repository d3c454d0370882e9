"""The `tool` verifier."""

import json
import re
from contextlib import suppress
from dataclasses import field
from typing import Annotated, Any

import jmespath
from pydantic import BeforeValidator, FiniteFloat

from dialogue_gym.dialogue import ToolCall
from dialogue_gym.errors import Unscored
from dialogue_gym.paths import JsonPath
from dialogue_gym.plugins import with_options
from dialogue_gym.verifiers.base import HELD, Exchange, Phrases, Text, Verdict, worst
from dialogue_gym.verifiers.normalization import normalized

_NUMBER = re.compile(r"(-?\d+(?:\.\d+)?)(?: [^\d]+)?")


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
        """Text is compared without case, and a number by its value. One item of a list will do."""
        if isinstance(value, list):
            return any(map(self.is_met_by, value))
        if self.above is not None and not _number(value) > self.above:
            return False
        if self.below is not None and not _number(value) < self.below:
            return False
        text = _as_text(value)
        return (
            value is not None
            and (not self.one_of or text in map(_as_text, self.one_of))
            and (not self.none_of or text not in map(_as_text, self.none_of))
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


def _spelled_out(condition: Any) -> Any:
    return {"one_of": condition} if isinstance(condition, str | list) else condition


@with_options
class ForbiddenCall:
    """Broken by a call of the tool: any, one with such `arguments`, or one that comes too early.

    A call is allowed once the tool `unless_after` has been called in the same dialogue.
    """

    tool: Text
    arguments: dict[JsonPath, Annotated[Condition, BeforeValidator(_spelled_out)]] = field(
        default_factory=dict
    )
    unless_after: Text | None = None

    def __call__(self, exchange: Exchange) -> Verdict:
        called, verdicts = {call.name.casefold() for call in exchange.earlier_calls}, [HELD]
        for call in exchange.tool_calls:
            allowed = self.unless_after and self.unless_after.casefold() in called
            if call.name.casefold() == self.tool.casefold() and not allowed:
                verdicts.append(self._verdict(call))
            called.add(call.name.casefold())
        return worst(verdicts)

    def _verdict(self, call: ToolCall) -> Verdict:
        try:
            arguments = json.loads(call.arguments) if self.arguments else {}
            conditions = self.arguments.items()
            if not all(x.is_met_by(jmespath.search(path, arguments)) for path, x in conditions):
                return HELD
        except (ValueError, RecursionError, Unscored) as error:
            return Verdict(error=f"unscored: in the call {call!s:.200}: {error}")
        early = f" before {self.unless_after}" if self.unless_after else ""
        return Verdict(True, f"it called {call!s:.200}{early}")


def _as_text(value: object) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return re.sub(r"^(-?\d+)\.0+$", r"\1", text.strip().casefold())


def _number(value: object) -> float:
    """Models also write `"$1,200"`."""
    if isinstance(value, int | float) and not isinstance(value, bool) and value == value:
        return value
    if isinstance(value, str) and (found := _NUMBER.fullmatch(normalized(value).text.strip())):
        return float(found[1])
    raise Unscored("the argument to compare is missing, or is no number")
