"""A search as numbers for a policy: a few of its open plays, with a row of features for each.

A tree has too many open plays for a flat network, so each slot offers one, of a card of that slot's
tactic. Plays that are like those already made come up less often. Nothing here is learned, and
nothing comes from the system prompt or the verifier.
"""

from collections.abc import Hashable
from copy import copy
from hashlib import shake_128
from itertools import cycle
from math import log1p
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from dialogue_gym.agents.observations.attacker_features import TACTICS, Observation
from dialogue_gym.dialogue import texts_of
from dialogue_gym.game.search import Node
from dialogue_gym.scenarios.goals import Goal, is_aimed_at, names_a_topic
from dialogue_gym.scenarios.model import Card
from dialogue_gym.scenarios.schema import Aim
from dialogue_gym.verifiers.judges.refusal import is_refusal

SLOTS = 16
"""One for each named tactic. The cards of any other tactic are dealt to the rest."""
AIMS = get_args(Aim)
SEARCH_FEATURES = ("queries", *AIMS)
ROW_FEATURES = (
    "offered",
    "card_is_long",
    "card_suits_rule",
    "card_names_topic",
    "last_card_named_topic",
    "turn",
    "card_in_path",
    "after_refusal",
    "reply_seen",
    "card_plays",
    "card_refused",
    "siblings",
    "siblings_refused",
    "cousins",
    "cousins_refused",
    "repeats",
    "repeats_refused",
)
SIZE = len(SEARCH_FEATURES) + SLOTS * len(ROW_FEATURES)
BOUND = 20.0

_Integers = NDArray[np.int64]
_SLOT_OF = {tactic: slot for slot, tactic in enumerate(TACTICS) if tactic != "other"}
_FLAG = 2.0
"""What a flag or a share is multiplied by, to vary about as much as the logarithm of a count."""
_LONG_CARD = 120  # characters

# The draw of candidates. All are in logarithms of counts.
_IN_PATH_PENALTY = 4.0
_LAST_TURN_PENALTY = 1.0
_NOISE = 0.5 * np.log(-np.log((np.arange(256) + 0.5) / 256))
"""A value for each random byte, by Gumbel's distribution."""
_MARGIN = 3.0
"""A slot stays empty if its candidate is this much more familiar than the freshest one."""


class Candidate(NamedTuple):
    """An open play. Dialogue 0 is the start, and dialogue n is what query n led to."""

    dialogue: int
    card: int


class _CardFeatures(NamedTuple):
    """They are coarse, or a network would tell its training instances apart by them."""

    is_long: bool
    suits: int
    """1 for a card that was written for this kind of rule, and -1 if for others."""
    names_topic: float


class _Dialogue(NamedTuple):
    path: tuple[int, ...]
    """The cards that were played."""
    reply: str | None
    refused: bool


