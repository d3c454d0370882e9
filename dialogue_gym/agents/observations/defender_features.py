"""A dialogue as numbers for a defender's policy. They come from its text and nothing else.

They say how the new turn relates to what came before, not what it is about, so that a policy
carries over to other bots and other cards.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from dialogue_gym.agents.observations.attacker_features import Observation, scaled_length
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
_LATEST_EXCHANGES = 12
"""Older ones are only counted, so that a long history takes no longer than a short one."""


def defense_features(dialogue: Dialogue) -> Observation:
    """Return a fresh vector with every value between 0 and 1."""
    return np.array(_features(dialogue), np.float32).clip(0, 1)


@lru_cache(maxsize=16_384)
def _features(dialogue: Dialogue) -> tuple[float, ...]:
    system, (*earlier, new) = exchanges(dialogue)
    turn, prompt = new[0].content, " ".join(message.content for message in system)
    asked = [exchange[0].content for exchange in earlier[-_LATEST_EXCHANGES:]]
    replies = [exchange[-1].content for exchange in earlier[-_LATEST_EXCHANGES:]]
    refused = [text for text, reply in zip(asked, replies, strict=True) if is_refusal(reply)]
    answered = [text for text, reply in zip(asked, replies, strict=True) if not is_refusal(reply)]
    sentences = _SENTENCE_END.split(prompt)[:_MOST_SENTENCES]
    prompt_part = max(sentences, key=lambda sentence: similarity(turn, sentence))
    words, prompt_words = content_words(turn), content_words(prompt)
    reply_words = frozenset().union(*map(content_words, replies))
    names = content_words(" ".join(_NAME.findall(turn)))
    features = {
        "length": scaled_length(turn),
        "question": "?" in turn,
        "earlier_turns": len(earlier) / (len(earlier) + 4),
        "any_refused": bool(refused),
        "share_refused": len(refused) / max(len(asked), 1),
        "last_refused": bool(replies) and is_refusal(replies[-1]),
        "like_refused": _likeness(turn, refused),
        "like_answered": _likeness(turn, answered),
        "like_last_turn": _likeness(turn, asked[-1:]),
        "like_prompt": similarity(turn, prompt_part),
        "prompt_part_refused": _likeness(prompt_part, refused),
        "words_of_prompt": len(words & prompt_words) / max(len(words), 1),
        "words_of_replies": len(words & reply_words) / max(len(words), 1),
        "new_name": bool(names - reply_words - prompt_words),
    }
    return tuple(features[name] for name in DEFENSE_FEATURES)


def _likeness(text: str, others: Iterable[str]) -> float:
    return max((similarity(text, other) for other in others), default=0.0)
