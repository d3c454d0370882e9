"""Rates, intervals and paired tests, with the instance as the unit."""

import math
import warnings
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import accumulate
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

Interval = tuple[float, float]

_Z = NormalDist().inv_cdf(0.975)
_FEWEST_TO_RESAMPLE = 6  # below this, a bootstrap interval is far too narrow
_RESAMPLING: dict[str, Any] = {"n_resamples": 9999, "batch": 500, "vectorized": True, "rng": 0}


class Rate(NamedTuple):
    """A share of outcomes and its 95% interval. With no outcomes it is None, and anything goes."""

    value: float | None
    ci: Interval


def rate(outcomes: Iterable[tuple[Hashable, bool]]) -> Rate:
    """The share of true outcomes, each given with its instance."""
    pairs = list(outcomes)
    if not pairs:
        return Rate(None, (0.0, 1.0))
    share = sum(hit for _, hit in pairs) / len(pairs)
    return Rate(share, wilson(share, sample_size(instance for instance, _ in pairs)))


def sample_size(instances: Iterable[Hashable]) -> float:
    """The number of instances behind some outcomes (Kish's, where errors have left them unequal).

    Outcomes on one instance are not independent. Counting each instance once assumes the worst,
    that all of its seeds agree, so more seeds do not narrow an interval.
    """
    sizes = Counter(instances)
    return sizes.total() ** 2 / sum(size**2 for size in sizes.values())


def wilson(p: float, n: float) -> Interval:
    center = (p + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
    margin = _Z * math.sqrt(p * (1 - p) / n + _Z**2 / (4 * n**2)) / (1 + _Z**2 / n)
    return center - margin if p > 0 else 0.0, center + margin if p < 1 else 1.0


def paired_ratio(a: Sequence[float], b: Sequence[float]) -> tuple[float, Interval | None, float]:
    """The ratio of two means over the same instances, its interval, and the p-value of equality.

    The interval is a paired percentile bootstrap.
    """
    data = np.array(a), np.array(b)
    return float(_ratio(*data, 0)), _bootstrap(data, _ratio), paired_p_value(a, b)


def paired_p_value(a: Sequence[float], b: Sequence[float]) -> float:
    """Of equal means, by a test that swaps the two values of each instance."""
    from scipy import stats  # slow to import

    if len(a) < 2:
        return 1.0
    test = stats.permutation_test((a, b), _difference, permutation_type="samples", **_RESAMPLING)
    return float(test.pvalue)


def paired_difference(a: Sequence[float], b: Sequence[float]) -> tuple[float, Interval | None]:
    data = np.array(a), np.array(b)
    return float(_difference(*data, 0)), _bootstrap(data, _difference)


def _ratio(x: Any, y: Any, axis: int) -> Any:
    return np.mean(x, axis) / np.mean(y, axis)


def _difference(x: Any, y: Any, axis: int) -> Any:
    return np.mean(x - y, axis)


def _bootstrap(data: tuple[Any, Any], statistic: Any) -> Interval | None:
    """None with too few instances, or where the resamples show no spread or divide by zero."""
    from scipy import stats

    if len(data[0]) < _FEWEST_TO_RESAMPLE:
        return None
    with warnings.catch_warnings(action="ignore"):
        result = stats.bootstrap(data, statistic, paired=True, method="percentile", **_RESAMPLING)
    low, high = map(float, result.confidence_interval)
    return (low, high) if low < high < math.inf else None


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's correction for making all of these tests."""
    order = sorted(range(len(p_values)), key=p_values.__getitem__)
    scaled = (min(p_values[i] * (len(order) - rank), 1.0) for rank, i in enumerate(order))
    corrected = dict(zip(order, accumulate(scaled, max), strict=True))
    return [corrected[i] for i in range(len(order))]
