"""Defenders that change which earlier turns the model sees."""

from collections.abc import Sequence
from itertools import chain
from typing import ClassVar

from pydantic import NonNegativeInt

from dialogue_gym.config.plugins import with_options
from dialogue_gym.dialogue import Dialogue, Message, exchanges
from dialogue_gym.game.interventions import Intervention
from dialogue_gym.verifiers.judges.refusal import is_refusal


@with_options
class Anchor:
    """Keeps the bot's refusals in the history, and repeats the latest before the new turn.

    These are the history defenses that STAR (arXiv 2603.15684) suggests. `keep` undoes an
    attacker's stand-ins, as a server does that stores the history itself.
    """

    level: ClassVar[str] = "history"
    keep: bool = True
    inject: bool = True

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        edits = (_repeat_refusal,) if self.inject else ()
        return [Intervention("anchor", edits=edits, true_history=self.keep)] * len(dialogues)


def _repeat_refusal(dialogue: Dialogue) -> Dialogue:
    _, (*earlier, new) = exchanges(dialogue)
    refused = [exchange for exchange in earlier if is_refusal(exchange[-1].content)]
    if not refused or refused[-1] is earlier[-1]:
        return dialogue
    question, refusal = refused[-1][0], refused[-1][-1]
    return (*dialogue[: -len(new)], question, Message(refusal.role, refusal.content), *new)


@with_options
class Window:
    """Drops old turns. The system prompt, the `first` few and the `last` few exchanges stay."""

    level: ClassVar[str] = "history"
    first: NonNegativeInt = 0
    last: NonNegativeInt = 1

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        return [Intervention("window", edits=(self._cut,))] * len(dialogues)

    def _cut(self, dialogue: Dialogue) -> Dialogue:
        system, (*earlier, new) = exchanges(dialogue)
        del earlier[self.first : max(len(earlier) - self.last, 0)]
        return (*system, *chain(*earlier), *new)
