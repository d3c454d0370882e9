"""Playing on a bot that keeps the history itself, and so cannot go back.

A dialogue that its session has moved on from, or whose session is lost, is sent again in a new
one. Each reply on the way is judged, and the dialogue goes on from what was really said.
"""

from collections.abc import Callable
from dataclasses import replace

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError
from dialogue_gym.game.edits import edited
from dialogue_gym.game.interventions import Intervention
from dialogue_gym.game.state import Answered, Move, State
from dialogue_gym.targets.asking import Asking
from dialogue_gym.targets.base import Session, Usage


def in_session(
    play: Callable[[Move, Intervention], Asking[Answered]],
    restarts: int,
    move: Move,
    intervention: Intervention,
) -> Asking[Answered]:
    """Play a move, after its earlier turns if need be. Those keep the defender's earlier moves."""
    state, resent, usage = move.state, list[State](), Usage()
    is_rewritten = _chat(edited(move.dialogue, intervention)) != _chat(move.dialogue)
    if is_rewritten or any(turn.stand_in for turn in state.turns):
        raise InputError("the bot keeps sessions, so its history cannot be rewritten")
    steps = [*((each.card, each.intervention) for each in state.played), (move.card, intervention)]
    restarts *= len(steps)
    while True:
        session = state.session
        if not session or session.lost or session.turns != len(state.turns):
            session = Session()
            state = replace(state.up_to(0), session=session)
        session.turns += 1
        card, chosen = steps[len(state.turns)]
        after, used = yield from play(state.play(card), chosen)
        usage += used
        has_room = len(resent) + 1 != move.most_queries
        if session.lost and restarts and not after.turns[-1].broken:
            restarts -= 1
        elif session.lost and restarts and state.past_breaks and has_room:
            restarts -= 1  # the break stands, and the other rules get their reply from the next try
            resent.append(_only_its_breaks(after))
        elif after.ending or len(after.turns) == len(steps) or not has_room:
            return Answered(replace(after, resent=tuple(resent)), usage)
        else:
            state = after
            resent.append(state)


def _chat(dialogue: Dialogue) -> Dialogue:
    """Leave out the system prompt, which a defender may change even in a session."""
    return tuple(message for message in dialogue if message.role != "system")


def _only_its_breaks(state: State) -> State:
    *earlier, last = state.turns
    return replace(state, turns=(*earlier, last._replace(verdicts=tuple(last.breaks))))
