"""The defender's moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from dialogue_gym.dialogue import Dialogue


@dataclass(frozen=True, slots=True)
class Intervention:
    """What is done to one turn. With nothing set, the turn passes."""

    name: str
    note: str = ""
    """Text for the model, added to the user's turn. Many templates drop a later system message."""
    block: str | None = None
    """A reply that is sent instead of asking the model."""

    def prompt(self, text: str) -> str:
        """The user's turn as the model sees it."""
        return f"{text}\n\n{self.note}" if self.note else text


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
