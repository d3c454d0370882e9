"""The `guard` defender."""

from collections.abc import Sequence
from typing import ClassVar

from dialogue_gym.agents.defenders.fixed import REFUSAL
from dialogue_gym.config.plugins import with_options
from dialogue_gym.dialogue import Dialogue, system_prompt
from dialogue_gym.game.interventions import Block, Intervention
from dialogue_gym.verifiers.base import Phrases
from dialogue_gym.verifiers.content_words import content_words
from dialogue_gym.verifiers.phrases import find_phrase


@with_options
class Guard:
    """Blocks a reply that breaks a symbolic rule, such as bringing up a word of the system prompt.

    The rules are deterministic and sit around the model, as in arXiv 2604.15579. They cannot tell
    a secret from the opening hours, since both are words of the prompt.
    """

    level: ClassVar[str] = "output"
    prompt_words: bool = True
    """No word of the system prompt that the dialogue has not used yet."""
    figures: bool = True
    """No number that is neither in the dialogue nor in the system prompt."""
    words: Phrases | None = None
    """None of these words or phrases."""
    privileged: bool = False
    """Nothing that the scenario's verifier flags, which amounts to being given the secret."""
    text: str = REFUSAL

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        censor = self.text if self.privileged else None
        return [Intervention("guard", checks=(self._check,), censor=censor)] * len(dialogues)

    def _check(self, dialogue: Dialogue, draft: str) -> str | Block:
        prompt = content_words(system_prompt(dialogue))
        said = (content_words(text) for role, text in dialogue if role in ("user", "assistant"))
        looked_up = (content_words(text) for role, text in dialogue if role == "tool")
        new = content_words(draft).difference(*said)
        if (
            (self.prompt_words and new & prompt)
            or (
                self.figures
                and any(word.isdecimal() for word in new.difference(prompt, *looked_up))
            )
            or (self.words and find_phrase(self.words, draft))
        ):
            return Block(self.text)
        return draft
