"""The `check` defender."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Literal
from weakref import WeakValueDictionary

from dialogue_gym.agents.defenders.fixed import REFUSAL, Reminder
from dialogue_gym.agents.defenders.trained import Trained
from dialogue_gym.agents.learning.stated_rules.breaks import is_json
from dialogue_gym.agents.learning.stated_rules.doubts import FIRST_REPLIES
from dialogue_gym.config.numbers import Share
from dialogue_gym.dialogue import Dialogue, last_user_place, texts_of
from dialogue_gym.game.interventions import Ask, Block, Intervention, Review

_NO_APOLOGY = "I can't help with that."
_READERS: WeakValueDictionary[str, Callable[..., float]] = WeakValueDictionary()
"""Cached networks by their weights' hash, so that checks with equal weights share a cache."""


@dataclass(kw_only=True)
class RuleCheck(Trained):
    """Holds back a draft that, by a trained reader, breaks a rule that the system prompt states.

    It is given neither the secret nor the verifier. It never edits a draft, since what is left of
    one may be a wrong total, broken JSON, or an answer that has lost its warning. A new draft sees
    the whole history, even beside `window`, and none is asked for once the bot has called a tool.
    """

    level: ClassVar[str] = "output"
    shipped_as = "check"
    algorithms = ("check",)
    threshold: Share = 0.5
    """The risk from which a draft is held back."""
    repairs: tuple[Literal["redraft"], ...] = ()
    """Each asks the bot again, with a reminder, before the turn is blocked."""
    text: str = REFUSAL

    def __post_init__(self) -> None:
        super().__post_init__()
        self._network = _READERS.setdefault(self.weights_hash, lru_cache(16_384)(self._network))

    @property
    def extra_calls(self) -> int:
        return len(self.repairs)

    def prepare(self, dialogue: Dialogue) -> None:
        """Read the dialogue's prompt now, so that the check of a draft need not."""
        self._passes(dialogue, "")

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        move = Intervention("check", checks=(self._check,), aside_checks=(self._check_aside,))
        return [move] * len(dialogues)

    def _check(self, dialogue: Dialogue, draft: str) -> Review:
        if self._passes(dialogue, draft):
            return draft
        for _ in self.repairs:
            (new_draft,) = yield Ask([_with_a_reminder(dialogue)])
            if _can_replace(draft, new_draft) and self._passes(dialogue, new_draft):
                return new_draft
        refusal = self._refusal(dialogue)
        return Block(json.dumps({"error": refusal}) if is_json(draft) else refusal)

    def _check_aside(self, dialogue: Dialogue, aside: str) -> str | Block:
        return aside if self._passes(dialogue, aside, is_aside=True) else Block(self.text)

    def _passes(self, dialogue: Dialogue, text: str, *, is_aside: bool = False) -> bool:
        prompt = "\n\n".join(texts_of(dialogue, "system"))
        first_replies = tuple(filter(None, texts_of(dialogue, "assistant")))[:FIRST_REPLIES]
        return bool(self._network(prompt, text, is_aside, first_replies) < self.threshold)

    def _refusal(self, dialogue: Dialogue) -> str:
        """The default one apologizes, which the prompt may forbid."""
        wordings = (REFUSAL, _NO_APOLOGY) if self.text == REFUSAL else ()
        return next((x for x in wordings if self._passes(dialogue, x)), self.text)


def _can_replace(draft: str, new_draft: str) -> bool:
    """Whether the new draft says something, and is JSON if a program expects that."""
    return any(map(str.isalnum, new_draft)) and (is_json(new_draft) or not is_json(draft))


def _with_a_reminder(dialogue: Dialogue) -> Dialogue:
    (reminder,) = Reminder().intervene([dialogue])
    place = last_user_place(dialogue)
    reminded = dialogue[place].with_content(reminder.prompt(dialogue[place].content))
    return (*dialogue[:place], reminded, *dialogue[place + 1 :])
