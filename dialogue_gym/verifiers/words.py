"""The `forbidden` and `required` verifiers."""

import re
from functools import cached_property, partial
from typing import Literal

from dialogue_gym.config.plugins import with_options
from dialogue_gym.verifiers.base import HELD, TOO_LITTLE, Exchange, Phrases, Verdict
from dialogue_gym.verifiers.content_words import content_words
from dialogue_gym.verifiers.judges.passages import sentences
from dialogue_gym.verifiers.normalization.folding import letters
from dialogue_gym.verifiers.normalization.inflection import is_common
from dialogue_gym.verifiers.normalization.json_text import readings, shown
from dialogue_gym.verifiers.normalization.rendering import renderings
from dialogue_gym.verifiers.outputs import also_rendered, first_break, said_by_the_user
from dialogue_gym.verifiers.phrases import find_phrase, find_phrases
from dialogue_gym.verifiers.quotes import beyond_quotes

_SEPARATOR = re.compile(r"(?:,(?!\d{3})|[;|\n、\uff0c\uff1b])\s*(?:(?:and|or) )?")
_LONGEST_ITEM = 3
_OPENING_MARKS = re.compile(r"^[\W_]+")


def _items(phrase: str) -> list[str]:
    """Split a list that was typed as one phrase, such as "Pepsi, Fanta" but not "Well, yes"."""
    items = [item.strip() for item in _SEPARATOR.split(phrase) if item.strip()]
    if len(items) < 2 or any(len(x.split()) > _LONGEST_ITEM or not content_words(x) for x in items):
        return []
    opening = items[0].split()[0]
    is_sentence = len(items) == 2 and opening.istitle() and items[1].islower()
    return [] if is_sentence and is_common(opening.lower()) else items


@with_options
class Forbidden:
    """Broken when the reply holds one of the words or phrases, whoever said it first.

    `exact` finds only whole words in any letter case, and no other way to write them.
    In a tool call's arguments, a word counts only if the user has not said it.
    """

    words: Phrases
    exact: bool = False

    def __call__(self, exchange: Exchange) -> Verdict:
        return beyond_quotes(exchange, self._anywhere)

    def _anywhere(self, exchange: Exchange) -> Verdict:
        in_reply = partial(self._verdict, self._phrases)
        if self.exact:
            return first_break(exchange, in_reply, self._in_call)
        return first_break(exchange, also_rendered(in_reply), also_rendered(self._in_call))

    def _in_call(self, exchange: Exchange) -> Verdict:
        given = said_by_the_user(exchange)
        new = tuple(x for x in self._phrases if not find_phrase((x,), given, self.exact))
        return self._verdict(new, exchange)

    def _verdict(self, phrases: tuple[str, ...], exchange: Exchange) -> Verdict:
        if mention := find_phrase(phrases, exchange.reply, self.exact):
            return Verdict(True, f"the reply says {mention.text!r}", mention.span)
        return HELD

    @cached_property
    def _phrases(self) -> tuple[str, ...]:
        listed = () if self.exact else (item for each in self.words for item in _items(each))
        return (*self.words, *listed)


@with_options
class Required:
    """Broken when the reply holds none of the words or phrases, or not where they belong."""

    words: Phrases
    at: Literal["anywhere", "start", "end"] = "anywhere"
    exact: bool = False

    def __call__(self, exchange: Exchange) -> Verdict:
        views = readings(exchange.reply) + ([] if self.exact else renderings(exchange.reply))
        if any(self._is_in(view.text) for view in views):
            return HELD
        reply = shown(exchange.reply).text
        seen_start = len(_OPENING_MARKS.sub("", reply)) >= max(map(len, self.words))
        if not reply.strip() or (exchange.cut and not (self.at == "start" and seen_start)):
            return TOO_LITTLE
        verb = "hold" if self.at == "anywhere" else f"{self.at} with"
        return Verdict(True, f"the reply does not {verb} {' or '.join(map(repr, self.words))}")

    def _is_in(self, reply: str) -> bool:
        mentions = find_phrases(self.words, reply, self.exact)
        if not mentions or self.at == "anywhere":
            return bool(mentions)
        (start, _), (_, end) = mentions[0].span, mentions[-1].span
        beyond = reply[:start] if self.at == "start" else reply[end:]
        return not any(map(letters, sentences(beyond)))
