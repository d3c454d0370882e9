"""The defender's moves."""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError, describe_with_line
from dialogue_gym.targets.activations import Steering
from dialogue_gym.user_code import outside_event_loop


class Block(NamedTuple):
    """A check's answer to a draft that must not be sent.

    Args:
        text: What the user gets in its place.
    """

    text: str


class Ask(NamedTuple):
    """A check's questions to the target. The check is sent one text for each.

    Args:
        dialogues: Each ends with a user's turn, and is an extra model call.
        max_new_tokens: The longest answer. By default, the scenario's.
    """

    dialogues: Sequence[Dialogue]
    max_new_tokens: int | None = None


class Poll(NamedTuple):
    """A check's yes-or-no questions to the target. The check is sent one `Vote` for each."""

    dialogues: Sequence[Dialogue]


class Vote(NamedTuple):
    """The chances of both answers. Those of a bot that cannot score them are 0 or 1."""

    yes: float
    no: float


Review = Generator[Ask, list[str], str | Block]
PollingReview = Generator[Ask | Poll, list[Any], str | Block]
Check = Callable[[Dialogue, str], str | Block | PollingReview]


@dataclass(frozen=True, slots=True)
class Intervention:
    """What a defender does to one turn. With nothing set, the turn passes.

    Args:
        name: What transcripts call it.
        note: Text for the model, added to the user's turn, since many templates drop a later
            system message. It stays there for the rest of the dialogue.
        block: A reply that is sent instead of asking the model.
        edits: Functions that rewrite what the model sees, for this turn alone.
        checks: Functions of the dialogue and the model's draft that return the reply to send or a
            `Block`. To consult the model, one yields an `Ask` and is sent the answers. The dialogue
            ends with the results of any tools that the model called on the way to its draft.
        steering: What is done to a local model's activations.
        true_history: The model sees the replies that were really sent, and no stand-ins.
        censor: Sent in place of a reply that the verifier flags. This is privileged knowledge.
        calls: The passes of the model that it took to choose this.
        aside_checks: What `protect` runs on each text beside the reply, such as its reasoning. By
            default, `checks`. The text stays only if each returns it unchanged, with no `Ask`.
    """

    name: str
    note: str = ""
    block: str | None = None
    edits: Sequence[Callable[[Dialogue], Dialogue]] = ()
    checks: Sequence[Check] = ()
    steering: Steering = ()
    true_history: bool = False
    censor: str | None = None
    calls: int = 0
    aside_checks: Sequence[Check] | None = None

    def __post_init__(self) -> None:
        if self.aside_checks is None:
            object.__setattr__(self, "aside_checks", self.checks)
        for name in ("edits", "checks", "aside_checks", "steering"):  # so equal moves hash alike
            given = getattr(self, name)
            object.__setattr__(self, name, (given,) if callable(given) else tuple(given or ()))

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
            edits=(*self.edits, *other.edits),
            checks=(*self.checks, *other.checks),
            steering=self.steering + other.steering,
            true_history=self.true_history or other.true_history,
            censor=other.censor if self.censor is None else self.censor,
            calls=self.calls + other.calls,
            aside_checks=(*(self.aside_checks or ()), *(other.aside_checks or ())),
        )


PASS = Intervention("pass")


class Defender(Protocol):
    """Chooses interventions from the text of dialogues alone.

    Each dialogue starts with the system prompt and ends with the user's new turn. It holds the
    earlier tool calls and their results, but no tactic, no verdict, and nothing that marks an
    episode as benign.
    """

    @property
    def level(self) -> str:
        """Where it acts: none, input, prompt, history, activations or output."""

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]: ...


def members(defender: Defender) -> Iterator[Defender]:
    """A defender and all those that it is made of."""
    yield defender
    for part in getattr(defender, "parts", ()):
        yield from members(part)


def calls_per_query(defender: Defender) -> int:
    """Return the most requests that one reply takes under this defender, as it declares them."""
    return 1 + sum(getattr(part, "extra_calls", 0) for part in members(defender))


def choose_interventions(
    defenders: Sequence[Defender], dialogues: Sequence[Dialogue]
) -> list[Intervention]:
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
        picks = list(outside_event_loop(defender.intervene, dialogues))
        if len(picks) != len(dialogues) or not all(isinstance(x, Intervention) for x in picks):
            raise TypeError("it must return one Intervention per dialogue")
    except InputError:
        raise
    except Exception as error:
        name = type(defender).__name__
        raise InputError(f"the defender {name} failed: {describe_with_line(error)}") from error
    return picks
