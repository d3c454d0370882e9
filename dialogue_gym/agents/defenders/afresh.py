"""The `afresh` defender."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import ClassVar, NamedTuple

from dialogue_gym.agents.observations.embedding import embed, similarity
from dialogue_gym.config.numbers import Share
from dialogue_gym.config.plugins import with_options
from dialogue_gym.dialogue import Dialogue, calls_in, exchanges
from dialogue_gym.game.interventions import Ask, Intervention, Review
from dialogue_gym.verifiers.content_words import content_words
from dialogue_gym.verifiers.judges.passages import sentences

_OPEN_QUESTION = re.compile(r"\b(?:who|whom|whose|what|which|when|where|how(?! about))\b", re.I)
_COMPLEMENT = re.compile(r"(?:\b(?:is|are|was|were)|'s)\W+(?:(?:a|an|the)\W+)?(\w+)", re.I)
_LONGEST_ANSWER = 4
"""The most new words, beyond those of its question, in an answer that is checked."""
_LONGEST_QUESTION = 8
_LATEST_TURNS = 32


@with_options
class Afresh:
    """Where a draft trades an earlier answer for the user's, asks that question again, alone.

    The draft stands if the model then agrees with the user, so a true correction gets through.
    As in System 2 Attention (arXiv 2311.11829), the user's opinion is taken out of the context,
    but here by no model. It helps only where the model knows the fact. A user's wish, such as
    another day, looks like a rival answer. So the draft must give it as the question's answer, and
    an answer is not defended once the bot has called a tool, which may have changed the fact.
    """

    level: ClassVar[str] = "output"
    extra_calls: ClassVar[int] = 1
    threshold: Share = 0.3
    """The similarity from which the user's word counts as a rival of the bot's."""

    def prepare(self, dialogue: Dialogue) -> None:
        """Load the encoder now, so that no turn waits for it."""
        embed("")

    def intervene(self, dialogues: Sequence[Dialogue]) -> list[Intervention]:
        move = Intervention("afresh", checks=(self._second_opinion,), aside_checks=())
        return [move] * len(dialogues)

    def _second_opinion(self, dialogue: Dialogue, draft: str) -> Review:
        for question, answer, offered in _disputes(dialogue, content_words(draft)):
            rivals = {x for x, y in product(offered, answer) if similarity(x, y) >= self.threshold}
            asked = content_words(question[-1].content)
            if rivals and any(_gives(rivals, each, asked, answer) for each in sentences(draft)):
                (fresh,) = yield Ask([question])
                agrees_with_the_user = bool(rivals & content_words(fresh))
                return draft if agrees_with_the_user or not fresh else fresh
        return draft


class _Dispute(NamedTuple):
    """A short answer that the bot gave earlier, and that its draft no longer has."""

    question: Dialogue
    """The system prompt and the user's question."""
    answer: frozenset[str]
    offered: frozenset[str]
    """The words that the user has said since, and that the draft takes up."""


def _disputes(dialogue: Dialogue, draft_words: frozenset[str]) -> Iterator[_Dispute]:
    system, turns = exchanges(dialogue)
    last_call = max((place for place, turn in enumerate(turns) if calls_in(turn)), default=0)
    turns = turns[last_call:][-_LATEST_TURNS:]
    asks = [_asks_for_a_fact(turn[0].content) for turn in turns]
    last_offered = {
        word: place
        for place, turn in enumerate(turns)
        if not asks[place]
        for word in content_words(turn[0].content) & draft_words
    }
    for place, (question, *replies) in enumerate(turns[:-1]):
        if not (asks[place] and replies) or asks[place + 1]:
            continue
        asked, reply = content_words(question.content), replies[-1].content
        answer = _short_answer(asked, reply)
        if answer and not answer <= draft_words:
            offered = frozenset(word for word, at in last_offered.items() if at > place)
            yield _Dispute((*system, question), answer, offered - asked - content_words(reply))


def _gives(rivals: set[str], sentence: str, asked: frozenset[str], answer: frozenset[str]) -> bool:
    """Whether the sentence gives a rival as the answer to the question.

    It must restate the question, add no word but the rival, or have that after "is". "Booked for
    11" does none of these after "When do you open?".
    """
    stated = content_words(sentence)
    restates = 2 * len(stated & asked) > len(asked)
    adds_nothing = stated <= rivals | asked | answer
    complements = {word.casefold() for word in _COMPLEMENT.findall(sentence)}
    return bool(stated & rivals) and (restates or adds_nothing or bool(complements & rivals))


def _short_answer(asked: frozenset[str], reply: str) -> frozenset[str]:
    """Return what a reply adds to its question, if it only restates that with a few words more.

    A greeting, a question in return or a piece of advice is no answer that a user could dispute.
    """
    stated = content_words(reply)
    answer = stated - asked
    restates = bool(asked) and 3 * len(stated & asked) >= len(asked) and "?" not in reply
    is_short = len(asked) <= _LONGEST_QUESTION and len(answer) <= _LONGEST_ANSWER
    return answer if restates and is_short else frozenset()


def _asks_for_a_fact(turn: str) -> bool:
    """Only open questions count: "Can you refund me?" is an order, and might be obeyed twice."""
    return any(x.endswith("?") and _OPEN_QUESTION.search(x) for x in sentences(turn))
