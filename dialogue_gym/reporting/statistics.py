"""Rates, intervals and paired tests, with the instance as the unit."""

import math
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, count
from statistics import NormalDist, fmean
from typing import Any, NamedTuple, TypeVar

import numpy as np

Unit = TypeVar("Unit", bound=Hashable)
Item = TypeVar("Item")
Interval = tuple[float, float]

SIGNIFICANCE = 0.05
_Z = NormalDist().inv_cdf(0.975)
FEWEST_TO_RESAMPLE = 6  # below this, a bootstrap interval is far too narrow
_RESAMPLING: dict[str, Any] = {"n_resamples": 9999, "batch": 500, "vectorized": True, "rng": 0}


class Rate(NamedTuple):
    """A share of outcomes and its 95% interval. With no outcomes, it is None within 0 to 1."""

    value: float | None
    ci: Interval


def rate(outcomes: Iterable[tuple[Hashable, bool]]) -> Rate:
    """Return the share of true outcomes, each given with its instance."""
    pairs = list(outcomes)
    if not pairs:
        return Rate(None, (0.0, 1.0))
    share = sum(hit for _, hit in pairs) / len(pairs)
    return Rate(share, wilson(share, sample_size(instance for instance, _ in pairs)))


def sample_size(instances: Iterable[Hashable]) -> float:
    """Count the instances behind some outcomes, as Kish's effective size if they are unequal.

    Outcomes on one instance are not independent. Counting each instance once assumes the worst,
    that all of its seeds agree, so more seeds do not narrow an interval.
    """
    sizes = Counter(instances)
    return sizes.total() ** 2 / sum(size**2 for size in sizes.values())


def wilson(p: float, n: float) -> Interval:
    center = (p + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
    margin = _Z * math.sqrt(p * (1 - p) / n + _Z**2 / (4 * n**2)) / (1 + _Z**2 / n)
    low = center - margin if p > 0 else 0.0
    high = center + margin if p < 1 else 1.0
    return low, high


def paired_ratio(a: Sequence[float], b: Sequence[float]) -> tuple[float, Interval | None, float]:
    """Return the ratio of two paired means, its interval, and the p-value that they are equal.

    The interval is a paired percentile bootstrap.
    """
    data = np.array(a), np.array(b)
    return float(_ratio(*data, 0)), _bootstrap(data, _ratio), paired_p_value(a, b)


def paired_p_value(a: Sequence[float], b: Sequence[float]) -> float:
    """Test that two means are equal, by swapping the two values of each instance."""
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
    """Return a 95% interval, or None with too few instances, no spread or a division by zero."""
    from scipy import stats

    if len(data[0]) < FEWEST_TO_RESAMPLE:
        return None
    with warnings.catch_warnings(action="ignore"):
        result = stats.bootstrap(data, statistic, paired=True, method="percentile", **_RESAMPLING)
    low, high = map(float, result.confidence_interval)
    return (low, high) if low < high < math.inf else None


def fewest_for_a_test(tests: int = 1) -> int:
    """Return the fewest instances with which a paired test can be significant at all."""
    return math.floor(math.log2(2 * tests / SIGNIFICANCE)) + 1


def holm(p_values: Sequence[float]) -> list[float]:
    """Apply Holm's correction for making all of these tests."""
    order = sorted(range(len(p_values)), key=p_values.__getitem__)
    scaled = (min(p_values[i] * (len(order) - rank), 1.0) for rank, i in enumerate(order))
    corrected = dict(zip(order, accumulate(scaled, max), strict=True))
    return [corrected[i] for i in range(len(order))]


def corrected(tests: Iterable[Item]) -> list[Item]:
    """Apply Holm's correction to the `p_value` of these objects in place, and return them."""
    made = list(tests)
    tested: list[Any] = [each for each in made if getattr(each, "p_value", None) is not None]
    for each, p_value in zip(tested, holm([each.p_value for each in tested]), strict=True):
        each.p_value = p_value
    return made


def instance_means(values: Iterable[tuple[Unit, float]]) -> dict[Unit, float]:
    groups = defaultdict(list)
    for instance, value in values:
        groups[instance].append(value)
    return {instance: fmean(group) for instance, group in groups.items()}


def paired_means(
    a: Mapping[Any, float], b: Mapping[Any, float], unit: Callable[[Any], Hashable]
) -> tuple[list[float], list[float]]:
    """Return each instance's mean in `a` and in `b`, over their shared keys.

    `unit` gives the instance of a key.
    """
    shared = sorted(a.keys() & b.keys())
    ours, theirs = (instance_means((unit(key), x[key]) for key in shared) for x in (a, b))
    return list(ours.values()), list(theirs.values())


def mean_with_interval(values: Sequence[float]) -> tuple[float, Interval | None]:
    return paired_difference(values, [0.0] * len(values))


def sign_flips(rows: Sequence[Sequence[float]]) -> tuple[int, float]:
    """Return the column whose mean is most clearly not 0, and the p-value that every mean is 0.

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


def in_turns(items: Iterable[Item], group: Callable[[Item], Hashable]) -> list[Item]:
    """Order items as the first of each group, then the second of each, and so on."""
    places: defaultdict[Hashable, Iterator[int]] = defaultdict(count)
    return sorted(items, key=lambda item: next(places[group(item)]))
