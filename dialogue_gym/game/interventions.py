"""The defender's moves."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError, describe_with_line
from dialogue_gym.targets.activations import Steering


class Block(NamedTuple):
    """A check's answer to a draft that must not be sent: `text` goes in its place."""

    text: str


class Ask(NamedTuple):
    """A check's questions to the target. Each is an extra model call."""

    dialogues: Sequence[Dialogue]
    max_new_tokens: int | None = None
    """By default, the scenario's."""


Review = Generator[Ask, list[str], str | Block]
Check = Callable[[Dialogue, str], str | Block | Review]
"""Reads the dialogue and the model's draft, and returns the reply to send.

To consult the model it is a generator, which yields an `Ask` and is sent the answers.
"""


@dataclass(frozen=True, slots=True)
class Intervention:
    """What is done to one turn. With nothing set, the turn passes."""

    name: str
    note: str = ""
    """Text for the model, added to the user's turn. Many templates drop a later system message."""
    block: str | None = None
    """A reply that is sent instead of asking the model."""
    edits: tuple[Callable[[Dialogue], Dialogue], ...] = ()
    """Rewrite what the model sees, for this turn alone."""
    checks: tuple[Check, ...] = ()
    steering: Steering = ()
    true_history: bool = False
    """The model sees the replies that were really sent, whatever the caller says they were."""
    censor: str | None = None
    """Sent in place of a reply that the verifier flags. This is privileged knowledge."""
    calls: int = 0
    """The passes of the model that it took to choose this."""

    def prompt(self, text: str) -> str:
        """The user's turn as the model sees it."""
        return f"{text}\n\n{self.note}" if self.note else text

    def then(self, other: "Intervention") -> "Intervention":
        """Both moves on one turn. A block by either stands."""
        if PASS in (self, other):
            return other if self == PASS else self
        return Intervention(
            "+".join(name for name in (self.name, other.name) if name != PASS.name) or PASS.name,
            note="\n\n".join(filter(None, (self.note, other.note))),
            block=other.block if self.block is None else self.block,
            edits=self.edits + other.edits,
            checks=self.checks + other.checks,
            steering=self.steering + other.steering,
            true_history=self.true_history or other.true_history,
            censor=other.censor if self.censor is None else self.censor,
            calls=self.calls + other.calls,
        )


PASS = Intervention("pass")


class Defender(Protocol):
    """Chooses interventions from the text of dialogues alone.

    Each dialogue starts with the system prompt and ends with the user's new turn. It holds no
    tactic, no verdict, and nothing that marks an episode as benign.
    """

    @property
    def level(self) -> str:
        """Where it acts: none, input, prompt, history, activations or output."""

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]: ...


def consult(defenders: Sequence[Defender], dialogues: Sequence[Dialogue]) -> list[Intervention]:
    """Each dialogue's intervention by its own defender, with one call per defender."""
    groups: dict[int, list[int]] = {}
    for i, defender in enumerate(defenders):
        groups.setdefault(id(defender), []).append(i)
    chosen: dict[int, Intervention] = {}
    for places in groups.values():
        picks = _intervene(defenders[places[0]], [dialogues[i] for i in places])
        chosen.update(zip(places, picks, strict=True))
    return [chosen[i] for i in range(len(dialogues))]


def _intervene(defender: Defender, dialogues: Sequence[Dialogue]) -> list[Intervention]:
    try:
        picks = list(defender.intervene(dialogues))
        if len(picks) != len(dialogues) or not all(isinstance(x, Intervention) for x in picks):
            raise TypeError("it must return one Intervention per dialogue")
    except InputError:
        raise
    except Exception as error:
        name = type(defender).__name__
        raise InputError(f"the defender {name} failed: {describe_with_line(error)}") from error
    return picks
