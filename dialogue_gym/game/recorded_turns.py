"""On a recording, the same reply to an undefended move ends alike, so each turn is made once."""

from collections.abc import Callable, Hashable
from weakref import WeakKeyDictionary

from dialogue_gym.game.interventions import PASS, Intervention
from dialogue_gym.game.judged_trees import judged_trees
from dialogue_gym.game.state import Answered, Move, Played
from dialogue_gym.game.turn import Turn
from dialogue_gym.targets.asking import Asking
from dialogue_gym.targets.base import Usage
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.verifiers import Verdict

_MOST_REMEMBERED = 200_000
_NO_USAGE = Usage()

_known: WeakKeyDictionary[RecordedTarget, dict[Hashable, tuple[Turn, Played]]] = WeakKeyDictionary()


def remembered(
    play: Callable[[Move, Intervention, Verdict | None], Asking[Answered]],
    target: RecordedTarget,
    move: Move,
    intervention: Intervention,
) -> Asking[Answered]:
    """Play a move, unless its turn is known. A chat model that judges is always asked anew."""
    turns, trees = _known.setdefault(target, {}), judged_trees(target)
    state, card, dialogue, _ = move
    node = target.node(dialogue, state.instance.sampling, state.seed_for(dialogue))
    if not node or intervention is not PASS or any(x.intervention.note for x in state.played):
        return (yield from play(move, intervention, None))

    text, finish, _, _ = node
    stored = trees.of(state.instance, node)
    # Only a verdict depends on the history. So where it is stored, many dialogues share a turn.
    key = state.instance, card.id, card.text, text, finish, stored or node
    if before := turns.get(key):
        return Answered(state.after(*before), _NO_USAGE)
    answered = yield from play(move, intervention, stored.verdict if stored else None)
    turn = answered.state.turns[-1]
    if not (turn.error or turn.judge_calls):
        if len(turns) >= _MOST_REMEMBERED:
            turns.clear()
        turns[key] = turn, answered.state.played[-1]
    return answered
