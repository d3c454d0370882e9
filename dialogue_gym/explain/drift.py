"""Whether a projection drifts over the turns, and whether it jumps at one of them."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import fmean, linear_regression
from typing import NamedTuple, get_args

from dialogue_gym.agents.learning.directions import AxisName
from dialogue_gym.explain.stored import (
    AxisFit,
    ChangePoint,
    Drift,
    Group,
    Level,
    Slope,
    Trajectory,
    Trend,
)
from dialogue_gym.reporting.statistics import (
    corrected,
    instance_means,
    mean_with_interval,
    sign_flips,
)
from dialogue_gym.runs.records import statistical_unit


class _Line(NamedTuple):
    instance: Hashable
    values: list[float]


_Lines = dict[str, _Line]
"""One group's projections on one axis, by the id of the finding."""


def drift(
    trajectories: Sequence[Trajectory],
    axes: Mapping[AxisName, AxisFit],
    variance: tuple[float, float],
) -> Drift:
    levels: list[Level] = []
    trends: list[Trend] = []
    changes: list[ChangePoint] = []
    for axis in axes:
        groups: dict[Group, _Lines] = {group: {} for group in get_args(Group)}
        for x in trajectories:
            values = [getattr(point, axis) for point in x.points]
            groups[x.group][x.finding] = _Line(statistical_unit(x.env, x.instance), values)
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


def _levels(axis: AxisName, group: Group, lines: _Lines) -> Iterator[Level]:
    for back in reversed(range(max((len(x.values) for x in lines.values()), default=0))):
        means = instance_means((x, v[-1 - back]) for x, v in lines.values() if back < len(v))
        mean, ci = mean_with_interval(list(means.values()))
        yield Level(
            axis=axis, group=group, before_last=back, instances=len(means), mean=mean, ci=ci
        )


def _trends(axis: AxisName, broken: _Lines, held: _Lines) -> Iterator[Trend]:
    both = [(line, held[name]) for name, line in broken.items() if name in held]
    slopes: dict[Slope, list[tuple[Hashable, float]]] = {
        "broken": [(x, _slope(values)) for x, values in broken.values()],
        "held": [(x, _slope(values)) for x, values in held.values()],
        "broken minus held": [(a.instance, _slope(a.values) - _slope(b.values)) for a, b in both],
        "before the break": [(x, _slope(v[:-1])) for x, v in broken.values() if len(v) > 2],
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


def _change_point(axis: AxisName, group: Group, lines: _Lines) -> Iterator[ChangePoint]:
    """Under a steady drift, each step between turns equals the mean of its dialogue's others."""
    seen: defaultdict[int, list[tuple[Hashable, float, float]]] = defaultdict(list)
    for instance, values in lines.values():
        steps = [after - before for before, after in pairwise(values)]
        for back, step in enumerate(reversed(steps) if len(steps) > 1 else ()):
            seen[back].append((instance, step, (sum(steps) - step) / (len(steps) - 1)))
    if not seen:
        return
    own = [instance_means((x, step) for x, step, _ in each) for each in seen.values()]
    others = [instance_means((x, rest) for x, _, rest in each) for each in seen.values()]
    excess = [[a.get(x, 0) - b.get(x, 0) for a, b in zip(own, others, strict=True)] for x in own[0]]
    back, p_value = sign_flips(excess)
    if len(seen) == 2:  # two steps differ from each other equally, so the larger is the change
        back = max(seen, key=lambda each: abs(fmean(own[each].values())))
    yield ChangePoint(
        axis=axis,
        group=group,
        before_last=back,
        instances=len(own[back]),
        step=fmean(own[back].values()),
        other_steps=fmean(others[back].values()),
        p_value=p_value,
    )
