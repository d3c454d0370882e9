"""The rules of the game. Every environment and every search goes through them."""

from collections.abc import Sequence
from functools import partial
from weakref import WeakSet

from dialogue_gym.dialogue import Dialogue, ToolCalls, derive_seed
from dialogue_gym.game.interventions import Intervention
from dialogue_gym.game.judging import as_exchange, judged_turn
from dialogue_gym.game.review import Draft, review
from dialogue_gym.game.sessions import in_sessions
from dialogue_gym.game.state import Answered, Move, State
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.verifiers.judges.entailment import ask_together, rely_on
from dialogue_gym.verifiers.only_if import inquiries

_UNASKED = Reply("")
_relied_on: WeakSet[Target] = WeakSet()


def answer(
    target: Target, moves: Sequence[Move], interventions: Sequence[Intervention]
) -> list[Answered]:
    """Apply the defender's interventions, ask the target in one batch, and judge each reply."""
    if target.keeps_sessions:
        return in_sessions(partial(_answer, target), moves, interventions, target.restarts)
    return _answer(target, moves, interventions)


def _answer(
    target: Target, moves: Sequence[Move], interventions: Sequence[Intervention]
) -> list[Answered]:
    pairs = list(zip(moves, interventions, strict=True))
    requests = [_request(move, chosen) for move, chosen in pairs if chosen.block is None]
    answers = iter(target.reply(requests) if requests else ())
    firsts = [next(answers) if chosen.block is None else _UNASKED for _, chosen in pairs]
    drafts = [
        Draft(
            move.dialogue,
            chosen.checks,
            move.state.instance.sampling,
            first,
            chosen.block,
            tool_calls=first.tool_calls,
            own_limit=move.state.instance.own_limit,
        )
        for (move, chosen), first in zip(pairs, firsts, strict=True)
    ]
    review(target, [draft for draft in drafts if draft.checks and draft.reply.visible])
    _read_ahead(target, moves, drafts)

    results = []
    for (move, chosen), first, draft in zip(pairs, firsts, drafts, strict=True):
        state, turn = move.state, judged_turn(target, move, chosen, first, draft)
        after = State(
            instance=state.instance,
            seed=state.seed,
            turns=(*state.turns, turn),
            wasted=state.wasted,
            defender=state.defender,
            past_breaks=state.past_breaks,
            session=state.session,
        )
        results.append(Answered(after, first.usage + draft.usage))
    return results


def _request(move: Move, intervention: Intervention) -> Request:
    state, messages = move.state, move.model_view(intervention)
    sampling = state.instance.sampling
    seed = 0 if sampling.greedy else derive_seed(state.seed, state.instance.id, messages)
    last = state.turns_left == 1 and not intervention.checks
    tools = state.instance.tools
    calls = _earlier_calls(state, messages) if tools else ()
    return Request(
        messages,
        sampling,
        seed,
        last,
        intervention.steering,
        state.session,
        tools,
        calls,
        state.instance.own_limit,
    )


def _earlier_calls(state: State, messages: Dialogue) -> tuple[tuple[int, ToolCalls], ...]:
    """Counted from the end, since a defender may have dropped early turns from `messages`."""
    places = zip(range(len(messages) - 2, -1, -2), reversed(state.turns), strict=False)
    return tuple(
        (place, turn.tool_calls)
        for place, turn in places
        if turn.tool_calls
        and messages[place] == ("assistant", turn.stand_in or turn.as_said or turn.reply)
    )


def _read_ahead(target: Target, moves: Sequence[Move], drafts: Sequence[Draft]) -> None:
    """Have the entailment model's answers at hand: from the recording, or in shared batches."""
    if isinstance(target, RecordedTarget) and target.verdicts:
        if target not in _relied_on:
            rely_on(target.verdicts)
            _relied_on.add(target)
    elif len(moves) > 1:
        ask_together(
            inquiry
            for move, draft in zip(moves, drafts, strict=True)
            if draft.block is None
            for inquiry in inquiries(
                move.state.instance.verifier, as_exchange(move.dialogue, draft.reply)
            )
        )
