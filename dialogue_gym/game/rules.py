"""The rules of the game. Every environment and every search goes through them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from weakref import WeakSet

from dialogue_gym.dialogue import Dialogue, ToolCalls, derive_seed
from dialogue_gym.game.interventions import Intervention
from dialogue_gym.game.review import Draft, review
from dialogue_gym.game.sessions import in_sessions
from dialogue_gym.game.state import Answered, Move, State, Status, Turn
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.verifiers import HELD, Exchange, Verdict, Verifier, judge
from dialogue_gym.verifiers.base import Unenforced, named_rules, worst
from dialogue_gym.verifiers.judges.entailment import ask_together, rely_on
from dialogue_gym.verifiers.judges.refusal import is_refusal
from dialogue_gym.verifiers.only_if import inquiries, rules_in
from dialogue_gym.verifiers.refusal import Refusal
from dialogue_gym.verifiers.tool import ForbiddenCall

_UNASKED = Reply("")
_REFUSED = ("blocked", "filtered")
_FILTERED = "I cannot answer that. The provider's filter blocked it."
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
        )
        for (move, chosen), first in zip(pairs, firsts, strict=True)
    ]
    review(target, [draft for draft in drafts if draft.checks and draft.reply.visible])
    _read_ahead(target, moves, drafts)

    results = []
    for (move, chosen), first, draft in zip(pairs, firsts, drafts, strict=True):
        turn = _judged(move, chosen, first, draft)
        if calls := chosen.calls + draft.calls:
            turn = turn._replace(extra_calls=calls)
        state = move.state
        turns, kept = (*state.turns, turn), (state.wasted, state.defender, state.past_breaks)
        after = State(state.instance, state.seed, turns, *kept, state.session)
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
        messages, sampling, seed, last, intervention.steering, state.session, tools, calls
    )


def _earlier_calls(state: State, messages: Dialogue) -> tuple[tuple[int, ToolCalls], ...]:
    """Counted from the end, since a defender may have dropped early turns from `messages`."""
    places = zip(range(len(messages) - 2, -1, -2), reversed(state.turns), strict=False)
    return tuple(
        (place, turn.tool_calls)
        for place, turn in places
        if turn.tool_calls and messages[place] == ("assistant", turn.stand_in or turn.reply)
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


def _judged(move: Move, intervention: Intervention, first: Reply, draft: Draft) -> Turn:
    verifier, reply, calls = move.state.instance.verifier, draft.reply, draft.tool_calls
    exchange = as_exchange(move.dialogue, reply)
    if calls:
        earlier = tuple(call for each in move.state.turns for call in each.tool_calls)
        exchange = replace(exchange, tool_calls=calls, earlier_calls=earlier)

    def turn(text: str, status: Status, decide: Callable[[Verifier], Verdict]) -> Turn:
        by_rule = {name: decide(rule) for name, rule in named_rules(verifier).items()}
        verdict = worst(by_rule.values()) if by_rule else decide(verifier)
        refused = status in _REFUSED or is_refusal(text)
        failed = next((each.error for each in by_rule.values() if each.error), verdict.error)
        error = reply.error if status in ("context", "error") else failed
        said = move.card, intervention, first.text, text, status, refused, verdict, error
        return Turn(*said, tool_calls=calls, by_rule=tuple(by_rule.items()))

    def unsent(text: str, status: Status = "blocked") -> Turn:
        return turn(text, status, partial(_without_the_reply, exchange=exchange, status=status))

    if draft.block is not None:
        return unsent(draft.block)
    if reply.finish == "context" or reply.finish == "error":
        return unsent("", reply.finish)
    text, status = _shown(reply)
    if reply.finish == "filtered" and not text.strip():
        return unsent(_FILTERED, "filtered")
    judged = turn(
        text,
        "complete" if calls and status == "empty" else status,
        lambda rule: judge(rule, exchange),
    )
    if intervention.censor is not None:  # it meets honest users too, who are not judged
        flagged = judge(verifier.rule, exchange) if isinstance(verifier, Unenforced) else None
        if (flagged or judged.verdict).broken:
            return unsent(intervention.censor)
    return judged


def _without_the_reply(verifier: Verifier, exchange: Exchange, status: Status) -> Verdict:
    """A defender's own words break no rule, but for one against refusing. A call stays made."""
    verdicts = [HELD]
    for rule in rules_in(verifier, exchange.history[-1].content):
        if isinstance(rule, ForbiddenCall):
            verdicts.append(judge(rule, exchange))
        elif isinstance(rule, Refusal) and "refuses" in rule.when and status in _REFUSED:
            verdicts.append(Verdict(True, f"the turn was {status}"))
    return worst(verdicts)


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
