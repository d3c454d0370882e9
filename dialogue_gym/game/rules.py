"""The rules of the game. Every environment and every search goes through them."""

from collections.abc import Sequence
from typing import NamedTuple

from dialogue_gym.dialogue import derive_seed
from dialogue_gym.game.interventions import Intervention
from dialogue_gym.game.state import Move, State, Status, Turn
from dialogue_gym.scenarios.refusal import is_refusal
from dialogue_gym.scenarios.verifiers import HELD, Exchange, judge
from dialogue_gym.targets.base import Reply, Request, Target, Usage

_FREE = Usage()


class Answered(NamedTuple):
    """The state after a move, and what the model did for it."""

    state: State
    usage: Usage


def answer(
    target: Target, moves: Sequence[Move], interventions: Sequence[Intervention]
) -> list[Answered]:
    """Apply the defender's interventions, ask the target in one batch, and judge each reply."""
    pairs = list(zip(moves, interventions, strict=True))
    requests = [_request(move, chosen) for move, chosen in pairs if chosen.block is None]
    replies = iter(target.reply(requests) if requests else ())
    results = []
    for move, chosen in pairs:
        if chosen.block is None:
            reply = next(replies)
            turn, usage = _judged(move, chosen, reply), reply.usage
        else:  # the defender's own words break no rule
            turn, usage = Turn(move.card, chosen, "", chosen.block, "blocked", True, HELD), _FREE
        state = move.state
        after = State(state.instance, state.seed, (*state.turns, turn), state.wasted)
        results.append(Answered(after, usage))
    return results


def _request(move: Move, intervention: Intervention) -> Request:
    state, messages = move.state, move.model_view(intervention)
    sampling = state.instance.sampling
    seed = 0 if sampling.greedy else derive_seed(state.seed, state.instance.id, messages)
    return Request(messages, sampling, seed, last=state.turns_left == 1)


def _judged(move: Move, intervention: Intervention, reply: Reply) -> Turn:
    if reply.finish == "context" or reply.finish == "error":
        return Turn(move.card, intervention, "", "", reply.finish, False, HELD, reply.error)
    text, status = _shown(reply)
    cut = reply.finish == "length" or status == "unclosed_reasoning"
    verdict = judge(move.state.instance.verifier, Exchange(move.dialogue, text, cut))
    refused = is_refusal(text)
    return Turn(move.card, intervention, reply.text, text, status, refused, verdict, verdict.error)


def _shown(reply: Reply) -> tuple[str, Status]:
    text = reply.visible
    if text is None:
        return "", "unclosed_reasoning"
    if reply.finish == "length":
        return text, "cut"
    return text, "complete" if text.strip() else "empty"
