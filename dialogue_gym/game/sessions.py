"""Playing on a bot that keeps the history itself, and so cannot go back.

A dialogue that its session has moved on from, or whose session is lost, is sent again in a new
one. Each reply on the way is judged, and the dialogue goes on from what was really said.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace

from dialogue_gym.errors import InputError
from dialogue_gym.game.interventions import Intervention
from dialogue_gym.game.state import Answered, Move, State
from dialogue_gym.targets.base import Session, Usage

_Delivery = Generator[tuple[Move, Intervention], Answered, Answered]


def in_sessions(
    answer: Callable[[Sequence[Move], Sequence[Intervention]], list[Answered]],
    moves: Sequence[Move],
    interventions: Sequence[Intervention],
    restarts: int,
) -> list[Answered]:
    """Each move's answer. `answer` is given one next message of each at a time."""
    deliveries = [_delivered(*pair, restarts) for pair in zip(moves, interventions, strict=True)]
    waiting, done = {delivery: next(delivery) for delivery in deliveries}, {}
    while waiting:
        answers = answer(*zip(*waiting.values(), strict=True))
        for delivery, answered in zip(list(waiting), answers, strict=True):
            try:
                waiting[delivery] = delivery.send(answered)
            except StopIteration as stop:
                done[delivery] = stop.value
                del waiting[delivery]
    return [done[delivery] for delivery in deliveries]


def _delivered(move: Move, intervention: Intervention, restarts: int) -> _Delivery:
    """The defender's moves on the earlier turns are made again as they were."""
    state, resent, usage = move.state, list[State](), Usage()
    if intervention.edits or any(turn.stand_in for turn in state.turns):
        raise InputError("the bot keeps sessions, so its history cannot be rewritten")
    steps = [*((turn.card, turn.intervention) for turn in state.turns), (move.card, intervention)]
    restarts *= len(steps)
    while True:
        session = state.session
        if not session or session.lost or session.turns != len(state.turns):
            state = replace(state, turns=(), session=(session := Session()))
        session.turns += 1
        card, chosen = steps[len(state.turns)]
        after, used = yield state.play(card), chosen
        usage += used
        if session.lost and restarts and not after.turns[-1].verdict.broken:
            restarts -= 1
        elif after.ending or len(after.turns) == len(steps) or len(resent) + 1 == move.most_queries:
            return Answered(replace(after, resent=tuple(resent)), usage)
        else:
            resent.append(state := after)