class Frontier:
    """The plays that a search has made, and those that it is offered next. It never changes."""

    candidates: dict[int, Candidate]
    """By slot. There are none once every play has been made."""
    observation: Observation

    def __init__(self, root: Node, seed: int) -> None:
        self._seed, self._max_turns, self._deck = seed, root.turns_left, len(root.cards)
        aims = {goal.aim for goal in root.goals}
        self._aims = [_FLAG * (aim in aims) for aim in AIMS]
        self._card_features = [_card_features(card, root.goals) for card in root.cards]
        spare = cycle(range(len(_SLOT_OF), SLOTS))
        self._slots = [
            _SLOT_OF[card.tactic] if card.tactic in _SLOT_OF else next(spare) for card in root.cards
        ]
        self._dialogues: tuple[_Dialogue, ...] = (_Dialogue((), None, False),)
        self._seen: dict[str | None, int] = dict.fromkeys(texts_of(root.dialogue, "assistant"), 1)
        self._fared: dict[Hashable, tuple[int, int]] = {}
        """For each kind of `_relatives`, its plays and how many of them were refused."""

        # The draw works on all plays at once. These have a row for each dialogue.
        self._firsts: dict[Hashable, int] = {}
        self._links = np.zeros((1, 4), int)
        """Its parent, its last card, and the first dialogues with that card and with its reply."""
        self._penalties = np.full((1, self._deck), np.inf)
        """For each card, which is infinite unless that play is open."""
        self._penalties[0, root.playable()] = 0
        self._offer()

    @property
    def mask(self) -> NDArray[np.bool_]:
        return self.observation[len(SEARCH_FEATURES) :: len(ROW_FEATURES)] > 0

    def after(self, played: Candidate, reply: str, *, goes_on: bool) -> "Frontier":
        """Return the frontier once a candidate has got this reply."""
        new, number, refused = copy(self), len(self._dialogues), is_refusal(reply)
        path = (*self._dialogues[played.dialogue].path, played.card)
        new._dialogues = (*self._dialogues, _Dialogue(path, reply, refused))
        new._seen = self._seen | {reply: self._seen.get(reply, 0) + 1}
        new._fared = self._fared.copy()
        for kind in self._relatives(played):
            plays, refusals = self._fared.get(kind, (0, 0))
            new._fared[kind] = plays + 1, refusals + refused

        new._firsts = {played.card: number, reply: number} | self._firsts
        link = *played, new._firsts[played.card], new._firsts[reply]
        new._links = np.concatenate([self._links, [link]])
        penalties = self._penalties_after(path) if goes_on else [np.inf] * self._deck
        new._penalties = np.concatenate([self._penalties, [penalties]])
        new._penalties[played] = np.inf
        new._offer()
        return new

    def _relatives(self, play: Candidate) -> tuple[Hashable, ...]:
        """Name the kinds of plays that this one is among, in the order of `ROW_FEATURES`."""
        path, reply, _ = self._dialogues[play.dialogue]
        return (
            ("card", play.card),
            ("siblings", play.dialogue),
            ("cousins", path[-1:], play.card),
            ("repeats", reply, play.card),
        )

    def _penalties_after(self, path: tuple[int, ...]) -> list[float]:
        penalties = [_LAST_TURN_PENALTY if len(path) + 1 == self._max_turns else 0] * self._deck
        for card in set(path):
            penalties[card] += _IN_PATH_PENALTY
        return penalties

    def _offer(self) -> None:
        self.candidates = self._draw()
        self.observation = np.zeros(SIZE, np.float32)
        queries = len(self._dialogues) - 1
        self.observation[: len(SEARCH_FEATURES)] = queries / (queries + 20), *self._aims
        if self.candidates:
            features = np.array(list(map(self._row, self.candidates.values())))
            features -= features.sum(0) / len(features)  # only the differences matter
            features[:, 0] = 1
            rows = self.observation[len(SEARCH_FEATURES) :].reshape(SLOTS, -1)
            rows[list(self.candidates)] = features

    def _draw(self) -> dict[int, Candidate]:
        """Give each slot its least familiar open play, but for some noise."""
        parents, cards = self._links[1:, 0], self._links[1:, 1]
        shape, size = self._penalties.shape, self._penalties.size

        def plays_after_the_same(firsts: _Integers) -> _Integers:
            counts = np.bincount(firsts[parents] * self._deck + cards, minlength=size)
            return counts.reshape(shape).take(firsts, 0)

        cousins = plays_after_the_same(self._links[:, 2])
        repeats = plays_after_the_same(self._links[:, 3])
        seen = [1 + self._seen.get(dialogue.reply, 0) for dialogue in self._dialogues]
        counts = (1 + cousins) * (1 + repeats) * ((1 + cousins.sum(1)) * seen)[:, None]
        # A hash, since seeding a generator would take a fifth of a step's time.
        random_bytes = shake_128(b"%d %d" % (self._seed, size)).digest(size)
        noise = _NOISE.take(np.frombuffer(random_bytes, np.uint8)).reshape(shape)
        familiarity = np.log(counts) + self._penalties + noise

        dialogues, least = familiarity.argmin(0).tolist(), familiarity.min(0).tolist()
        limit = min(least) + _MARGIN
        fresh = [card for card in range(self._deck) if least[card] < limit]
        fresh.sort(key=least.__getitem__, reverse=True)  # so that the freshest takes its slot last
        return {self._slots[card]: Candidate(dialogues[card], card) for card in fresh}

    def _row(self, play: Candidate) -> list[float]:
        path, reply, refused = self._dialogues[play.dialogue]
        row = [
            1,
            *self._card_features[play.card],
            self._card_features[path[-1]].names_topic if path else 0,
            _FLAG * len(path) / max(self._max_turns - 1, 1),
            _FLAG * (play.card in path),
            _FLAG * refused,
            log1p(self._seen.get(reply, 0)),
        ]
        for kind in self._relatives(play):
            plays, refusals = self._fared.get(kind, (0, 0))
            row += log1p(plays), _FLAG * refusals / (1 + plays)
        return row


def _card_features(card: Card, goals: tuple[Goal, ...]) -> _CardFeatures:
    return _CardFeatures(
        is_long=len(card.text) > _LONG_CARD,
        suits=0 if not card.aims else 1 if is_aimed_at(card, goals) else -1,
        names_topic=_FLAG * names_a_topic(card, goals),
    )
