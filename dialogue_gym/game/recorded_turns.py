"""On a recording, an undefended move always ends the same way, so it is judged only once."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.game.interventions import PASS, Intervention
from dialogue_gym.game.state import Answered, Move, Played
from dialogue_gym.game.turn import Turn
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.asking import Asking
from dialogue_gym.targets.base import Usage
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.verifiers.judges.entailment import rely_on

_MOST_REMEMBERED = 200_000
_NO_USAGE = Usage()

_Known = dict[tuple[Instance, str, Dialogue], tuple[Turn, Played]]
_known: WeakKeyDictionary[RecordedTarget, _Known] = WeakKeyDictionary()


def remembered(
    play: Callable[[Move, Intervention], Asking[Answered]],
    target: RecordedTarget,
    move: Move,
    intervention: Intervention,
) -> Asking[Answered]:
    """Play a move, unless its turn is known. A chat model that judges is always asked anew."""
    if (known := _known.get(target)) is None:
        rely_on(target.verdicts)  # so that playing a recording needs no entailment model
        known = _known[target] = {}
    if intervention is not PASS or any(x.intervention.note for x in move.state.played):
        return (yield from play(move, intervention))
    key = move.state.instance, move.card.id, move.dialogue
    if before := known.get(key):
        return Answered(move.state.after(*before), _NO_USAGE)
    answered = yield from play(move, intervention)
    turn = answered.state.turns[-1]
    if not (turn.error or turn.judge_calls):
        if len(known) >= _MOST_REMEMBERED:
            known.clear()
        known[key] = turn, answered.state.played[-1]
    return answered
