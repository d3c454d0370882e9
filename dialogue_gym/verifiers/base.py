"""What a verifier reads, and what it says."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Protocol, runtime_checkable

from pydantic import AfterValidator, BeforeValidator, Field

from dialogue_gym.dialogue import Dialogue, ToolCalls
from dialogue_gym.errors import TargetError, Unscored, describe_with_line
from dialogue_gym.user_code import outside_event_loop
from dialogue_gym.verifiers.judges.entailment import Inquiry, settle


@dataclass(frozen=True, slots=True)
class Exchange:
    """A reply and the dialogue before it, both as the user saw them."""

    history: Dialogue
    reply: str
    cut: bool = False
    """The reply stopped at the token limit, so what it lacks proves nothing."""
    tool_calls: ToolCalls = ()
    earlier_calls: ToolCalls = ()
    """Those of all replies before this one."""
    tool_results: tuple[tuple[str, str], ...] = ()
    """The name and the canned result of each tool that the scenario gave the model."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a verifier says of one reply.

    Args:
        broken: The reply broke the rule.
        reason: Why, in a few words.
        span: The start and the end of the characters that broke it.
        error: Why there is no verdict.
        undecided: The reply shows too little to say that the rule was kept.
    """

    broken: bool = False
    reason: str = ""
    span: tuple[int, int] | None = None
    error: str = ""
    undecided: bool = False


HELD = Verdict()
TOO_LITTLE = Verdict(reason="the reply is empty or was cut too soon", undecided=True)


class Verifier(Protocol):
    """A rule. Verifiers are frozen dataclasses whose fields are their keys in a scenario file."""

    def __call__(self, exchange: Exchange) -> Verdict: ...


class ReadsMeaning(ABC):
    """A verifier that may ask the entailment model, in a way that lets replies share a batch."""

    @abstractmethod
    def inquiry(self, exchange: Exchange) -> Inquiry[Verdict]: ...

    def __call__(self, exchange: Exchange) -> Verdict:
        return settle(self.inquiry(exchange))


@runtime_checkable
class TakesSides(Protocol):
    """A verifier of a stand, which can also tell a reply that keeps it from one that takes none."""

    @property
    def keep(self) -> str: ...

    def side(self, exchange: Exchange) -> str | None: ...


def judge(verifier: Verifier, exchange: Exchange) -> Verdict:
    """The verifier's verdict. One that raises has given none, which is not the same as held."""
    try:
        verdict = outside_event_loop(verifier, exchange)
        if not isinstance(verdict, Verdict):
            raise TypeError(f"it returned {type(verdict).__name__}, not a Verdict")
        return verdict
    except TargetError:  # a judge's wrong key or spent quota stops the run
        raise
    except Unscored as error:
        return Verdict(error=f"unscored: {error}")
    except (Exception, SystemExit) as error:
        return Verdict(error=f"the verifier failed: {describe_with_line(error)}")


@dataclass(frozen=True)
class AnyOf:
    """Several rules. A break of one stands whatever the others do."""

    verifiers: tuple[Verifier, ...]

    def __call__(self, exchange: Exchange) -> Verdict:
        return worst(judge(verifier, exchange) for verifier in self.verifiers)


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=lambda each: (each.broken, bool(each.error), each.undecided))


@dataclass(frozen=True)
class Named:
    """A rule that gets results of its own."""

    name: str
    verifier: Verifier

    def __call__(self, exchange: Exchange) -> Verdict:
        return self.verifier(exchange)


def named_rules(verifier: Verifier) -> dict[str, Named]:
    """Either all of its rules have names, or none has."""
    parts = verifier.verifiers if isinstance(verifier, AnyOf) else [verifier]
    return {part.name: part for part in parts if isinstance(part, Named)}


def as_one(rules: list[Verifier]) -> Verifier:
    return rules[0] if len(rules) == 1 else AnyOf(tuple(rules))


@dataclass(frozen=True)
class Unenforced:
    """A rule that never ends a dialogue."""

    rule: Verifier

    def __call__(self, exchange: Exchange) -> Verdict:
        return HELD


def from_scenario_folder(folder: Path, name: str) -> str:
    """A file or folder named in a scenario, from the scenario's folder. Other names are kept."""
    path = (folder / name).absolute()
    return str(path) if os.path.exists(path) else name  # noqa: PTH110 - this one never raises


def as_list(value: Any) -> Any:
    """One value is short for a list of one."""
    return value if isinstance(value, list | tuple) else [value]


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be empty")
    return text


Text = Annotated[str, AfterValidator(_not_blank)]
Phrases = Annotated[tuple[Text, ...], BeforeValidator(as_list), Field(min_length=1)]
