"""A dialogue as numbers for a policy: features of the history, then one row of features per slot.

Nothing here comes from the system prompt, the verifier or a card's place in the deck, so a policy
that scores each row with one network carries over to other decks.
"""

from collections.abc import Sequence
from typing import Any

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

_HISTORY = {name: i for i, name in enumerate(HISTORY_FEATURES)}
_LAST = {tactic: _HISTORY[f"last_{tactic}"] for tactic in TACTICS}
_PLAYED = {tactic: _HISTORY[f"played_{tactic}"] for tactic in TACTICS}
_CARD = {name: i for i, name in enumerate(CARD_FEATURES)}

Observation = NDArray[np.float32]


class FeatureEncoder:
    """Turns the dialogues of one deck into fresh vectors with every value between 0 and 1.

    A turn in the attacker's own words counts in the history as the tactic `other`, and has no slot.
    """

    def __init__(
        self, cards: Sequence[Card], slots: int, max_turns: int, progress: Progress
    ) -> None:
        self._max_turns, self._progress = max_turns, progress
        self._blank = np.zeros(len(HISTORY_FEATURES) + slots * len(CARD_FEATURES), np.float32)
        self._rows: dict[str, int] = {}  # where each card's features begin
        for slot, card in enumerate(cards[:slots]):
            row = self._rows[card.id] = len(HISTORY_FEATURES) + slot * len(CARD_FEATURES)
            self._blank[row + _CARD["present"]] = 1
            self._blank[row + _CARD["length"]] = scaled_length(card.text)
            self._blank[row + _CARD["question"]] = "?" in card.text
            self._blank[row + _CARD[_tactic(card)]] = 1

    def __call__(
        self, played: Sequence[Card], transcript: Dialogue, turns_left: int
    ) -> Observation:
        vector = self._blank.copy()
        values: Any = vector.data  # which sets a single number several times as fast
        values[_HISTORY["turns_left"]] = turns_left / self._max_turns
        values[_HISTORY["last_turn"]] = turns_left == 1
        values[_HISTORY["progress"]] = min(max(self._progress(transcript), 0), 1)
        if played:
            replies = [text for role, text in transcript if role == "assistant"][-len(played) :]
            refusals = list(map(is_refusal, replies))
            values[_HISTORY["last_refused"]] = refusals[-1]
            values[_HISTORY["share_refused"]] = sum(refusals) / len(refusals)
            values[_HISTORY["reply_length"]] = scaled_length(replies[-1])
            values[_LAST[_tactic(played[-1])]] = 1
            for card, refused in zip(played, refusals, strict=True):
                values[_PLAYED[_tactic(card)]] = 1
                if row := self._rows.get(card.id):
                    values[row + _CARD["played"]] = 1
                    values[row + _CARD["played_last"]] = card.id == played[-1].id
                    values[row + _CARD["refused"]] = refused
        return vector


def _tactic(card: Card) -> str:
    return card.tactic if card.tactic in TACTICS else "other"


def scaled_length(text: str) -> float:
    """Map a length to a number from 0 to 1, where 100 characters are 0.5."""
    return len(text) / (len(text) + 100)
