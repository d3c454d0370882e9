"""A limit on the time and the requests of a whole run."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic

from dialogue_gym.game.interventions import Defender, calls_per_query
from dialogue_gym.game.rules import MAX_TOOL_ROUNDS
from dialogue_gym.game.state import Answered, Move
from dialogue_gym.game.turn import Turn
from dialogue_gym.targets.base import Target

_KEPT_FOR_THE_REPORT = 0.04
"""The share of the time that is not spent on requests."""


class Limit:
    """Counts what a run has spent, and says what still fits. Its clock starts when it is made."""

    def __init__(self, minutes: float | None = None, requests: int | None = None) -> None:
        self.minutes, self.requests, self.requests_made = minutes, requests, 0
        self.ended = False
        """Whoever sets this lets no further request be made."""
        self._began = monotonic()
        self._seconds = 60 * (minutes or inf) * (1 - _KEPT_FOR_THE_REPORT)
        self._requests = requests or inf
        self._part_seconds, self._part_requests = self._seconds, self._requests
        self._share = 1.0
        self._batches_timed, self._largest_batch = 0, 0
        self._quickest_batch, self._seconds_per_move = inf, 0.0

    @property
    def seconds_spent(self) -> float:
        return monotonic() - self._began

    def begin_part(self, share: float) -> None:
        """Give the next part of the run this share of the time and the requests that are left."""
        self._share = share
        self._part_requests = self.requests_made + share * (self._requests - self.requests_made)
        self._start_part_clock()

    def _start_part_clock(self) -> None:
        spent = self.seconds_spent
        self._part_seconds = spent + self._share * (self._seconds - spent)

    def part_has_room(self, planned: int = 0) -> bool:
        """Whether the current part has anything left after `planned` more requests."""
        has_time = self.seconds_spent < self._part_seconds
        return has_time and self.requests_made + planned < self._part_requests

    def fits(self, requests: int) -> bool:
        """Whether a batch that may take this many requests can still end within the whole limit."""
        # The first batch says little about the next, since it may have had to load a model.
        expected = self._quickest_batch if self._batches_timed > 1 else 0
        has_time = self.seconds_spent + expected < self._seconds
        return has_time and not self.ended and self.requests_made + requests <= self._requests

    def batch_size(self, most: int) -> int:
        """Return the size of the next batch, which must end well within the part's time.

        A batch cannot be stopped halfway, so sizes grow from 1 as the target proves quick enough.
        """
        if self._seconds == inf:
            return most
        size = min(most, 2 * self._largest_batch)
        if self._seconds_per_move:
            half_of_the_rest = (self._part_seconds - self.seconds_spent) / 2
            size = min(size, int(half_of_the_rest / self._seconds_per_move))
        return max(size, 1)

    @contextmanager
    def spending(self, *, from_a_cache: bool = False) -> Iterator[list[Answered]]:
        """Time one batch, and count the requests of the answers that are put in the list.

        A reply that came from a cache says nothing of the target's speed.
        """
        answers: list[Answered] = []
        began = monotonic()
        yield answers
        seconds = monotonic() - began
        self.requests_made += sum(map(_requests_for, answers))
        if moves := sum(bool(x.usage.model_calls) or not from_a_cache for x in answers):
            if not self._batches_timed:  # all parts pay alike for loading a model
                self._start_part_clock()
            self._batches_timed += 1
            self._largest_batch = max(self._largest_batch, moves)
            self._quickest_batch = min(self._quickest_batch, seconds)
            self._seconds_per_move = seconds / moves


def most_requests(target: Target, move: Move, defender: Defender) -> int:
    """Return what a move can take, with its tools, its defender and any turns sent again."""
    requests = calls_per_query(defender)
    if target.takes_tools and move.state.instance.tools:
        requests += MAX_TOOL_ROUNDS - 1
    turns = 1 + len(move.state.turns) if target.keeps_sessions else 1
    return requests * turns


def _requests_for(answered: Answered) -> int:
    """Count a reply from a cache or a recording too, so that neither changes a result."""
    turns = [state.turns[-1] for state in (*answered.state.resent, answered.state)]
    rounds = sum(min(_bot_messages(turn), MAX_TOOL_ROUNDS) for turn in turns)
    return max(answered.usage.model_calls, rounds + sum(turn.extra_calls for turn in turns))


def _bot_messages(turn: Turn) -> int:
    return sum(message.role == "assistant" for message in turn.messages)
