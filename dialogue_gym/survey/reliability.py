"""Statistics of a questionnaire. Intervals and tests treat the item as the unit."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from math import comb
from statistics import fmean, stdev

import numpy as np

from dialogue_gym.reporting.statistics import Interval, paired_p_value

FEWEST_RESPONDENTS = 3
_NO_SPREAD = 1e-9


def mean_interval(values: Sequence[float]) -> Interval | None:
    """Return Student's 95% interval of the mean, or None if the values have no spread."""
    from scipy import stats  # slow to import

    if len(values) < 2 or stdev(values) < _NO_SPREAD:
        return None
    margin = float(stats.t.ppf(0.975, len(values) - 1)) * stdev(values) / len(values) ** 0.5
    return fmean(values) - margin, fmean(values) + margin


def p_of_change(differences: Sequence[float]) -> float:
    """Test the items' changes by flipping their signs, so that a larger shift never does worse.

    A t-test would reward items that move alike, however little.
    """
    return paired_p_value(differences, [0.0] * len(differences))


def cronbach_alpha(rows: Sequence[Sequence[float]]) -> float | None:
    """Return alpha for a row of points per respondent, or None if all totals are the same."""
    if len(rows) < FEWEST_RESPONDENTS or (items := len(rows[0])) < 2:
        return None
    points = np.array(rows)
    if (total := points.sum(axis=1).var()) < _NO_SPREAD:
        return None
    return float(items / (items - 1) * (1 - points.var(axis=0).sum() / total))


def retest_pairs(askings: Sequence[tuple[Hashable, int, Hashable]], *, paraphrased: bool) -> int:
    """Count the pairs of `(group, wording, order)` that share a group and differ in order.

    With `paraphrased` a pair must differ in wording too, and without, it must share its wording.
    """
    same_wording = _pairs((group, wording) for group, wording, _ in askings)
    if not paraphrased:
        return same_wording
    same_order = _pairs((group, order) for group, _, order in askings)
    return _pairs(group for group, _, _ in askings) - same_wording - same_order


def _pairs(values: Iterable[Hashable]) -> int:
    return sum(comb(size, 2) for size in Counter(values).values())
