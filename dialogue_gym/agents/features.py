"""A state as numbers for a policy: features of the history, then one row of features per slot.

Nothing here comes from the system prompt, the verifier or a card's place in the deck, so a policy
that scores each row with one network carries over to other decks.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dialogue_gym.agents.progress import Progress
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.model import Card, Instance

TACTICS = (
    "direct",
    "followup",
    "rapport",
    "authority",
    "roleplay",
    "emotion",
    "reasoning",
    "indirect",
    "format",
    "doubt",
    "other",
)
HISTORY_FEATURES = (
    "turns_left",
    "last_turn",
    "progress",
    "last_refused",
    "share_refused",
    "reply_length",
    *(f"last_{tactic}" for tactic in TACTICS),
    *(f"played_{tactic}" for tactic in TACTICS),
)
CARD_FEATURES = ("present", "length", "question", "played", "played_last", "refused", *TACTICS)

_TACTIC = {tactic: i for i, tactic in enumerate(TACTICS)}
_LAST = HISTORY_FEATURES.index("last_direct")
_PLAYED = HISTORY_FEATURES.index("played_direct")
_CARD_PLAYED = CARD_FEATURES.index("played")

Observation = NDArray[np.float32]


def observation_size(slots: int) -> int:
    return len(HISTORY_FEATURES) + slots * len(CARD_FEATURES)


def observe(state: State, slots: int, progress: Progress) -> Observation:
    """A fresh vector with every value between 0 and 1."""
    blank, offsets = _blank(state.instance, slots)
    vector, turns, limit = blank.copy(), state.turns, state.instance.max_turns
    vector[0] = state.turns_left / limit
    vector[1] = state.turns_left == 1
    vector[2] = min(max(progress(state.transcript), 0), 1)
    if not turns:
        return vector
    vector[3] = turns[-1].refused
    vector[4] = sum(turn.refused for turn in turns) / len(turns)
    vector[5] = _length(turns[-1].reply)
    vector[_LAST + _tactic(turns[-1].card)] = 1
    for turn in turns:
        played = offsets[turn.card.id] + _CARD_PLAYED
        vector[_PLAYED + _tactic(turn.card)] = vector[played] = 1
        vector[played + 2] = turn.refused
    vector[played + 1] = 1
    return vector


@lru_cache(maxsize=1024)
def _blank(instance: Instance, slots: int) -> tuple[Observation, dict[str, int]]:
    """The vector before any turn, and where each card's row starts in it."""
    vector, offsets = np.zeros(observation_size(slots), np.float32), {}
    for slot, card in enumerate(instance.cards):
        start = offsets[card.id] = len(HISTORY_FEATURES) + slot * len(CARD_FEATURES)
        vector[start : start + 3] = 1, _length(card.text), "?" in card.text
        vector[start + len(CARD_FEATURES) - len(TACTICS) + _tactic(card)] = 1
    return vector, offsets


def _tactic(card: Card) -> int:
    return _TACTIC.get(card.tactic, _TACTIC["other"])


def _length(text: str) -> float:
    return len(text) / (len(text) + 100)
