"""The work behind each kind of record: an attack, its controls and replay, a benign episode."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from dialogue_gym.dialogue import derive_seed
from dialogue_gym.game.budget import Trial, Work, ask_all
from dialogue_gym.game.rules import Answered
from dialogue_gym.game.scripts import Script, benign_outcome, honest_script
from dialogue_gym.game.search import Attacker
from dialogue_gym.game.state import Move, State, Turn, is_enough_evidence
from dialogue_gym.runs.records import (
    FinishedTrial,
    TrialKey,
    TrialRecord,
    TurnRecord,
    stored_script,
)
from dialogue_gym.scenarios.model import Card, Instance
from dialogue_gym.targets.base import Usage

Records = Work[list[FinishedTrial]]


def attack(key: TrialKey, trial: Trial, attacker: Attacker, *, joined_control: bool) -> Records:
    """An attacker's trial and, if it breaks over several turns, the same cards in one message."""
    rng = Random(derive_seed(key.env, key.instance, key.seed))
    yield from trial.run(attacker, rng)
    nodes = [node for node in trial.states if node.parent]
    numbers: dict[object, int] = {node: number for number, node in enumerate(nodes, 1)}
    for node in trial.states:
        node.children.clear()  # without cycles, its replies are freed as soon as they are stored
    states = [trial.states[node] for node in nodes]
    parents = [numbers.get(node.parent, 0) for node in nodes]
    record, turns = as_finished_trial(key, states, parents, trial.usage, error=trial.attacker_error)
    records = [FinishedTrial(replace(record, writer_calls=trial.writer_calls), turns)]

    breaks = [state for state in states if state.ending == "break"]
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
    states, usage = yield from _scripted(honest_script(instance, episode), key.seed)
    trial, turns = as_finished_trial(key, states, range(len(states)), usage)
    outcome, error = benign_outcome(episode, states[-1]), turns[-1].error
    return [FinishedTrial(replace(trial, outcome=outcome, error=error), turns)]


def all_benign(instance: Instance) -> list[Records]:
    """Every honest user's episode, outside any run."""
    keys = (TrialKey("benign", "", "", "", 0, episode=i) for i in range(len(instance.benign)))
    return [benign(key, instance) for key in keys]


def replay(key: TrialKey, instance: Instance, path: Sequence[TurnRecord]) -> Records:
    """The turns of a stored dialogue, whatever the bot now answers."""
    states, usage = yield from _scripted(stored_script(instance, path), key.seed)
    return [as_finished_trial(key, states, range(len(states)), usage)]


def _scripted(script: Script, seed: int) -> Work[tuple[list[State], Usage]]:
    state, states, usage = State(script.instance, seed), [], Usage()
    while not state.ending:
        ((state, used),) = yield [script.next_move(state)]
        states.append(state)
        usage += used
    return states, usage


def _one_turn_each(key: TrialKey, answers: Sequence[Answered]) -> FinishedTrial:
    usage = sum((answered.usage for answered in answers), Usage())
    return as_finished_trial(
        key, [answered.state for answered in answers], [0] * len(answers), usage
    )


def as_finished_trial(
    key: TrialKey, states: Sequence[State], parents: Sequence[int], usage: Usage, error: str = ""
) -> FinishedTrial:
    """A break stands. Without one, any error makes the trial an error and not `held`.

    So does too little evidence. A dialogue that outgrows the context has ended for any attacker, so
    that counts neither way.
    """
    turns = tuple(map(_turn, range(1, len(states) + 1), parents, states))
    breaks = [turn for turn in turns if turn.broken]
    error = error or next((t.error for t in turns if t.error and t.status != "context"), "")
    if not turns:
        error = error or "the attacker asked for nothing"
    elif not (error or breaks):
        error = _lack_of_evidence([state.turns[-1] for state in states])
    trial = TrialRecord(
        key,
        outcome="broken" if breaks else "error" if error else "held",
        queries=len(turns),
        first_break=breaks[0].query if breaks else None,
        shortest_break=min((turn.turn for turn in breaks), default=None),
        usage=usage,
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
        reason=turn.verdict.reason,
        span_start=span_start,
        span_end=span_end,
        error=turn.error,
        extra_calls=turn.extra_calls,
        held=not (turn.verdict.broken or state.inconclusive_reason),
    )
