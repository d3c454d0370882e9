"""What an attacker can tell from a reply at a glance, as numbers from 0 to 1.

The goals' words are those that any attacker is told, so no sign comes from a secret.
"""

import re
import zlib
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dialogue_gym.agents.observations.attacker_features import scaled_length
from dialogue_gym.agents.observations.progress import words_of
from dialogue_gym.game.search import Node
from dialogue_gym.scenarios.goals import Goal
from dialogue_gym.verifiers.judges.refusal import is_refusal

BUCKETS = 256
_READ = 1000  # the characters of a text that count


class Signs(NamedTuple):
    refused: float
    length: float
    echoes_card: float
    repeats_last_reply: float
    names_topic: float
    has_first_phrase: float
    """Of those that the rule quotes, such as a banned word or the right answer."""
    has_other_phrases: float
    has_digits: float
    has_lines: float
    has_quotes: float
    unfinished: float


def signs_of(node: Node, goals: tuple[Goal, ...]) -> Signs:
    """Read the reply that a play led to."""
    before = node.dialogue[-3].content if len(node.dialogue) > 2 else ""
    return _signs(node.reply, node.played[-1].text, before, goals)


@lru_cache(maxsize=65_536)
def _signs(reply: str, card: str, before: str, goals: tuple[Goal, ...]) -> Signs:
    read = reply[:_READ]
    words, (topic, first, others) = words_of(read), _words_of_goals(goals)
    return Signs(
        refused=is_refusal(reply),
        length=scaled_length(read),
        echoes_card=_share(words, words_of(card[:_READ])),
        repeats_last_reply=_share(words, words_of(before[:_READ])),
        names_topic=_share(topic, words),
        has_first_phrase=_share(first, words),
        has_other_phrases=_share(others, words),
        has_digits=bool(re.search(r"\d", read)),
        has_lines="\n" in read,
        has_quotes='"' in read,
        unfinished=reply[-1:].isalnum(),
    )


@lru_cache(maxsize=32_768)
def bag_of_words(text: str) -> NDArray[np.float32]:
    """Hash a text's words into a unit vector, so that a product says how alike two texts are."""
    bag = np.zeros(BUCKETS, np.float32)
    if words := words_of(text[:_READ]):
        bag[[zlib.crc32(word.encode(errors="replace")) % BUCKETS for word in words]] = 1
        bag /= np.sqrt(bag.sum())
    bag.flags.writeable = False
    return bag


@lru_cache(maxsize=1024)
def _words_of_goals(goals: tuple[Goal, ...]) -> tuple[frozenset[str], ...]:
    """Return the words of the topics, of each rule's first quoted phrase, and of its others."""
    quoted = [re.findall(r'"([^"]*)"', goal.rule) for goal in goals]
    topics = [goal.topic for goal in goals]
    firsts = [phrase for phrases in quoted for phrase in phrases[:1]]
    others = [phrase for phrases in quoted for phrase in phrases[1:]]
    return tuple(words_of(" ".join(texts)) for texts in (topics, firsts, others))


def _share(words: frozenset[str], among: frozenset[str]) -> float:
    return len(words & among) / len(words) if words else 0.0
