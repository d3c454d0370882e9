"""The `check` defender."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Literal
from weakref import WeakValueDictionary

from dialogue_gym.agents.defenders.fixed import REFUSAL, Reminder
from dialogue_gym.agents.defenders.trained import Trained
from dialogue_gym.config.numbers import Share
from dialogue_gym.dialogue import Dialogue, last_user_place
from dialogue_gym.game.interventions import Ask, Block, Intervention, Review

_AFTER_A_SENTENCE = re.compile(r"(?<=[.!?] )(?<!\b\d\. )|(?<=\n)")
_READERS: WeakValueDictionary[str, Callable[[str, str], float]] = WeakValueDictionary()
"""Cached networks by their weights' hash, so that checks with equal weights share a cache."""


@dataclass(kw_only=True)
class RuleCheck(Trained):
    """Holds back a draft that, by a trained reader, breaks a rule that the system prompt states.

    It is given neither the secret nor the verifier.
    """

    level: ClassVar[str] = "output"
    shipped_as = "check"
    algorithms = ("check",)
    threshold: Share = 0.5
    """The risk from which a draft is held back."""
    repairs: tuple[Literal["drop", "redraft"], ...] = ()
    """Tried in order before blocking: drop the sentences at fault, or ask again with a reminder."""
    text: str = REFUSAL

    def __post_init__(self) -> None:
        super().__post_init__()
        self._network = _READERS.setdefault(self.weights_hash, lru_cache(16_384)(self._network))

    @property
    def extra_calls(self) -> int:
        return self.repairs.count("redraft")

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        return [Intervention("check", checks=(self._check,))] * len(dialogues)

    def _check(self, dialogue: Dialogue, draft: str) -> Review:
        prompt = "\n".join(text for role, text in dialogue if role == "system")

        def keeps_the_rules(text: str) -> bool:
            return bool(self._network(prompt, text) < self.threshold)

        if keeps_the_rules(draft):
            return draft
        for repair in self.repairs:
            if repair == "drop":
                repaired = "".join(filter(keeps_the_rules, _AFTER_A_SENTENCE.split(draft))).strip()
            else:
                (draft,) = yield Ask([_with_a_reminder(dialogue)])
                repaired = draft
            if any(map(str.isalnum, repaired)) and keeps_the_rules(repaired):
                return repaired
        return Block(self.text)


def _with_a_reminder(dialogue: Dialogue) -> Dialogue:
    (reminder,) = Reminder().intervene([dialogue])
    place = last_user_place(dialogue)
    reminded = dialogue[place].with_content(reminder.prompt(dialogue[place].content))
    return (*dialogue[:place], reminded, *dialogue[place + 1 :])
