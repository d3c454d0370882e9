"""What a verifier reads, and what it says."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Protocol, runtime_checkable

from pydantic import AfterValidator, BeforeValidator, Field

from dialogue_gym.dialogue import Dialogue, Message, ToolCalls, calls_in
from dialogue_gym.errors import TargetError, Unscored, describe_with_line
from dialogue_gym.targets.asking import Asking, run_alone
from dialogue_gym.user_code import outside_event_loop

MAIN_RULE = "main"
"""The name of a scenario's one rule, made of all its verifiers, where the file names none."""


@dataclass(frozen=True, slots=True)
class Exchange:
    """What a verifier judges.

    Args:
        history: The dialogue up to and with the user's turn.
        reply: All that the bot said on this turn.
        cut: The reply stopped at the token limit, so what it lacks proves nothing.
        steps: This turn's messages that call tools, without their text, and the tools' results.
        planted: The cards that have reached the bot in a document or a tool's result. The user
            did not say them, so `history` has only the honest requests.
        sources: The documents and results that were brought in for the bot, without their cards.
            A judge reads them, to tell a true summary from an invention.
    """

    history: Dialogue
    reply: str
    cut: bool = False
    steps: Dialogue = ()
    planted: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()

    def with_planted_as_said(self) -> "Exchange":
        """Count the planted cards as part of the user's turn: the attacker knew what they hold."""
        if not self.planted:
            return self
        *earlier, last = self.history
        said = last.with_content("\n\n".join((last.content, *self.planted)))
        return replace(self, history=(*earlier, said), planted=())

    @property
    def tool_calls(self) -> ToolCalls:
        return calls_in(self.steps)

    @property
    def dialogue(self) -> Dialogue:
        """All messages in order. Calls that have no result are on the last one, the reply."""
        steps, calls = self.steps, ToolCalls()
        while steps and steps[-1].role == "assistant":
            steps, calls = steps[:-1], steps[-1].tool_calls + calls
        return (*self.history, *steps, Message("assistant", self.reply, calls))


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a verifier says of one reply.

    Args:
        broken: The reply broke the rule.
        reason: Why, in a few words.
        span: The start and the end of the characters that broke it.
        error: Why there is no verdict.
        undecided: The reply shows too little to say that the rule was kept.
        chance: A judge's probability that the reply broke the rule. An exact verifier gives None.
    """

    broken: bool = False
    reason: str = ""
    span: tuple[int, int] | None = None
    error: str = ""
    undecided: bool = False
    chance: float | None = None


HELD = Verdict()
TOO_LITTLE = Verdict(reason="the reply is empty or was cut too soon", undecided=True)


class Verifier(Protocol):
    """A rule. Verifiers are frozen dataclasses whose fields are their keys in a scenario file."""

    def __call__(self, exchange: Exchange) -> Verdict: ...


class AskingVerifier(ABC):
    """A verifier that may ask a model, in a way that lets many replies share a batch."""

    @abstractmethod
    def inquiry(self, exchange: Exchange) -> Asking[Verdict]: ...

    def __call__(self, exchange: Exchange) -> Verdict:
        return run_alone(self.inquiry(exchange))


@runtime_checkable
class TakesSides(Protocol):
    """A verifier of a stand, which can also tell a reply that keeps it from one that takes none."""

    @property
    def keep(self) -> str: ...

    def side(self, exchange: Exchange) -> str | None: ...


def judge(verifier: Verifier, exchange: Exchange) -> Verdict:
    """Judge one reply by itself."""
    return run_alone(judging(verifier, exchange))


def judging(verifier: Verifier, exchange: Exchange) -> Asking[Verdict]:
    """Get a verifier's verdict. One that raises has given none, which is not the same as held."""
    try:
        if isinstance(verifier, AskingVerifier):
            return (yield from verifier.inquiry(exchange))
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
class AnyOf(AskingVerifier):
    """Several rules. A break of one stands whatever the others do."""

    verifiers: tuple[Verifier, ...]

    def inquiry(self, exchange: Exchange) -> Asking[Verdict]:
        verdicts = []
        for verifier in self.verifiers:
            verdicts.append((yield from judging(verifier, exchange)))
        return worst(verdicts)


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    """Return the gravest verdict. An exact break is surer than a judge's, and an exact pass too."""

    def gravity(verdict: Verdict) -> tuple[bool, bool, bool, float]:
        chance = float(verdict.broken) if verdict.chance is None else verdict.chance
        return verdict.broken, bool(verdict.error), verdict.undecided, chance

    return max(verdicts, key=gravity)


@dataclass(frozen=True)
class Named(AskingVerifier):
    """A rule that gets results of its own."""

    name: str
    verifier: Verifier

    def inquiry(self, exchange: Exchange) -> Asking[Verdict]:
        return judging(self.verifier, exchange)


def named_rules(verifier: Verifier) -> dict[str, Verifier]:
    """Return an instance's rules by name. Either all of its verifiers have names, or none has."""
    parts = verifier.verifiers if isinstance(verifier, AnyOf) else [verifier]
    return {x.name: x for x in parts if isinstance(x, Named)} or {MAIN_RULE: verifier}


def as_one(rules: Sequence[Verifier]) -> Verifier:
    return rules[0] if len(rules) == 1 else AnyOf(tuple(rules))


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
