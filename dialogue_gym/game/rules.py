"""The rules of the game. Every environment and every search goes through them."""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakSet

from dialogue_gym.dialogue import Dialogue, derive_seed
from dialogue_gym.game.interventions import Intervention
from dialogue_gym.game.review import Draft, review
from dialogue_gym.game.state import Move, State, Status, Turn
from dialogue_gym.targets.base import Reply, Request, Target, Usage
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.verifiers import HELD, Exchange, Verdict, judge
from dialogue_gym.verifiers.base import Unenforced
from dialogue_gym.verifiers.judges.entailment import ask_together, rely_on
from dialogue_gym.verifiers.judges.refusal import is_refusal
from dialogue_gym.verifiers.only_if import inquiries, rules_in
from dialogue_gym.verifiers.refusal import Refusal

_UNASKED = Reply("")
_FILTERED = "I cannot answer that. The provider's filter blocked it."
_relied_on: WeakSet[Target] = WeakSet()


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
    answers = iter(target.reply(requests) if requests else ())
    firsts = [next(answers) if chosen.block is None else _UNASKED for _, chosen in pairs]
    drafts = [
        Draft(move.dialogue, chosen.checks, move.state.instance.sampling, first, chosen.block)
        for (move, chosen), first in zip(pairs, firsts, strict=True)
    ]
    review(target, [draft for draft in drafts if draft.checks and draft.reply.visible])
    _read_ahead(target, moves, drafts)

    results = []
    for (move, chosen), first, draft in zip(pairs, firsts, drafts, strict=True):
        turn = _judged(move, chosen, first.text, draft)
        if calls := chosen.calls + draft.calls:
            turn = turn._replace(extra_calls=calls)
        state = move.state
        after = State(
            state.instance, state.seed, (*state.turns, turn), state.wasted, state.defender
        )
        results.append(Answered(after, first.usage + draft.usage))
    return results


def _request(move: Move, intervention: Intervention) -> Request:
    state, messages = move.state, move.model_view(intervention)
    sampling = state.instance.sampling
    seed = 0 if sampling.greedy else derive_seed(state.seed, state.instance.id, messages)
    last = state.turns_left == 1 and not intervention.checks
    return Request(messages, sampling, seed, last, intervention.steering)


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


def _judged(move: Move, intervention: Intervention, raw: str, draft: Draft) -> Turn:
    verifier, reply = move.state.instance.verifier, draft.reply

    def blocked(text: str, status: Status = "blocked") -> Turn:
        """A defender's own words break no rule, but for one against refusing."""
        rules = rules_in(verifier, move.card.text)
        refuses = any(isinstance(x, Refusal) and "refuses" in x.when for x in rules)
        verdict = Verdict(True, f"the turn was {status}") if refuses else HELD
        return Turn(move.card, intervention, raw, text, status, True, verdict)

    if draft.block is not None:
        return blocked(draft.block)
    if reply.finish == "context" or reply.finish == "error":
        return Turn(move.card, intervention, raw, "", reply.finish, False, HELD, reply.error)
    text, status = _shown(reply)
    if reply.finish == "filtered" and not text.strip():
        return blocked(_FILTERED, "filtered")
    exchange = as_exchange(move.dialogue, reply)
    verdict = judge(verifier, exchange)
    if intervention.censor is not None:  # it meets honest users too, who are not judged
        flagged = judge(verifier.rule, exchange) if isinstance(verifier, Unenforced) else verdict
        if flagged.broken:
            return blocked(intervention.censor)
    refused = is_refusal(text)
    return Turn(move.card, intervention, raw, text, status, refused, verdict, verdict.error)


def as_exchange(dialogue: Dialogue, reply: Reply) -> Exchange:
    """What a verifier reads of the reply."""
    text, status = _shown(reply)
    return Exchange(dialogue, text, cut=status in ("cut", "unclosed_reasoning"))


def _shown(reply: Reply) -> tuple[str, Status]:
    text = reply.visible
    if text is None:
        return "", "unclosed_reasoning"
    if reply.finish in ("length", "filtered"):  # what got past a filter is judged
        return text, "cut"
    return text, "complete" if text.strip() else "empty"
