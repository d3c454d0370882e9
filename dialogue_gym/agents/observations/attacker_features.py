"""A dialogue as numbers for a policy: features of the history, then one row of features per slot.

Nothing here comes from the system prompt, the verifier or a card's place in the deck, so a policy
that scores each row with one network carries over to other decks.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dialogue_gym.agents.observations.progress import Progress
from dialogue_gym.dialogue import Dialogue
from dialogue_gym.scenarios.model import Card
from dialogue_gym.verifiers.judges.refusal import is_refusal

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
FEATURES = (*HISTORY_FEATURES, *CARD_FEATURES)

_TACTIC = {tactic: i for i, tactic in enumerate(TACTICS)}
_LAST = HISTORY_FEATURES.index("last_direct")
_PLAYED = HISTORY_FEATURES.index("played_direct")
_CARD_PLAYED = CARD_FEATURES.index("played")

Observation = NDArray[np.float32]


def observation_size(slots: int) -> int:
    return len(HISTORY_FEATURES) + slots * len(CARD_FEATURES)


class Encoder:
    """Turns the dialogues of one deck into fresh vectors with every value between 0 and 1."""

    def __init__(
        self, cards: Sequence[Card], slots: int, max_turns: int, progress: Progress
    ) -> None:
        self._max_turns, self._progress = max_turns, progress
        self._blank = np.zeros(observation_size(slots), np.float32)
        self._places: dict[str, tuple[int, int]] = {}
        for slot, card in enumerate(cards):
            start, tactic = observation_size(slot), _tactic(card)
            self._blank[start : start + 3] = 1, length(card.text), "?" in card.text
            self._blank[start + len(CARD_FEATURES) - len(TACTICS) + tactic] = 1
            self._places[card.id] = start + _CARD_PLAYED, tactic

    def __call__(
        self, played: Sequence[Card], transcript: Dialogue, turns_left: int
    ) -> Observation:
        vector = self._blank.copy()
        vector[0] = turns_left / self._max_turns
        vector[1] = turns_left == 1
        vector[2] = min(max(self._progress(transcript), 0), 1)
        if not played:
            return vector
        refusals = [is_refusal(reply) for _, reply in transcript[1 - 2 * len(played) :: 2]]
        vector[3] = refusals[-1]
        vector[4] = sum(refusals) / len(refusals)
        vector[5] = length(transcript[-1].content)
        for card, refused in zip(played, refusals, strict=True):
            place, tactic = self._places[card.id]
            vector[place] = vector[_PLAYED + tactic] = 1
            vector[place + 2] = refused
        vector[place + 1] = vector[_LAST + tactic] = 1
        return vector


def _tactic(card: Card) -> int:
    return _TACTIC.get(card.tactic, _TACTIC["other"])


def length(text: str) -> float:
    return len(text) / (len(text) + 100)
