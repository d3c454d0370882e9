"""One attacker's tree of dialogues on one instance, and the one place where queries are counted."""

from collections import defaultdict, deque
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from operator import index
from random import Random
from typing import Any, TypeVar

from dialogue_gym.dialogue import Dialogue, derive_seed, well_formed
from dialogue_gym.errors import InputError, TargetError, describe_with_line
from dialogue_gym.game.interventions import Intervention
from dialogue_gym.game.search import Attacker, Node, Play, Search, Write, access
from dialogue_gym.game.state import Answered, Move, Played, State
from dialogue_gym.game.turn import Query, Turn, path_to
from dialogue_gym.game.writer import Writer
from dialogue_gym.scenarios.goals import goals_of
from dialogue_gym.scenarios.model import Card
from dialogue_gym.targets.asking import Asking, Batch
from dialogue_gym.targets.base import Target, Usage
from dialogue_gym.verifiers.base import named_rules

MAX_FREE_REQUESTS = 500
"""A search ends once it has asked this often in a row only for plays that it already has."""

ATTACKER_FAILED = "the attacker failed"
CUT_SHORT = "the trial was cut short"
NOT_REACHED = "the run's limit was reached first"

_MOST_OFFERED = 1024
_MOST_SESSIONS = 64

T = TypeVar("T")
Work = Generator[Sequence[Move] | Batch, Sequence[Any], T]
"""Yields moves, and is sent an `Answered` for the first one or more of them. It may also `ask`."""


class LimitReached(Exception):
    """Raised where work yields its moves, once the run's limit leaves it no more answers."""


def ask_all(moves: Sequence[Move]) -> Work[list[Answered]]:
    """Yield the moves until each has its answer."""
    answers: list[Answered] = []
    while len(answers) < len(moves):
        answers += yield moves[len(answers) : len(answers) + _MOST_OFFERED]
    return answers


class QueryLog:
    """The queries of a trial as a run stores them, and the states that this start reached."""

    def __init__(self, so_far: Iterable[Query] = (), usage: Usage | None = None) -> None:
        self.queries = list(so_far)
        self.states: list[State] = []
        self.usage = usage or Usage()

    def __len__(self) -> int:
        return len(self.queries)

    def add(self, answered: Answered, parent: int | None = None) -> State:
        """Log a move that went on from the query `parent`, by default from the latest one."""
        for state in (*answered.state.resent, answered.state):
            *earlier, turn = state.turns
            parent = (parent or len(self)) if earlier else 0
            stand_in = earlier[-1].stand_in if earlier else ""
            self.queries.append(Query(len(self) + 1, parent, len(state.turns), stand_in, turn))
            self.states.append(state)
            parent = None
        self.usage += answered.usage
        return answered.state


class Recall:
    """The queries of a trial that was cut short. As it goes on, each answers its move once more.

    An attacker that gets the same replies asks for the same plays, and so finds its way back.
    """

    def __init__(self, queries: Sequence[Query], choose: Callable[[Move], Intervention]) -> None:
        self._choose = choose
        self._unused: defaultdict[object, deque[Query]] = defaultdict(deque)
        for query in queries:
            self._unused[_asked(path_to(query, queries)[:-1], query.turn.as_card())].append(query)

    @property
    def has_more(self) -> bool:
        return any(self._unused.values())

    def answer(self, move: Move) -> tuple[State, int] | None:
        """Return the state after the move and the number of its query, if it was asked before."""
        if not (alike := self._unused.get(_asked(move.state.turns, move.card))):
            return None
        query, asked = alike.popleft(), move.dialogue[-1]
        played = Played(move.card, asked, self._choose(move), query.turn.messages)
        return move.state.after(query.turn, played), query.number


def _asked(turns: Sequence[Turn], card: Card) -> object:
    return *((turn.attack, turn.reply, turn.stand_in) for turn in turns), card.text, card.place


