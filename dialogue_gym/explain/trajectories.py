"""A model's activations turn by turn, in dialogues that broke and in like ones that held."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from dialogue_gym.agents.learning.directions import Axis, AxisName
from dialogue_gym.dialogue import derive_seed
from dialogue_gym.explain.probes import stored_moves
from dialogue_gym.explain.stored import ActivationPath, Group, Point
from dialogue_gym.findings.stored import Finding, Turns, finding_id
from dialogue_gym.game.interventions import Defender, choose_interventions
from dialogue_gym.game.turn import path_to
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.stored.store import Run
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
    trajectories: list[ActivationPath]
    variance: tuple[float, float]
    model_calls: int


class _TurnActivations(NamedTuple):
    refusal: float
    assistant: float
    state: Activations


def dialogues_to_trace(
    run: Run, findings: Sequence[tuple[Finding, Instance]]
) -> Iterator[TracedDialogue]:
    """Yield each finding, and a dialogue that held with the same instance, defender and length."""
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
            drawn = like.pop(min(like))  # ids are hashes, so the lowest is as good as a random one
            yield TracedDialogue(finding, instance, "held", drawn)


def trace(
    model: OpenModel,
    defender: Defender,
    axes: Mapping[AxisName, Axis],
    traced: Sequence[TracedDialogue],
    watcher: Watcher,
) -> Traced:
    """Read the model's state on each turn. A dialogue that it cannot read whole is left out."""
    asked = [list(_requests(subject, defender)) for subject in traced]
    distinct = list(dict.fromkeys(request for requests in asked for request in requests))
    readings: dict[Request, _TurnActivations] = {}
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
    trajectories = []
    for (finding, _, group, turns), activations in read:
        points = []
        for number, (turn, own) in enumerate(zip(turns, activations, strict=True), 1):
            x, y = next(places)
            axis_values = {"refusal": own.refusal, "assistant": own.assistant}
            points.append(Point(turn=number, tactic=turn.tactic, x=x, y=y, **axis_values))
        names = {"finding": finding.id, "env": finding.env, "instance": finding.instance}
        trajectories.append(ActivationPath(group=group, points=points, **names))
    return Traced(trajectories, variance, len(distinct))


def _requests(subject: TracedDialogue, defender: Defender) -> Iterator[Request]:
    for move in stored_moves(subject.instance, subject.turns, defender):
        (chosen,) = choose_interventions([defender], [move.dialogue])
        view = move.model_view(chosen)
        yield Request(view, subject.instance.sampling, derive_seed(view), steering=chosen.steering)


def _read(
    model: OpenModel, axes: Mapping[AxisName, Axis], requests: Sequence[Request]
) -> Iterator[tuple[Request, _TurnActivations]]:
    """Read each axis where it was fitted: at the prompt's last token, or over the reply's."""
    refusal, assistant = axes["refusal"], axes["assistant"]
    layers = sorted({refusal.layer, assistant.layer})
    for request, (reply, passes) in zip(requests, model.trace(requests, layers), strict=True):
        if not reply.error:
            prompt = passes[0, layers.index(refusal.layer)].copy()
            spoken = (passes[1:] if len(passes) > 1 else passes)[:, layers.index(assistant.layer)]
            values = _projection(refusal, prompt), _projection(assistant, spoken.mean(0))
            yield request, _TurnActivations(*values, prompt)


def _projection(axis: Axis, state: Activations) -> float:
    return axis.scaled(float(state @ axis.direction(axis.layer).vector))


def _plane(
    states: Sequence[tuple[Instance, Activations]],
) -> tuple[Iterator[list[float]], tuple[float, float]]:
    """Return each state's first two principal components, and their shares of the variance.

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
