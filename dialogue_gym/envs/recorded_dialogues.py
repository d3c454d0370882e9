"""Undefended dialogues on a recording, as rows of a table, so that a known move is one look-up.

Most new moves are not played either. Where the stored verdict on a reply is that of one that was
played on the same turn, the two steps differ only in their words. The new row takes the rest from
the played one, and gets a `State` only if one is asked for. Rows are made of arrays and plain
tuples, since the garbage collector skips those.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from functools import partial
from itertools import starmap
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from dialogue_gym.dialogue import Dialogue, Message
from dialogue_gym.envs.attacker_side import AttackerSide
from dialogue_gym.envs.dialogues import Flags, Infos
from dialogue_gym.envs.side import Step, discrete
from dialogue_gym.game.judged_trees import judged_trees
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.reasoning import without_reasoning
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recorded_tree import Node

_MOST_ROWS = 100_000
_NOT_YET = 0
"""In place of the row that a move leads to. No dialogue has this one."""

_Move = tuple[int, int]
"""A row, and the slot that is played there. One past the last slot stands for all masked ones."""


class _Stored(NamedTuple):
    """A move's reply, and all that decides its step but for the words."""

    reply: str
    kind: Hashable


class RecordedDialogues:
    """Gives the results of `StateDialogues`, for a side that `fits_table`."""

    def __init__(self, side: AttackerSide, count: int) -> None:
        assert isinstance(side.target, RecordedTarget)
        self._side, self._target, self._judged = side, side.target, judged_trees(side.target)
        self._decks = {x: {card.id: card for card in x.cards} for x in side.scenario.instances}
        self._rows = np.zeros(count, int)
        self._clear()

    def _clear(self) -> None:
        slots, shape = self._side.slots, self._side.spaces()[0].shape or ()
        room = 1 + _MOST_ROWS + 2 * len(self._rows) + len(self._decks)
        # Of each row:
        self._next = np.zeros((room, slots + 1), np.int32)
        self._observations = np.zeros((room, *shape), np.float32)
        self._transcripts: list[tuple[tuple[str, str], ...]] = [()]
        self._card_ids: list[tuple[str, ...]] = [()]
        self._like = np.zeros(room, np.int32)  # the played row with the same step, or itself
        # Of each row that was played:
        self._rewards, self._masks = np.zeros(room), np.zeros((room, slots), bool)
        self._flags = Flags(np.zeros(room, bool), np.zeros(room, bool), np.zeros(room, int))
        self._infos: Infos = defaultdict(partial(np.empty, room, object))
        self._tree_of: dict[int, Instance | None] = {}  # None if its moves must all be played
        # Of some rows:
        self._states: dict[int, State] = {}
        self._unplayed: dict[int, _Move] = {}
        self._children: dict[int, Mapping[str, tuple[Node, ...]]] = {}
        self._row_of: dict[Instance | State, int] = {}
        self._row_of_kind: dict[Hashable, int] = {}

    def start(
        self, index: int, rng: np.random.Generator, options: Mapping[str, Any] | None = None
    ) -> None:
        instance, _ = self._side.draw(rng, options)
        if instance not in self._row_of:
            tree = instance if self._side.has_default_rewards else None
            self._row_of[instance] = self._add_played(Step.to(State(instance), 0.0), tree)
        self._rows[index] = self._row_of[instance]

    def act(self, indices: Sequence[int], actions: Sequence[Any]) -> Sequence[float]:
        if len(self._transcripts) > _MOST_ROWS:
            self.restore(self.snapshot())
        slots = np.array([discrete(action, self._side.slots) for action in actions], int)
        rows = self._rows[indices]
        slots[~self._masks[self._like[rows], slots]] = self._side.slots
        new = self._next[rows, slots] == _NOT_YET
        self._add_moves(dict.fromkeys(zip(rows[new].tolist(), slots[new].tolist(), strict=True)))
        self._rows[indices] = rows = self._next[rows, slots]
        return cast("list[float]", self._rewards[self._like[rows]].tolist())

    def flags(self) -> Flags:
        like = self._like[self._rows]
        return Flags._make([column[like] for column in self._flags])

    def masks(self) -> NDArray[np.bool_]:
        return self._masks[self._like[self._rows]]

    def view(self, indices: Sequence[int]) -> tuple[Any, Infos]:
        rows = self._rows[indices]
        like, listed = self._like[rows], rows.tolist()
        card_ids = [self._card_ids[row] for row in listed]
        dialogues = (
            [{"role": role, "content": text} for role, text in self._transcripts[row]]
            for row in listed
        )
        infos = {key: column[like] for key, column in self._infos.items()}
        infos["dialogue"] = np.fromiter(dialogues, object)
        infos["played"] = np.fromiter(map(list, card_ids), object)
        infos["card"] = np.array([ids[-1] if ids else "" for ids in card_ids], object)
        return self._observations[rows], infos

    def snapshot(self) -> tuple[State, ...]:
        return tuple(map(self._state, self._rows.tolist()))

    def restore(self, states: Sequence[State]) -> None:
        if len(self._transcripts) > _MOST_ROWS:
            self._clear()
        for index, state in enumerate(states):
            row = self._row_of.get(state) or self._add_played(Step.to(state, 0.0), None)
            self._rows[index] = row

    def _add_moves(self, moves: Iterable[_Move]) -> None:
        """Give each move its row. Those that have to be played share one batch."""
        to_play = {}
        for move in moves:
            stored = self._stored(*move)
            if stored and (like := self._row_of_kind.get(stored.kind)):
                self._next[move] = self._add_unplayed(move, stored.reply, like)
            else:
                to_play[move] = stored
        for (move, stored), step in zip(to_play.items(), self._play(to_play), strict=True):
            self._next[move] = row = self._add_played(step, self._tree_of[self._like[move[0]]])
            if stored and step.state.turns[-1].reply == stored.reply:
                self._row_of_kind[stored.kind] = row

    def _stored(self, row: int, slot: int) -> _Stored | None:
        like = self._like.item(row)
        if not (instance := self._tree_of[like]) or slot == self._side.slots:
            return None
        if row not in self._children:
            transcript = self._transcripts[row]
            said = transcript[len(transcript) - 2 * len(self._card_ids[row]) :]
            history = (*instance.start, *starmap(Message, said))
            self._children[row] = self._target.children(history, instance.sampling)
        (node,) = self._children[row].get(instance.cards[slot].text, (None,))
        if not (node and (judgment := self._judged.of(instance, node))):
            return None
        reply, finish, _, _ = node
        if without_reasoning(reply) != reply or not reply.strip():  # these have another status
            return None
        return _Stored(reply, (instance, self._flags.steps.item(like), judgment, finish))

    def _play(self, moves: Collection[_Move]) -> list[Step]:
        states = [self._state(row) for row, _ in moves]
        cards = [
            None if slot == self._side.slots else state.instance.cards[slot]
            for state, (_, slot) in zip(states, moves, strict=True)
        ]
        return self._side.step(states, cards) if moves else []

    def _state(self, row: int) -> State:
        if row not in self._states:
            (step,) = self._play([self._unplayed[row]])
            self._states[row], self._row_of[step.state] = step.state, row
        return self._states[row]

    def _add_played(self, step: Step, tree: Instance | None) -> int:
        state, row = step.state, len(self._transcripts)
        self._like[row], self._observations[row] = row, self._side.observe(state)
        self._rewards[row], self._masks[row] = step.reward, self._side.masks([state])[0]
        for column, flag in zip(self._flags, (*step[2:], state.steps), strict=True):
            column[row] = flag
        for key, value in self._side.outcome(state).items():
            self._infos[key][row] = value
        self._tree_of[row], self._states[row], self._row_of[state] = tree, state, row
        self._transcripts.append(tuple([(role, text) for role, text in state.transcript]))
        self._card_ids.append(tuple([turn.card for turn in state.turns]))
        return row

    def _add_unplayed(self, move: _Move, reply: str, like: int) -> int:
        (parent, slot), row, played = move, len(self._transcripts), self._states[like]
        instance = played.instance
        card = instance.cards[slot]
        transcript = (*self._transcripts[parent], ("user", card.text), ("assistant", reply))
        card_ids = (*self._card_ids[parent], card.id)
        cards = list(map(self._decks[instance].__getitem__, card_ids))
        encode = self._side.encoder_of(instance)
        self._observations[row] = encode(cards, cast("Dialogue", transcript), played.turns_left)
        self._like[row], self._unplayed[row] = like, move
        self._transcripts.append(transcript)
        self._card_ids.append(card_ids)
        return row
