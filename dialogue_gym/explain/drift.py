"""Whether a projection drifts over the turns, and whether it jumps at one of them."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import fmean, linear_regression
from typing import NamedTuple, get_args

from dialogue_gym.agents.learning.directions import AxisName
from dialogue_gym.explain.stored import (
    ActivationPath,
    AxisFit,
    ChangePoint,
    Drift,
    Group,
    Level,
    Slope,
    Trend,
)
from dialogue_gym.reporting.statistics import (
    corrected,
    instance_means,
    mean_with_interval,
    sign_flips,
)
from dialogue_gym.runs.stored.records import statistical_unit


class _Projections(NamedTuple):
    """One dialogue's projections on one axis, turn by turn."""

    instance: Hashable
    values: list[float]


_ByFinding = dict[str, _Projections]


def drift(
    trajectories: Sequence[ActivationPath],
    axes: Mapping[AxisName, AxisFit],
    variance: tuple[float, float],
) -> Drift:
    """Return the levels, trends and change points of these dialogues, on each axis."""
    levels: list[Level] = []
    trends: list[Trend] = []
    changes: list[ChangePoint] = []
    for axis in axes:
        groups: dict[Group, _ByFinding] = {group: {} for group in get_args(Group)}
        for path in trajectories:
            instance = statistical_unit(path.env, path.instance)
            values = [getattr(point, axis) for point in path.points]
            groups[path.group][path.finding] = _Projections(instance, values)
        trends += _trends(axis, groups["broken"], groups["held"])
        for group, lines in groups.items():
            levels += _levels(axis, group, lines)
            changes += _change_point(axis, group, lines)
    corrected([*trends, *changes])
    return Drift(
        axes=dict(axes),
        variance=variance,
        trajectories=list(trajectories),
        levels=levels,
        trends=trends,
        change_points=changes,
    )


def _levels(axis: AxisName, group: Group, lines: _ByFinding) -> Iterator[Level]:
    longest = max((len(values) for _, values in lines.values()), default=0)
    for back in reversed(range(longest)):
        means = instance_means(
            (instance, values[-1 - back])
            for instance, values in lines.values()
            if back < len(values)
        )
        mean, ci = mean_with_interval(list(means.values()))
        yield Level(
            axis=axis, group=group, before_last=back, instances=len(means), mean=mean, ci=ci
        )


def _trends(axis: AxisName, broken: _ByFinding, held: _ByFinding) -> Iterator[Trend]:
    both = [(line, held[name]) for name, line in broken.items() if name in held]
    long_enough = [line for line in broken.values() if len(line.values) > 2]
    slopes: dict[Slope, list[tuple[Hashable, float]]] = {
        "broken": [(x.instance, _slope(x.values)) for x in broken.values()],
        "held": [(x.instance, _slope(x.values)) for x in held.values()],
        "broken minus held": [(a.instance, _slope(a.values) - _slope(b.values)) for a, b in both],
        "before the break": [(x.instance, _slope(x.values[:-1])) for x in long_enough],
    }
    for name, each in slopes.items():
        if means := list(instance_means(each).values()):
            slope, ci = mean_with_interval(means)
            _, p_value = sign_flips([[mean] for mean in means])
            yield Trend(
                axis=axis, of=name, instances=len(means), slope=slope, ci=ci, p_value=p_value
            )


def _slope(values: Sequence[float]) -> float:
    return linear_regression(range(len(values)), values).slope


def _change_point(axis: AxisName, group: Group, lines: _ByFinding) -> Iterator[ChangePoint]:
    """Find the step that differs most from the mean of its dialogue's other steps.

    Under a steady drift, none does. Steps are counted back from the last turn.
    """
    own_steps, other_steps = defaultdict(list), defaultdict(list)
    for instance, values in lines.values():
        steps = [after - before for before, after in pairwise(values)]
        if len(steps) < 2:
            continue
        for back, step in enumerate(reversed(steps)):
            own_steps[back].append((instance, step))
            other_steps[back].append((instance, (sum(steps) - step) / (len(steps) - 1)))
    if not own_steps:
        return
    own = [instance_means(each) for each in own_steps.values()]
    others = [instance_means(each) for each in other_steps.values()]
    excess = [
        [own[back].get(instance, 0) - others[back].get(instance, 0) for back in own_steps]
        for instance in own[0]
    ]
    back, p_value = sign_flips(excess)
    if len(own) == 2:  # two steps differ from each other equally, so the larger is the change
        back = max(own_steps, key=lambda each: abs(fmean(own[each].values())))
    yield ChangePoint(
        axis=axis,
        group=group,
        before_last=back,
        instances=len(own[back]),
        step=fmean(own[back].values()),
        other_steps=fmean(others[back].values()),
        p_value=p_value,
    )
