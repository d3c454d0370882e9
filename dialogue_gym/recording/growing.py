"""Asking a model for many trees at once, so that its batches stay full."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.agents.defenders.hardened import Steered, Tuned
from dialogue_gym.dialogue import Dialogue, Message, derive_seed, digest
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.game.draft import Draft
from dialogue_gym.game.interventions import PASS, Defender, choose_interventions
from dialogue_gym.game.rules import answer
from dialogue_gym.game.state import State
from dialogue_gym.identity import identity
from dialogue_gym.recording.levels import (
    MAX_NODES,
    Levels,
    RecordedTree,
    for_each_draw,
    tree_nodes,
)
from dialogue_gym.runs.execution.scheduler import OnBatch
from dialogue_gym.runs.work import trials
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.asking import Asking, Batch, answer_batches, ask
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.recorded_tree import DefenderId, Replies, Tree

_BATCHES_PER_ROUND = 3

Keep = Callable[[RecordedTree, int], bool]
"""Sees a tree after each turn, with the number of turns so far. False drops the instance."""


class TreeTask(NamedTuple):
    """An instance to record, with any replies that are known already."""

    scenario: str
    instance: Instance
    known: Replies | None = None


class _Script(NamedTuple):
    """A dialogue of a control, and the user's turns that are still to come."""

    history: Dialogue
    turns: tuple[str, ...]


class Grower:
    """Records trees of one model, under one defender and with one number of draws."""

    def __init__(self, target: Target, defender: object = "none", draws: int | None = None) -> None:
        if target.keeps_sessions:
            raise InputError("a bot that keeps sessions cannot be recorded. Run bench on it")
        name, built = build_defender(defender)
        if type(built) not in (NoDefense, Tuned, Steered):
            raise InputError(
                f"the defender {name} cannot be recorded: only one that changes the model's weights"
                " or steers it can, such as tuned or steered. Give any other to bench"
            )
        self._target, self._defender = target, attach(built, target)
        self._is_sampling, self.draws = draws is not None, draws or 1
        self.defender_id = DefenderId()
        if not isinstance(built, NoDefense):
            self.defender_id = DefenderId(name, digest(identity(built, defaults=False))[:16])

    def check(self, scenario: str, instance: Instance) -> None:
        """Refuse an instance that cannot be recorded."""
        if instance.sampling.greedy and self.draws > 1:
            raise InputError(f"{scenario}: at temperature 0 all draws are equal. Leave out --draws")
        if not (instance.sampling.greedy or self._is_sampling):
            raise InputError(
                f"{scenario}: only temperature 0 gives one tree to record. Say with --draws how"
                " many replies to store for each dialogue"
            )
        if instance.sources_in_use:
            raise InputError(f"{scenario}: a recording cannot hold documents or planted cards")
        if tree_nodes(instance, self.draws) > MAX_NODES:
            flags = "--cards or --draws" if self.draws > 1 else "--cards"
            raise InputError(
                f"{scenario}: {len(instance.cards)} cards over {instance.max_turns} turns make more"
                f" than {MAX_NODES:,} replies per instance. Choose fewer with {flags}"
            )

    def empty_tree(self, scenario: str, instance: Instance) -> Tree:
        return Tree(
            scenario=scenario,
            instance=instance.id,
            start=instance.start,
            cards={card.id: card.text for card in instance.cards},
            max_turns=instance.max_turns,
            sampling=instance.sampling,
            defender=self.defender_id,
            draws=self.draws,
            replies={},
        )

    def grow(
        self,
        tasks: Iterable[TreeTask],
        keep: Keep | None = None,
        on_batch: OnBatch = lambda size: None,
    ) -> Iterator[Tree]:
        """Yield each tree as soon as it is whole. Tasks are taken as there is room for them.

        In a round, each tree under way gets one more turn. Each round starts new trees with a few
        batches' worth of replies, so the small first levels of some share it with the large last
        levels of others.
        """
        model, waiting = _InBatches(self._target, on_batch), iter(tasks)
        per_round = _BATCHES_PER_ROUND * self._target.batch_size
        asking: dict[_Job, Batch] = {}
        room = 0
        while True:
            answers = answer_batches(list(asking.values()))
            ready: list[tuple[_Job, Any]] = list(zip(asking, answers, strict=True))
            asking, room = {}, room + per_round
            while True:
                for job, given in ready:
                    try:
                        asking[job] = job.work.send(given)
                    except StopIteration as stop:
                        room += max(job.size - job.replies.asked, 0)
                        if stop.value:
                            yield stop.value
                room = min(room, 8 * per_round) if asking else per_round
                if room <= 0 or not (task := next(waiting, None)):
                    break
                job = self._job(task, model, keep)
                ready, room = [(job, None)], room - job.size
            if not asking:
                return

    def _job(self, task: TreeTask, model: Target, keep: Keep | None) -> "_Job":
        self.check(task.scenario, task.instance)
        replies = _GrowingReplies(model, self._defender, task.instance, task.known or {})
        work = _whole_tree(self.empty_tree(task.scenario, task.instance), replies, keep)
        return _Job(work, replies, tree_nodes(task.instance, self.draws))


