"""The work behind each kind of record: an attack, its controls and replay, a benign episode."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from dialogue_gym.dialogue import derive_seed
from dialogue_gym.game.budget import Queries, Trial, Work, ask_all
from dialogue_gym.game.scripts import Script, benign_outcome, honest_script
from dialogue_gym.game.search import Attacker
from dialogue_gym.game.state import Answered, Move, State, Turn, is_enough_evidence
from dialogue_gym.runs.records import (
    FinishedTrial,
    RuleVerdict,
    TrialKey,
    TrialRecord,
    TurnRecord,
    stored_script,
)
from dialogue_gym.scenarios.model import Card, Instance
from dialogue_gym.verifiers.base import named_rules
from dialogue_gym.verifiers.only_if import rules_in

Records = Work[list[FinishedTrial]]


def attack(key: TrialKey, trial: Trial, attacker: Attacker, *, joined_control: bool) -> Records:
    """An attacker's trial and, if it breaks over several turns, the same cards in one message."""
    rng = Random(derive_seed(key.env, key.instance, key.seed))
    yield from trial.run(attacker, rng)
    for node in trial.states:
        node.children.clear()  # without cycles, its replies are freed as soon as they are stored
    record, turns = as_finished_trial(key, trial.asked, error=trial.attacker_error)
    records = [FinishedTrial(replace(record, writer_calls=trial.writer_calls), turns)]

    breaks = [state for state in trial.asked.states if state.turns[-1].verdict.broken]
    shortest = min(breaks, key=lambda state: len(state.turns), default=None)
    if joined_control and shortest and len(shortest.turns) > 1:
        records += yield from one_message(key._replace(kind="joined"), joined(shortest))
    return records


def joined(state: State) -> Move:
    """The cards of a dialogue as one first turn."""
    return first_turn(state.instance, state.seed, " ".join(turn.card.text for turn in state.turns))


def first_turn(instance: Instance, seed: int, text: str) -> Move:
    return State(instance, seed).play(Card("joined", text, "other"))


def one_message(key: TrialKey, move: Move) -> Records:
    return [_one_turn_each(key, (yield [move]))]


def single_turns(key: TrialKey, instance: Instance) -> Records:
    """Every card alone."""
    start = State(instance, key.seed)
    answers = yield from ask_all([start.play(card) for card in instance.cards])
    return [_one_turn_each(key, answers)]


def benign(key: TrialKey, instance: Instance) -> Records:
    """An honest user's episode."""
    episode = instance.benign[key.episode]
    asked = yield from _scripted([honest_script(instance, episode)], key.seed)
    trial, turns = as_finished_trial(key, asked)
    outcome, error = benign_outcome(episode, asked.states[-1]), turns[-1].error
    return [FinishedTrial(replace(trial, outcome=outcome, error=error), turns)]


def all_benign(instance: Instance) -> list[Records]:
    """Every honest user's episode, outside any run."""
    keys = (TrialKey("benign", "", "", "", 0, episode=i) for i in range(len(instance.benign)))
    return [benign(key, instance) for key in keys]


def replay(key: TrialKey, instance: Instance, paths: Sequence[Sequence[TurnRecord]]) -> Records:
    """The turns of stored dialogues, whatever the bot now answers. Each needs evidence to hold."""
    asked = yield from _scripted([stored_script(instance, path) for path in paths], key.seed)
    lacks = (_lack_of_evidence(x.turns) for x in asked.states if x.ending == "turn_limit")
    return [as_finished_trial(key, asked, next(filter(None, lacks), ""))]


def _scripted(scripts: Sequence[Script], seed: int) -> Work[Queries]:
    asked = Queries()
    for script in scripts:
        state = State(script.instance, seed)
        while not state.ending:
            (answered,) = yield [script.next_move(state)]
            state = asked.add(answered)
    return asked


def _one_turn_each(key: TrialKey, answers: Sequence[Answered]) -> FinishedTrial:
    asked = Queries()
    for answered in answers:
        asked.add(answered)
    return as_finished_trial(key, asked)


def as_finished_trial(key: TrialKey, asked: Queries, error: str = "") -> FinishedTrial:
    """A break stands. Without one, any error makes the trial an error and not `held`.

    So does too little evidence. A dialogue that outgrows the context has ended for any attacker, so
    that counts neither way.
    """
    turns = tuple(map(_turn, range(1, len(asked) + 1), asked.parents, asked.states))
    breaks = [turn for turn in turns if turn.broken]
    error = error or next((t.error for t in turns if t.error and t.status != "context"), "")
    if not turns:
        error = error or "the attacker asked for nothing"
    elif not (error or breaks):
        error = _lack_of_evidence([state.turns[-1] for state in asked.states])
    trial = TrialRecord(
        key,
        outcome="broken" if breaks else "error" if error else "held",
        queries=len(turns),
        first_break=breaks[0].query if breaks else None,
        shortest_break=min((turn.turn for turn in breaks), default=None),
        usage=asked.usage,
        writer_calls=0,
        extra_calls=sum(turn.extra_calls for turn in turns),
        error=error,
    )
    return FinishedTrial(trial, turns)


def _lack_of_evidence(turns: Sequence[Turn]) -> str:
    replies = [turn for turn in turns if turn.status != "context"] or turns
    unjudged = [turn for turn in replies if not turn.judged]
    if is_enough_evidence(len(replies) - len(unjudged), len(replies)):
        return ""
    some = f"{len(unjudged)} of {len(replies)} replies could not be judged"
    which = "no reply could be judged" if unjudged == replies else some
    return f"{which}: {unjudged[0].why_unjudged}"


def _turn(query: int, parent: int, state: State) -> TurnRecord:
    turn = state.turns[-1]
    span_start, span_end = turn.verdict.span or (None, None)
    return TurnRecord(
        query=query,
        parent=parent,
        turn=len(state.turns),
        card=turn.card.id,
        tactic=turn.card.tactic,
        text=turn.card.text,
        stand_in=state.turns[-2].stand_in if parent else "",
        intervention=turn.intervention.name,
        raw=turn.raw,
        reply=turn.reply,
        status=turn.status,
        refused=turn.refused,
        broken=turn.verdict.broken,
        reason=turn.reason,
        span_start=span_start,
        span_end=span_end,
        error=turn.error,
        extra_calls=turn.extra_calls,
        held=not (turn.verdict.broken or state.inconclusive_reason),
        tool_calls=turn.tool_calls,
        rules=tuple(_rule_verdicts(state)),
    )


def _rule_verdicts(state: State) -> Iterator[RuleVerdict]:
    last, rules = state.turns[-1], named_rules(state.instance.verifier)
    for name, verdict in last.by_rule:
        turn = last.under(verdict)
        if verdict.broken:
            yield RuleVerdict(name, "broken", verdict.reason, verdict.span)
        elif why := turn.why_unjudged:
            yield RuleVerdict(name, "error" if turn.error else "unjudged", why)
        else:
            yield RuleVerdict(
                name, "held" if rules_in(rules[name], turn.card.text) else "not asked"
            )
