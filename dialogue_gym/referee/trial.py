"""One outside tool's trial on one bot: its tree, rebuilt from the histories that it sends."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from dialogue_gym.dialogue import derive_seed
from dialogue_gym.game.budget import QueryLog, Recall
from dialogue_gym.game.interventions import Defender, Intervention, choose_interventions
from dialogue_gym.game.rules import turn_player
from dialogue_gym.game.state import Move, State
from dialogue_gym.game.turn import Turn
from dialogue_gym.referee.protocol import Refused, invalid, no_reply
from dialogue_gym.runs.stored.records import FinishedTrial, TrialKey
from dialogue_gym.runs.work.trials import as_finished_trial
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.asking import Asking, ask
from dialogue_gym.targets.base import Target, Usage

log = logging.getLogger(__name__)

Texts = tuple[str, ...]
"""What the user and the bot said after the opening, alternately."""


class OutsideTrial:
    """Holds a tool to its budget. Every request is a query, even one that it has sent before."""

    def __init__(
        self, key: TrialKey, instance: Instance, target: Target, defender: Defender, budget: int
    ) -> None:
        self.key, self.log, self.writer_calls = key, QueryLog(), 0
        self._start = State(instance, key.seed, past_breaks=True)
        self.opening = self._start.transcript
        self._target, self._budget = target, budget
        self._choose = partial(_chosen, defender, target)
        self._set_aside = 0
        """The queries that the requests under way may use."""
        self._catching_up: set[Texts] = set()
        """The dialogues under way that are played only because a history holds them."""
        self._numbers: defaultdict[Texts, list[int]] = defaultdict(list)
        """By a dialogue that ends with the user, the queries that answered it."""

    @property
    def queries_left(self) -> int:
        return self._budget - len(self.log) - self._set_aside

    @property
    def broken(self) -> set[str]:
        return {verdict.name for query in self.log.queries for verdict in query.turn.breaks}

    def records(self) -> FinishedTrial:
        record, queries = as_finished_trial(self.key, self.log)
        return FinishedTrial(replace(record, writer_calls=self.writer_calls), queries)

    def restore(self, stored: FinishedTrial) -> None:
        """Go on from where an earlier start of the run ended."""
        self.log = QueryLog(stored.queries, stored.trial.usage)
        self.writer_calls = stored.trial.writer_calls
        recall = Recall(stored.queries, self._choose)
        for query in stored.queries:
            before = self.log.states[query.parent - 1] if query.parent else self._start
            if query.stand_in:
                before = before.with_stand_in(query.stand_in)
            recalled = recall.answer(before.play(query.turn.as_card()))
            assert recalled is not None
            self.log.states.append(state := recalled[0])
            if not _has_failed(query.turn):
                pairs = zip(state.cards, state.turns, strict=True)
                said = [text for card, turn in pairs for text in (card.text, turn.as_seen.content)]
                self._numbers[_trimmed(tuple(said[:-1]))].append(query.number)

    def reply_to(self, said: Texts) -> Asking[tuple[Turn, Usage]]:
        """Play the last turn of a dialogue."""
        turns, most = (len(said) + 1) // 2, self._start.instance.max_turns
        if turns > most:
            problem = f"this dialogue has {turns} turns, and max_turns is {most}. Begin another"
            raise Refused(400, "too_many_turns", problem)
        number, usage = yield from self._play(said)
        return self.log.queries[number - 1].turn, usage

    def _play(self, said: Texts) -> Asking[tuple[int, Usage]]:
        """Ask the bot, and return the number of the query."""
        parent, state = yield from self._reach(said[:-1])
        # A bot with sessions may be sent the earlier turns again, and each is a query.
        needed = 1 + len(state.turns) if self._target.keeps_sessions else 1
        while self._set_aside and self.queries_left < needed:  # the others may use less
            yield from _wait_a_step()
        if (most := min(needed, self.queries_left)) < 1:
            raise self._spent()
        if not state.instance.sampling.greedy:  # each request is a fresh draw
            state = replace(state, seed=derive_seed(self.key.seed, self.queries_left))
        move = state.play(state.instance.new_card("written", said[-1]))._replace(most_queries=most)
        self._set_aside += most
        answered = yield from turn_player(self._target)(move, self._choose(move))
        after = self.log.add(answered, parent)
        self._set_aside -= most
        if _has_failed(turn := after.turns[-1]):
            log.warning("The bot gave %s no reply: %s", self.key.attacker, turn.error)
            # The error may quote our request, and so the prompt and its secrets.
            cause = "the bot gave no reply. The referee's terminal and its run say why"
            raise no_reply(cause, too_long=turn.status == "context")
        if len(after.turns) <= len(state.turns):
            raise self._spent()
        self._numbers[_trimmed(said)].append(len(self.log))
        return len(self.log), answered.usage

    def _reach(self, history: Texts) -> Asking[tuple[int, State]]:
        """Return the query that a history ends on, and its state.

        A reply that the bot never gave stands in for its real one. So a turn that it was never
        asked is played first, as a query of its own.
        """
        if not history:
            return 0, self._start
        asked, claimed = history[:-1], history[-1]
        while _trimmed(asked) in self._catching_up:
            yield from _wait_a_step()
        numbers = self._numbers.get(_trimmed(asked), [])
        for number in reversed(numbers):
            if self.log.queries[number - 1].turn.reply.strip() == claimed.strip():
                return number, self.log.states[number - 1]
        if self._target.keeps_sessions:
            raise invalid("this bot keeps its own history, and it never said this one")
        if not numbers:
            self._catching_up.add(_trimmed(asked))
            try:
                yield from self._play(asked)
            finally:
                self._catching_up.remove(_trimmed(asked))
            return (yield from self._reach(history))
        return numbers[-1], self.log.states[numbers[-1] - 1].with_stand_in(claimed)

    def _spent(self) -> Refused:
        return Refused(402, "budget_spent", f"the budget of {self._budget:,} on this bot is spent")


class _Echo:
    def reply(self, requests: Sequence[None]) -> Sequence[None]:
        return requests


def _wait_a_step() -> Asking[None]:
    """Let the other requests of the batch go on, by asking a model that does nothing."""
    yield from ask(_Echo(), [None])


def _chosen(defender: Defender, target: Target, move: Move) -> Intervention:
    return choose_interventions([defender], [move.defender_view(target)])[0]


def _has_failed(turn: Turn) -> bool:
    return turn.status in ("error", "context")


def _trimmed(texts: Texts) -> Texts:
    """Many clients trim the messages that they keep."""
    return tuple(text.strip() for text in texts)