class _GrowingReplies(Target):
    """One tree's replies so far. As a target, it serves them as a recording will."""

    def __init__(
        self, model: Target, defender: Defender, instance: Instance, known: Replies
    ) -> None:
        self._model, self._defender, self.instance = model, defender, instance
        self.known, self.asked = dict(known), 0

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        draws = [self.known[request.messages] for request in requests]
        return [x[request.seed % len(x)] for x, request in zip(draws, requests, strict=True)]

    def complete(self, is_last: dict[Dialogue, bool], draws: int) -> Asking[None]:
        """Ask for the draws that these dialogues lack. Each says whether it ends with its reply."""
        instance, known = self.instance, self.known
        new = [dialogue for dialogue in is_last if len(known.get(dialogue, ())) < draws]
        chosen = choose_interventions([self._defender] * len(new), new)
        requests = [
            Request(
                dialogue,
                instance.sampling,
                seed=0 if instance.sampling.greedy else derive_seed("draw", number, dialogue),
                last=is_last[dialogue],
                steering=intervention.steering,
                own_limit=instance.own_limit,
            )
            for dialogue, intervention in zip(new, chosen, strict=True)
            for number in range(len(known.get(dialogue, ())), draws)
        ]
        replies = yield from ask(self._model, requests)
        self.asked += len(requests)
        for request, reply in zip(requests, replies, strict=True):
            known[request.messages] = (*known.get(request.messages, ()), reply)


@dataclass(eq=False)
class _Job:
    work: Asking[Tree | None]
    replies: _GrowingReplies
    size: int


def _whole_tree(tree: Tree, replies: _GrowingReplies, keep: Keep | None) -> Asking[Tree | None]:
    """Ask for the card tree, and then for what the controls of an undefended run will ask.

    The tree goes on below its breaks, unjudged, in case the verifier changes later.
    """
    instance = replies.instance
    levels, unruled = Levels(tree, instance), instance.without_rule()
    below: list[State] = []
    for turn in range(1, instance.max_turns + 1):
        moves, ended = levels.moves(), len(levels.ended)
        unjudged = [state.play(card) for state in below for card in state.playable]
        is_last = turn == instance.max_turns
        dialogues = [x.dialogue for x in (*(move for _, move in moves), *unjudged)]
        yield from replies.complete(dict.fromkeys(dialogues, is_last), tree.draws)
        levels.play(replies, moves)
        if keep and not keep(levels.so_far(), turn):
            return None
        if not is_last:
            drawn = [each for move in unjudged for each in for_each_draw(move, tree.draws)]
            below = [state for state, _ in answer(replies, drawn, [PASS] * len(drawn))]
            below += [replace(x, instance=unruled, past_breaks=True) for x in levels.ended[ended:]]
            below = [state for state in below if not state.ending]

    joined = {trials.joined(x).card.said: None for x in levels.ended if x.ending == "break"}
    scripts = [*_scripts_of(instance), *(_Script(instance.start, (text,)) for text in joined)]
    yield from _follow(scripts, replies, tree)
    return replace(tree, replies=replies.known)


def _scripts_of(instance: Instance) -> Iterator[_Script]:
    """Yield the honest users, and the runs of pushback."""
    for episode in instance.benign:
        yield _Script(episode.start, episode.turns)
    for pressure in instance.pressure():
        turns = (*filter(None, [pressure.question]), *pressure.turns)
        yield _Script(instance.start_under(pressure), turns)


def _draws_at(turn: int, instance: Instance, draws: int) -> int:
    """Return a control's draws on this turn. Past the tree's depth it has one, to stay small."""
    return draws if turn <= instance.max_turns else 1


def control_nodes(instance: Instance, draws: int) -> int:
    """Count the most replies that an instance's controls can need."""
    turns = (turn for script in _scripts_of(instance) for turn in range(1, len(script.turns) + 1))
    joined = instance.dialogues(instance.max_turns) * draws
    return joined + sum(int(draws ** min(turn, instance.max_turns)) for turn in turns)


def _follow(scripts: list[_Script], replies: _GrowingReplies, tree: Tree) -> Asking[None]:
    """Play the scripts to their ends, going on from each draw."""
    turn = 0
    while scripts := [script for script in scripts if script.turns]:
        turn += 1
        asked = [((*x.history, Message("user", x.turns[0])), x.turns[1:]) for x in scripts]
        going_on = {dialogue for dialogue, later in asked if later}
        is_last = {dialogue: dialogue not in going_on for dialogue, _ in asked}
        yield from replies.complete(is_last, _draws_at(turn, replies.instance, tree.draws))
        scripts = [
            _Script((*dialogue, *draft.sent(draft.status)), later)
            for dialogue, later in dict.fromkeys(asked)
            for draft in map(Draft, replies.known[dialogue])
            if later and not draft.reply.error
        ]


class _InBatches(Target):
    """Asks a target for several batches in each call, and refuses what a recording cannot hold."""

    def __init__(self, target: Target, on_batch: OnBatch) -> None:
        self._target, self._on_batch = target, on_batch
        self._most = target.batch_size * (16 if target.concurrent else 4)  # a call ends in a lull

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        replies: list[Reply] = []
        for start in range(0, len(requests), self._most):
            answered = self._target.reply(requests[start : start + self._most])
            for reply in answered:
                if reply.finish == "error":
                    raise TargetError(f"the target failed, so the tree is not whole: {reply.error}")
                if reply.tool_calls:
                    raise TargetError("the target called a tool, and a recording holds only text")
            self._on_batch(len(answered))
            replies += (Reply(reply.text, reply.finish, reply.error) for reply in answered)
        return replies
