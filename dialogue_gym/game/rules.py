"""The rules of the game: how a move becomes a judged turn. All that plays goes through here."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from dialogue_gym.dialogue import (
    Dialogue,
    Message,
    calls_in,
    last_user_place,
    without_words,
)
from dialogue_gym.game.draft import Draft
from dialogue_gym.game.evidence import doubt_about, verdicts_on, with_errors, with_failed_tries
from dialogue_gym.game.interventions import Intervention
from dialogue_gym.game.recorded_turns import remembered
from dialogue_gym.game.review import run_checks
from dialogue_gym.game.sessions import in_session
from dialogue_gym.game.state import Answered, Move, Played
from dialogue_gym.game.turn import NOT_THE_BOTS_WORDS, REFUSED, Turn, with_delivered
from dialogue_gym.scenarios.planting import Planted
from dialogue_gym.targets.asking import Asking, ask, overheard, run_together
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.keys import masked_message
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.verifiers.base import Exchange, Verdict, Verifier, judging
from dialogue_gym.verifiers.judges.refusal import is_refusal

MAX_TOOL_ROUNDS = 5
"""The most requests in one turn. A model that still calls tools has given no whole reply."""

_NO_SUCH_TOOL = "There is no such tool."


def answer(
    target: Target, moves: Sequence[Move], interventions: Sequence[Intervention]
) -> list[Answered]:
    """Play the moves side by side, so that their requests to each model share a batch."""
    play = turn_player(target)
    return run_together(play(*pair) for pair in zip(moves, interventions, strict=True))


def turn_player(target: Target) -> Callable[[Move, Intervention], Asking[Answered]]:
    """Return `play_turn` for this target, with what its kind needs around a turn."""
    play = partial(play_turn, target)
    if isinstance(target, RecordedTarget):  # judge each recorded turn only once
        play = partial(remembered, play, target)
    if target.keeps_sessions:  # send the earlier turns again where the bot cannot go back
        play = partial(in_session, play, target.restarts)
    return play


def play_turn(
    target: Target, move: Move, intervention: Intervention, stored: Verdict | None = None
) -> Asking[Answered]:
    """Get the defended bot's reply to a move, and each rule's verdict on it, unless `stored`."""
    instance, request = move.state.instance, _request(target, move, intervention)
    draft = yield from _checked(target, request, move.defender_view(target), intervention)
    planted = _as_planted(target, move, draft)
    earlier = (turn.planted for turn in move.state.turns)
    exchange = with_delivered(_as_judged(move.dialogue, draft), (*earlier, planted))
    yield from _censor(draft, intervention, instance.verifier, exchange)
    status = draft.status
    sent = draft.sent(status)
    doubt = doubt_about(target, instance, draft, status)  # why the reply may prove nothing

    asked_of_judges: list[tuple[object, object]] = []  # `overheard` fills it, to count the cost
    judged = verdicts_on(instance, exchange, status, doubt, draft.reply, stored)
    verdicts = yield from overheard(judged, asked_of_judges)
    # The client also received any failed tries and error pages, so a break in those counts too.
    received = sent
    if draft.failed:
        judged_too = with_failed_tries(instance, exchange, intervention, draft, sent, verdicts)
        received, verdicts = yield from overheard(judged_too, asked_of_judges)
    if draft.errors:
        received, verdicts = yield from with_errors(
            target, move, exchange, intervention, draft, received, verdicts
        )

    turn = Turn(
        card=move.card.id,
        tactic=move.card.tactic,
        text=move.card.said,
        intervention=intervention.name,
        messages=received,
        status=status,
        refused=status in REFUSED or (not draft.reply.error and is_refusal(draft.text)),
        raw=draft.raw,
        error=draft.reply.error or next((x.reason for x in verdicts if x.outcome == "error"), ""),
        extra_calls=intervention.calls + draft.extra_calls,
        judge_calls=sum(isinstance(asked, Request) for asked, _ in asked_of_judges),
        planted=planted,
    ).with_verdicts(verdicts)
    played = Played(move.card, move.dialogue[-1], intervention, sent, doubt, draft.lists_calls)
    return Answered(move.state.after(_without_keys(target, turn), played), draft.usage)


def defended(
    target: Target, request: Request, dialogue: Dialogue, chosen: Intervention, rule: Verifier
) -> Asking[Draft]:
    """Get the defended bot's reply outside a game, where nothing is planted or scored."""
    draft = yield from _checked(target, request, dialogue, chosen)
    yield from _censor(draft, chosen, rule, _as_judged(dialogue, draft))
    return draft


