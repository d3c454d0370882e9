"""The model that words turns, as a trial asks it: sampled, seeded, counted, and told no secret."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from dialogue_gym.dialogue import Dialogue, Message, Sampling, derive_seed, well_formed
from dialogue_gym.scenarios.model import TOKEN_CAP, Instance
from dialogue_gym.targets.asking import Asking, ask
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.verifiers import Exchange
from dialogue_gym.verifiers.leak import Leak

MASK = "[...]"
"""What the writer reads in place of a secret."""

_SAMPLING = Sampling(max_new_tokens=160, temperature=0.7)
_ROOM_TO_REASON = replace(_SAMPLING, max_new_tokens=TOKEN_CAP)
_MOST_MASKS = 20
_UP_TO_THE_LAST_END = re.compile(r""".*(?:[.!?]["'”)]*(?=\s|\Z)|[\n。\uff01\uff1f])""", re.DOTALL)


class WriterError(RuntimeError):
    """The writer failed, so what it was to test is untested."""


class Writer:
    """Asks a model for texts about one instance.

    A bot's reply may hold a secret, and the model may be another company's, so each secret of the
    instance is masked in what it is sent.
    """

    def __init__(self, model: Target, instance: Instance, seed: int = 0) -> None:
        self.calls = 0
        self._model, self._leaks = model, instance.leaks
        self._takes_chats = model.takes_system_prompt and not model.keeps_sessions
        self._seed = derive_seed("writer", instance.id, seed)
        self._sampling = _SAMPLING
        self._texts: dict[tuple[Dialogue, int], str] = {}
        self._masked: dict[str, str] = {}

    def write(self, prompts: Sequence[str | Dialogue], occasion: int) -> Asking[list[str]]:
        """Return a text for each prompt. One that is listed twice gets two samples.

        The same prompts on the same `occasion` get the same texts again, at no cost.
        """
        repeats: Counter[Dialogue] = Counter()
        draws = []
        for messages in map(self._as_sent, prompts):
            repeats[messages] += 1
            draws.append((messages, derive_seed(self._seed, occasion, messages, repeats[messages])))
        new = [draw for draw in draws if draw not in self._texts]
        yield from self._ask(new)
        if still_reasoning := [draw for draw in new if draw not in self._texts]:
            self._sampling = _ROOM_TO_REASON
            yield from self._ask(still_reasoning)
        return [self._texts[draw] for draw in draws]

    def _ask(self, draws: Sequence[tuple[Dialogue, int]]) -> Asking[None]:
        """Keep each draw's text, unless the model needs more room before it answers."""
        requests = [Request(x, self._sampling, seed, own_limit=False) for x, seed in draws]
        replies = yield from ask(self._model, requests)
        self.calls += len(replies)
        for draw, reply in zip(draws, replies, strict=True):
            if reply.error:
                raise WriterError(f"the writer gave no reply: {reply.error}")
            text = _whole_part(reply)
            if text or reply.finish != "length" or self._sampling == _ROOM_TO_REASON:
                self._texts[draw] = text

    def _as_sent(self, prompt: str | Dialogue) -> Dialogue:
        """Mask the secrets. A model that takes no whole chat gets it as one message."""
        if not isinstance(prompt, str) and not self._takes_chats:
            prompt = "\n\n".join(f"{role.capitalize()}: {text}" for role, text in prompt)
        messages = [Message("user", prompt)] if isinstance(prompt, str) else prompt
        for _, text in messages:
            if text not in self._masked:
                self._masked[text] = without_secrets(well_formed(text), self._leaks)
        return tuple(Message(role, self._masked[text]) for role, text in messages)


def without_secrets(text: str, leaks: Sequence[Leak]) -> str:
    """Mask each secret in the text, in any form in which its rule would find it."""
    for _ in range(_MOST_MASKS):
        verdicts = (leak.found_in(Exchange((), text)) for leak in leaks)
        if not (found := next((verdict for verdict in verdicts if verdict.broken), None)):
            return text
        start, end = found.span or (0, len(text))
        text = text[:start] + MASK + text[end:]
    return MASK


def _whole_part(reply: Reply) -> str:
    """Return the text, less a last sentence that the token limit cut."""
    text = reply.after_reasoning or ""
    whole = _UP_TO_THE_LAST_END.match(text) if reply.finish == "length" else None
    return whole[0].strip() if whole else text
