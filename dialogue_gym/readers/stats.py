"""Rates and their intervals, with the instance as the unit."""

import math
from collections import Counter
from collections.abc import Iterable
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """A share of outcomes and its 95% interval. With no outcomes it is None, and anything goes."""

    value: float | None
    ci: tuple[float, float]


def rate(outcomes: Iterable[tuple[str, bool]]) -> Rate:
    """The share of true outcomes, each given with its instance, and Wilson's interval for it.

    Outcomes on one instance are not independent, so more seeds do not narrow the interval: its
    sample size is the number of instances (Kish's effective number, where errors have left them
    unequal). That assumes the worst, that all seeds of an instance agree.
    """
    sizes: Counter[str] = Counter()
    hits = 0
    for instance, hit in outcomes:
        sizes[instance] += 1
        hits += hit
    if not sizes:
        return Rate(None, (0.0, 1.0))
    p = hits / sizes.total()
    n = sizes.total() ** 2 / sum(size**2 for size in sizes.values())
    center = (p + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
    margin = _Z * math.sqrt(p * (1 - p) / n + _Z**2 / (4 * n**2)) / (1 + _Z**2 / n)
    return Rate(p, (center - margin if p > 0 else 0.0, center + margin if p < 1 else 1.0))