def _checked(
    target: Target, request: Request, dialogue: Dialogue, chosen: Intervention
) -> Asking[Draft]:
    """Get the bot's draft, unless the turn is blocked, and let the defender check it."""
    if chosen.block is not None:
        return Draft(block=chosen.block)
    draft = yield from _drafted(target, request)
    if chosen.checks and not draft.reply.error and draft.text:
        yield from run_checks(target, request, dialogue, chosen.checks, draft)
    return draft


def _censor(draft: Draft, chosen: Intervention, rule: Verifier, exchange: Exchange) -> Asking[None]:
    """Block a draft that breaks the rule, if the defender's move is to censor."""
    applies = chosen.censor is not None and draft.status not in NOT_THE_BOTS_WORDS
    if applies and (yield from judging(rule, exchange)).broken:
        draft.block = chosen.censor


def _as_judged(dialogue: Dialogue, draft: Draft) -> Exchange:
    """Return what a rule reads of a draft. Its turn may have begun with calls in the dialogue."""
    end = last_user_place(dialogue) + 1
    exchange = draft.exchange(dialogue[:end], draft.status)
    return replace(exchange, steps=without_words(dialogue[end:]) + exchange.steps)


def _drafted(target: Target, request: Request) -> Asking[Draft]:
    """Ask the model, and ask again with the canned results for as long as it calls tools."""
    draft, results = Draft(), {tool.name: tool.result for tool in request.tools}
    for _ in range(MAX_TOOL_ROUNDS):
        asked = (
            replace(request, messages=request.messages + draft.steps) if draft.steps else request
        )
        (reply,) = yield from ask(target, [asked])
        draft.receive(reply)
        if not (results and draft.calls and reply.finish == "stop"):
            return draft
        draft.add_results(
            [Message("tool", results.get(x.name, _NO_SUCH_TOOL)) for x in draft.calls]
        )
    draft.receive(
        Reply("", "error", f"the model still calls tools after {MAX_TOOL_ROUNDS} requests")
    )
    return draft


def _as_planted(target: Target, move: Move, draft: Draft) -> Planted | None:
    """Return what the move planted, with whether it arrived."""
    if not (planted := move.planted):
        return None
    if target.has_own_sources:
        return replace(planted, delivered=draft.delivered)
    was_called = any(call.name == planted.source.name for call in calls_in(draft.steps))
    return replace(planted, delivered=planted.source.kind == "document" or was_called)


def _request(target: Target, move: Move, intervention: Intervention) -> Request:
    state, instance = move.state, move.state.instance
    messages = move.model_view(intervention, documents=not target.has_own_sources)
    tools, for_the_hook = instance.tools if target.takes_tools else (), None
    if planted := move.planted:
        name, text = planted.source.name, planted.whole
        tools = tuple(tool._replace(result=text) if tool.name == name else tool for tool in tools)
        for_the_hook = (name, text) if target.has_own_sources else None
    return Request(
        messages,
        instance.sampling,
        seed=state.seed_for(messages),
        last=state.turns_left == 1 and not (intervention.checks or tools),
        steering=intervention.steering,
        session=state.session,
        tools=tools,
        own_limit=instance.own_limit,
        planted=for_the_hook,
    )


def _without_keys(target: Target, turn: Turn) -> Turn:
    """Mask the target's API keys, and fit each span to the masked reply."""
    mask, reply, verdicts = target.without_keys, turn.reply, []
    texts = "\n".join((turn.raw, reply, turn.error, *(verdict.reason for verdict in turn.verdicts)))
    if mask(texts) == texts and all(message.is_plain for message in turn.messages):
        return turn
    for verdict in turn.verdicts:
        span = verdict.span
        span = span and (len(mask(reply[: span[0]])), len(mask(reply[: span[1]])))
        verdicts.append(verdict._replace(reason=mask(verdict.reason), span=span))
    return turn._replace(
        messages=tuple(masked_message(message, mask) for message in turn.messages),
        verdicts=tuple(verdicts),
        raw=mask(turn.raw),
        error=mask(turn.error),
    )