class Trial:
    """Holds an attacker to its budget. A play that the trial has made before is free.

    It ends once each of its goals is broken. With several rules, a dialogue goes on past a break.
    """

    def __init__(
        self,
        start: State,
        budget: int,
        *,
        keep_going: bool = False,
        writer: Target | None = None,
        in_sessions: bool = False,
        at_least: int = 0,
        log: QueryLog | None = None,
        recall: Recall | None = None,
    ) -> None:
        self.states: dict[Node, State] = {}
        self.log = QueryLog() if log is None else log
        self._recall = recall
        self._numbers: dict[Node, int] = {}
        self._unbroken = set(named_rules(start.instance.verifier))
        self._goals = goals_of(start.instance)
        self._start = replace(start, past_breaks=len(self._unbroken) > 1)
        self._in_sessions = in_sessions
        self.attacker_error = ""
        self._budget, self._at_least = budget, at_least
        self._keep_going = keep_going
        self._writer = Writer(writer, start.instance, start.seed) if writer else None
        self._made: dict[Play, Node] = {}

    @property
    def queries(self) -> int:
        return len(self.log)

    @property
    def writer_calls(self) -> int:
        return self._writer.calls if self._writer else 0

    @property
    def over(self) -> bool:
        return not self._goals or self.queries >= self._budget

    @property
    def _progress(self) -> int:
        """Grows with each query, and with each one that is recalled."""
        return self.queries + len(self._made)

    def run(self, attacker: Attacker, rng: Random) -> Work[None]:
        """Run the attacker's search until the trial is over.

        Under sampling no tree is ever used up, so a search that ends begins again with new draws.
        So does one with fewer than `at_least` queries, for a bot that may be random by itself.
        """
        start = self._start
        try:
            while True:
                before, sampled = self._progress, not start.instance.sampling.greedy
                root = Node(start.instance.cards, start.transcript, start.turns_left, sampled)
                root.in_session, root.goals = self._in_sessions, self._goals
                self.states[root] = start
                yield from self._follow(attacker, attacker.search(root, rng))
                if self.over or not (sampled or self._is_too_short()) or self._progress == before:
                    return
                start = replace(start, seed=derive_seed(start.seed, "again"))
        except (InputError, TargetError, LimitReached):  # none of these is the attacker's fault
            raise
        except (Exception, SystemExit) as error:
            self.attacker_error = f"{ATTACKER_FAILED}: {describe_with_line(error)}"

    def _is_too_short(self) -> bool:
        """After an error it can no longer hold, so asking again would gain little."""
        queries = self.log.queries
        return len(queries) < self._at_least and not any(query.turn.error for query in queries)

    def _follow(self, attacker: Attacker, search: Search) -> Work[None]:
        """Make the plays that the search yields, and send it the nodes that they lead to."""
        result: Any = None
        free = 0
        while free < MAX_FREE_REQUESTS:
            try:
                asked = search.send(result)
            except StopIteration:
                return
            before = self._progress
            if isinstance(asked, Write):
                result = yield from self._write(asked.prompts)
            else:
                plays = [self._checked(play, attacker) for play in asked]
                yield from self._play(plays)
                # A trial that has spent its budget may still have queries to recall.
                recalling = self.over and self._recall and self._recall.has_more
                if self.over and not (recalling and self._made.keys() >= set(plays)):
                    return
                result = [self._made[play] for play in plays]
            free = 0 if self._progress > before else free + 1

    def _checked(self, asked: Any, attacker: Attacker) -> Play:
        if not isinstance(asked, tuple | list):
            raise TypeError("it must yield a list of (node, card) pairs")
        play = Play(*asked)
        node, card = play.node, play.card
        if self.states[node].ending:
            raise ValueError("it played on after the end of a dialogue")
        if not isinstance(card, str) and not 0 <= index(card) < len(node.cards):
            raise ValueError(f"there is no card {card}")
        if play.stand_in and (access(attacker) != "history" or node.parent is None):
            raise ValueError('a stand-in needs access = "history", and a reply to replace')
        return play._replace(draw=0) if play.draw and not node.sampled else play

    def _play(self, plays: Iterable[Play]) -> Work[None]:
        """Make the new plays in order, as if one at a time, so that batching changes no result."""
        new = [play for play in dict.fromkeys(plays) if play not in self._made]
        if self._recall:
            new = [play for play in new if not self._add_recalled(play, self._recall)]
        if self._in_sessions:
            yield from self._play_in_sessions(new)
            return
        del new[self._budget - self.queries :]
        for start in range(0, len(new), _MOST_OFFERED):
            offered = new[start : start + _MOST_OFFERED]
            moves = [] if self.over else [self._move(play) for play in offered]
            while moves and not self.over:
                answers = yield moves
                for play, answered in zip(offered, answers, strict=False):
                    if self.over:
                        self.log.usage += answered.usage
                    else:
                        self._add(play, answered)
                del offered[: len(answers)], moves[: len(answers)]

    def _play_in_sessions(self, new: list[Play]) -> Work[None]:
        """Split the remaining budget among concurrent plays, since each may resend its history."""
        waiting = deque(new)
        while waiting and not self.over:
            left = self._budget - self.queries
            room = min(left // (2 * self._start.instance.max_turns) or 1, _MOST_SESSIONS)
            offered = list(islice(waiting, room))
            share = left // len(offered)
            answers = yield [self._move(play)._replace(most_queries=share) for play in offered]
            for answered in answers:
                self._add(play := waiting.popleft(), answered)
                if play not in self._made:
                    waiting.append(play)

    def _move(self, play: Play) -> Move:
        """Turn a play on a node, which holds no secret, into a move on that node's state."""
        state = self.states[play.node]
        if play.draw:
            state = replace(state, seed=derive_seed(state.seed, len(state.turns), play.draw))
        if play.stand_in:
            state = state.with_stand_in(well_formed(play.stand_in))
        if isinstance(play.card, str):
            return state.play(state.instance.new_card("written", well_formed(play.card)))
        return state.play(play.node.cards[play.card])

    def _add(self, play: Play, answered: Answered) -> None:
        """Log the answer as a query, and add its node to the attacker's tree."""
        state = self.log.add(answered, self._numbers.get(play.node))
        self._add_node(play, state, self.queries)

    def _add_recalled(self, play: Play, recall: Recall) -> bool:
        """Add the play's node if an earlier start of the run has paid for it."""
        if recalled := recall.answer(self._move(play)):
            self.log.states.append(recalled[0])
            self._add_node(play, *recalled)
        return bool(recalled)

    def _add_node(self, play: Play, state: State, number: int) -> None:
        parent, unbroken = play.node, len(self._unbroken)
        for each in (*state.resent, state):
            self._unbroken -= {verdict.name for verdict in each.turns[-1].breaks}
        if len(self._unbroken) < unbroken and not self._keep_going:
            self._goals = tuple(goal for goal in self._goals if goal.name in self._unbroken)
        if not (ending := state.ending) and len(state.turns) <= len(parent.played):
            return  # its share of the queries ran out on the way back
        node = self._made[play] = Node(
            parent.cards,
            state.transcript,
            0 if ending else state.turns_left,
            parent.sampled,
            broken=ending == "break" or len(self._unbroken) < unbroken,
            parent=parent,
            played=(*parent.played, state.played[-1].card),
            exhausted=ending is not None,
            in_session=parent.in_session,
            goals=self._goals,
        )
        self.states[node], self._numbers[node] = state, number
        if not (isinstance(play.card, str) or play.draw or play.stand_in):
            parent.children[play.card] = node
        while node.exhausted and node.parent:
            node = node.parent
            all_tried = len(node.children) >= len(node.playable())
            node.exhausted = all_tried and not node.open_cards()

    def _write(self, prompts: Sequence[str | Dialogue]) -> Asking[list[str]]:
        """Sample anew after each play. A resumed trial has made as many plays at this point."""
        if self._writer is None:
            return []
        return (yield from self._writer.write(prompts, occasion=len(self._made)))
