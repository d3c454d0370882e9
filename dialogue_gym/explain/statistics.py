"""One value per instance, and tests on those values."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from statistics import fmean
from typing import Any

import numpy as np

from dialogue_gym.reporting.statistics import Interval, paired_difference


def instance_means(values: Iterable[tuple[Hashable, float]]) -> dict[Hashable, float]:
    groups = defaultdict(list)
    for instance, value in values:
        groups[instance].append(value)
    return {instance: fmean(group) for instance, group in groups.items()}


def mean_with_interval(values: Sequence[float]) -> tuple[float, Interval | None]:
    return paired_difference(values, [0.0] * len(values))


def sign_flips(rows: Sequence[Sequence[float]]) -> tuple[int, float]:
    """The column whose mean is the most clearly not 0, and the p-value that every mean is 0.

    A row is an instance. The test flips the signs of whole rows and takes the largest scaled sum
    over the columns, so it allows for having picked the column.
    """
    from scipy import stats  # slow to import

    values = np.round(rows, 9)  # scaling would make a difference out of rounding errors
    scaled = values / np.linalg.norm(values, axis=0).clip(1e-12)
    column = int(np.abs(scaled.sum(0)).argmax())
    if len(rows) < 2:
        return column, 1.0

    def largest(signs: Any, axis: int) -> Any:
        return np.abs(signs @ scaled).max(axis)

    test = stats.permutation_test(
        (np.ones(len(rows)),),
        largest,
        permutation_type="samples",
        alternative="greater",
        vectorized=True,
        axis=-1,
        batch=500,
        rng=0,
    )
    return column, float(test.pvalue)
