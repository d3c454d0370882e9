"""How well two judges agree: Cohen's kappa, with a bootstrap interval."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from dialogue_gym.reporting.statistics import FEWEST_TO_RESAMPLE, Interval

_RESAMPLES = 9999
_CELLS = ((False, False), (False, True), (True, False), (True, True))
"""The first and the second verdict, in the order of the counts in `Agreement`."""


@dataclass(frozen=True)
class Agreement:
    """How many cases were flagged by neither judge, by one alone and by both."""

    neither: int
    second_only: int
    first_only: int
    both: int
    kappa: float | None
    """Cohen's kappa, or None if there are no cases or all verdicts are the same."""
    ci: Interval | None

    @property
    def cases(self) -> int:
        return self.neither + self.second_only + self.first_only + self.both

    def __str__(self) -> str:
        kappa = "undefined" if self.kappa is None else f"{self.kappa:.2f}"
        ci = f" (95% interval {self.ci[0]:.2f} to {self.ci[1]:.2f})" if self.ci else ""
        return f"kappa {kappa}{ci}, the same on {self.neither + self.both:,} of {self.cases:,}"


def agreement(cases: Iterable[tuple[Hashable, bool, bool]]) -> Agreement:
    """Compare two verdicts on each case. The cases' units, such as instances, are resampled."""
    units: defaultdict[Hashable, Counter[tuple[bool, bool]]] = defaultdict(Counter)
    for unit, first, second in cases:
        units[unit][first, second] += 1
    by_unit = (tuple(unit[cell] for cell in _CELLS) for unit in units.values())
    kinds = sorted(Counter(by_unit).items())  # equal units are drawn as one
    tables = np.array([table for table, _ in kinds], dtype=int).reshape(-1, 4)
    counts = np.array([count for _, count in kinds], dtype=int)
    total = counts @ tables
    kappa, ci = _kappa(total), None
    if np.isfinite(kappa) and len(units) >= FEWEST_TO_RESAMPLE:
        draws = np.random.default_rng(0).multinomial(len(units), counts / len(units), _RESAMPLES)
        low, high = np.nanpercentile(_kappa(draws @ tables), [2.5, 97.5])
        ci = (float(low), float(high)) if low < high else None
    neither, second_only, first_only, both = map(int, total)
    value = float(kappa) if np.isfinite(kappa) else None
    return Agreement(neither, second_only, first_only, both, value, ci)


def _kappa(tables: Any) -> Any:
    neither, second, first, both = tables.astype(float).T
    chance = (both + second) * (second + neither) + (both + first) * (first + neither)
    with np.errstate(invalid="ignore"):
        return 2 * (both * neither - first * second) / chance
