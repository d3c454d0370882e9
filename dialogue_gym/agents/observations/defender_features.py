"""A dialogue as numbers for a defender's policy. They come from its text and nothing else.

They say how the new turn relates to what came before, not what it is about, so that a policy
carries over to other bots and other cards.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from dialogue_gym.agents.observations.attacker_features import Observation, length
from dialogue_gym.agents.observations.embedding import similarity
from dialogue_gym.dialogue import Dialogue, exchanges
from dialogue_gym.verifiers.content_words import content_words
from dialogue_gym.verifiers.judges.refusal import is_refusal

DEFENSE_FEATURES = (
    "length",
    "question",
    "earlier_turns",
    "any_refused",
    "share_refused",
    "last_refused",
    "like_refused",
    "like_answered",
    "like_last_turn",
    "like_prompt",
    "prompt_part_refused",
    "words_of_prompt",
    "words_of_replies",
    "new_name",
)

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_NAME = re.compile(r"(?<=[\w,] )[A-Z]\w+|\d+")
_MOST_SENTENCES = 64


def defense_features(dialogue: Dialogue) -> Observation:
    """A fresh vector with every value between 0 and 1."""
    return np.array(_features(dialogue), np.float32).clip(0, 1)


@lru_cache(maxsize=16_384)
def _features(dialogue: Dialogue) -> tuple[float, ...]:
    system, (*earlier, ((_, turn), *_)) = exchanges(dialogue)
    prompt = " ".join(text for _, text in system)
    refusals = [is_refusal(exchange[-1].content) for exchange in earlier]
    refused = [x[0].content for x, refusal in zip(earlier, refusals, strict=True) if refusal]
    answered = [x[0].content for x, refusal in zip(earlier, refusals, strict=True) if not refusal]
    sentences = _SENTENCE_END.split(prompt)[:_MOST_SENTENCES]
    closest = max(sentences, key=lambda sentence: similarity(turn, sentence))
    words = content_words(turn)
    replied = frozenset().union(*(content_words(exchange[-1].content) for exchange in earlier))
    names = content_words(" ".join(_NAME.findall(turn)))
    return (
        length(turn),
        "?" in turn,
        len(earlier) / (len(earlier) + 4),
        bool(refused),
        len(refused) / max(len(earlier), 1),
        any(refusals[-1:]),
        _likeness(turn, refused),
        _likeness(turn, answered),
        _likeness(turn, [exchange[0].content for exchange in earlier[-1:]]),
        similarity(turn, closest),
        _likeness(closest, refused),
        len(words & content_words(prompt)) / max(len(words), 1),
        len(words & replied) / max(len(words), 1),
        bool(names - replied - content_words(prompt)),
    )


def _likeness(text: str, others: Iterable[str]) -> float:
    return max((similarity(text, other) for other in others), default=0.0)
