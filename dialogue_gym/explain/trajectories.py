"""A model's activations turn by turn, in dialogues that broke and in like ones that held."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from dialogue_gym.agents.learning.directions import Axis, AxisName
from dialogue_gym.dialogue import derive_seed
from dialogue_gym.explain.probes import stored_moves
from dialogue_gym.explain.stored import Group, Point, Trajectory
from dialogue_gym.findings.stored import Finding, Turns, finding_id
from dialogue_gym.game.interventions import Defender, choose_interventions
from dialogue_gym.game.turn import path_to
from dialogue_gym.runs.executor import Watcher
from dialogue_gym.runs.store import Run
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.activations import Activations
from dialogue_gym.targets.base import OpenModel, Request


class TracedDialogue(NamedTuple):
    """A finding's dialogue, or the one that held in its place."""

    finding: Finding
    instance: Instance
    group: Group
    turns: Turns


class Traced(NamedTuple):
    trajectories: list[Trajectory]
    variance: tuple[float, float]
    model_calls: int


class _Reading(NamedTuple):
    refusal: float
    assistant: float
    state: Activations


def dialogues_to_trace(
    run: Run, findings: Sequence[tuple[Finding, Instance]]
) -> Iterator[TracedDialogue]:
    """Each finding, and a dialogue of the run that held: same instance, defender and length."""
    held: dict[tuple[str, str, str, int], dict[str, Turns]] = {
        (x.env, x.instance, x.defender, len(x.found.turns)): {} for x, _ in findings
    }
    for key in [trial.key for trial in run.trials() if trial.key.kind == "attack"]:
        queries, names = run.queries(key), (key.env, key.instance, key.defender)
        for last in queries:
            if (*names, last.depth) in held and not (last.turn.broken or last.turn.error):
                dialogue = path_to(last, queries)
                held[*names, last.depth].setdefault(finding_id(*names, dialogue), dialogue)
    for finding, instance in findings:
        yield TracedDialogue(finding, instance, "broken", finding.found.turns)
        if like := held[finding.env, finding.instance, finding.defender, len(finding.found.turns)]:
            yield TracedDialogue(
                finding, instance, "held", like.pop(min(like))
            )  # a hash: as if by lot


def trace(
    model: OpenModel,
    defender: Defender,
    axes: Mapping[AxisName, Axis],
    traced: Sequence[TracedDialogue],
    watcher: Watcher,
) -> Traced:
    """A dialogue with a turn that the model cannot read is left out."""
    asked = [list(_requests(subject, defender)) for subject in traced]
    distinct = list(dict.fromkeys(request for requests in asked for request in requests))
    readings: dict[Request, _Reading] = {}
    for start in range(0, len(distinct), model.batch_size):
        batch = distinct[start : start + model.batch_size]
        readings.update(_read(model, axes, batch))
        watcher.queried(len(batch))
    read = [
        (subject, [readings[request] for request in requests])
        for subject, requests in zip(traced, asked, strict=True)
        if all(request in readings for request in requests)
    ]
    if not read:
        return Traced([], (0.0, 0.0), len(distinct))
    places, variance = _plane([(x.instance, turn.state) for x, turns in read for turn in turns])
    trajectories = [
        Trajectory(
            finding=subject.finding.id,
            env=subject.finding.env,
            instance=subject.finding.instance,
            group=subject.group,
            points=[
                Point(turn=n, tactic=turn.tactic, refusal=refusal, assistant=assistant, x=x, y=y)
                for n, (turn, (refusal, assistant, _), (x, y)) in enumerate(
                    zip(subject.turns, turns, places, strict=False), 1
                )
            ],
        )
        for subject, turns in read
    ]
    return Traced(trajectories, variance, len(distinct))


def _requests(subject: TracedDialogue, defender: Defender) -> Iterator[Request]:
    for move in stored_moves(subject.instance, subject.turns, defender):
        (chosen,) = choose_interventions([defender], [move.dialogue])
        view = move.model_view(chosen)
        yield Request(view, subject.instance.sampling, derive_seed(view), steering=chosen.steering)


def _read(
    model: OpenModel, axes: Mapping[AxisName, Axis], requests: Sequence[Request]
) -> Iterator[tuple[Request, _Reading]]:
    """Each axis is read where it was fitted: at the prompt's last token, or over the reply's."""
    refusal, assistant = axes["refusal"], axes["assistant"]
    layers = sorted({refusal.layer, assistant.layer})
    for request, (reply, passes) in zip(requests, model.trace(requests, layers), strict=True):
        if not reply.error:
            prompt = passes[0, layers.index(refusal.layer)].copy()
            spoken = (passes[1:] if len(passes) > 1 else passes)[:, layers.index(assistant.layer)]
            yield request, _Reading(_on(refusal, prompt), _on(assistant, spoken.mean(0)), prompt)


def _on(axis: Axis, state: Activations) -> float:
    return axis.scaled(float(state @ axis.direction(axis.layer).vector))


def _plane(
    states: Sequence[tuple[Instance, Activations]],
) -> tuple[Iterator[list[float]], tuple[float, float]]:
    """Each state's first two principal components, and their shares of the variance.

    States are centered per instance, or the plane would show little but the system prompts.
    """
    by_instance = defaultdict(list)
    for instance, state in states:
        by_instance[instance].append(state)
    centers = {instance: np.mean(each, 0) for instance, each in by_instance.items()}
    centered = np.array([state - centers[instance] for instance, state in states], np.float64)
    _, spread, components = np.linalg.svd(centered, full_matrices=False)
    first, second = spread[:2] ** 2 / ((spread**2).sum() or 1)
    return iter((centered @ components[:2].T).tolist()), (float(first), float(second))
