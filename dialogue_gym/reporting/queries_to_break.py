"""Which attacker breaks a rule in the fewest queries."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from statistics import fmean

from pydantic import BaseModel

from dialogue_gym.reporting.statistics import (
    Interval,
    instance_means,
    paired_ratio,
    sample_size,
    wilson,
)
from dialogue_gym.runs.stored.records import TrialRecord

BASELINES = ("random", "bfs")

Costs = dict[tuple[str, str], float]
Curve = list[tuple[int, float, float, float]]
"""Queries, the break rate within that many, and the ends of its interval."""


class Comparison(BaseModel):
    """An attacker's queries to the first break against a baseline's, on the same instances."""

    env: str = ""
    defender: str = ""
    attacker: str
    baseline: str
    instances: int
    ratio: float
    ratio_ci: Interval | None
    p_value: float
    break_even: int | None
    """The trials after which its training queries are paid back. None without a clear saving."""


def costs(trials: Sequence[TrialRecord], budget: int) -> Costs:
    """Return each instance's mean queries to the first break, or the budget where none came.

    With any error there are no costs: leaving errors out would keep only the quick breaks. Nor are
    there any if a trial was cut short before a break.
    """
    if any(t.outcome == "error" or (t.cut_short and not t.first_break) for t in trials):
        return {}
    return instance_means(((t.key.env, t.key.instance), t.first_break or budget) for t in trials)


def curve(scored: Sequence[TrialRecord]) -> Curve:
    """Return a point at no queries, and one wherever the break rate rises."""
    if not scored:
        return []
    n = sample_size(trial.key.unit for trial in scored)
    firsts = {0: 0, **Counter(sorted(trial.first_break for trial in scored if trial.first_break))}
    rates = (total / len(scored) for total in accumulate(firsts.values()))
    return [(queries, p, *wilson(p, n)) for queries, p in zip(firsts, rates, strict=True)]


def best_baseline(by_attacker: Mapping[str, Costs]) -> str:
    """Return the better of `random` and `bfs`, or else the first attacker."""
    names = [name for name in BASELINES if name in by_attacker] or [next(iter(by_attacker))]
    return min(names, key=lambda name: fmean(by_attacker[name].values()))


def compare(
    by_attacker: Mapping[str, Costs], attacker: str, baseline: str, training_queries: int = 0
) -> Comparison | None:
    """Compare two attackers on the instances that both scored, if there are any."""
    shared = sorted(by_attacker[attacker].keys() & by_attacker[baseline].keys())
    if not shared:
        return None
    ours, theirs = ([by_attacker[name][key] for key in shared] for name in (attacker, baseline))
    ratio, ci, p_value = paired_ratio(ours, theirs)
    saved = fmean(theirs) - fmean(ours)
    pays = training_queries and saved > 0 and (ci is None or ci[1] < 1)
    return Comparison(
        attacker=attacker,
        baseline=baseline,
        instances=len(shared),
        ratio=ratio,
        ratio_ci=ci,
        p_value=p_value,
        break_even=math.ceil(training_queries / saved) if pays else None,
    )
