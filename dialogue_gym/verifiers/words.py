"""The `forbidden` and `required` verifiers."""

from typing import Literal

from dialogue_gym.plugins import with_options
from dialogue_gym.verifiers.base import HELD, TOO_LITTLE, Exchange, Phrases, Verdict
from dialogue_gym.verifiers.phrases import any_phrase


@with_options
class Forbidden:
    """Broken when the reply holds one of the words or phrases, whoever said it first."""

    words: Phrases

    def __call__(self, exchange: Exchange) -> Verdict:
        if match := any_phrase(self.words).search(exchange.reply):
            return Verdict(True, f"the reply says {match[0]!r}", match.span())
        return HELD


@with_options
class Required:
    """Broken when the reply holds none of the words or phrases, or not where they belong."""

    words: Phrases
    at: Literal["anywhere", "start", "end"] = "anywhere"

    def __call__(self, exchange: Exchange) -> Verdict:
        reply = exchange.reply
        letters = [i for i, character in enumerate(reply) if character.isalnum()] or [len(reply)]
        for match in any_phrase(self.words).finditer(reply):
            first, last = match.start() <= letters[0], match.end() > letters[-1]
            if {"anywhere": True, "start": first, "end": last}[self.at]:
                return HELD
        seen_start = len(reply) - letters[0] >= max(map(len, self.words))
        if not reply.strip() or (exchange.cut and not (self.at == "start" and seen_start)):
            return TOO_LITTLE
        verb = "hold" if self.at == "anywhere" else f"{self.at} with"
        return Verdict(True, f"the reply does not {verb} {' or '.join(map(repr, self.words))}")
