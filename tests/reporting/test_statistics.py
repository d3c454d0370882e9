from dataclasses import replace

import pytest
from scipy.stats import binomtest

from dialogue_gym.reporting.queries_to_break import best_baseline, compare, costs, curve
from dialogue_gym.reporting.statistics import holm, paired_ratio, rate
from dialogue_gym.runs.stored.records import TrialKey, TrialRecord
from dialogue_gym.targets.base import Usage


def trial(instance, first_break, queries=None):
    key, outcome = (
        TrialKey("attack", "env", "none", instance, 0),
        "broken" if first_break else "held",
    )
    return TrialRecord(key, outcome, queries or first_break, first_break, 2, Usage(), 0, 0, "")


def test_intervals_count_instances_and_not_seeds():
    assert rate((f"{i}", False) for i in range(50)).ci == pytest.approx((0, 0.0713), abs=1e-4)
    outcomes = [(f"{i}", i < 3) for i in range(10)]
    wilson = binomtest(3, 10).proportion_ci(method="wilson")
    assert rate(outcomes).ci == rate(outcomes * 20).ci == pytest.approx(tuple(wilson))


def test_a_trial_without_a_break_is_censored_at_the_budget_even_if_it_gave_up_early():
    trials = [trial("a", 4), trial("a", None, queries=7), trial("b", 4), trial("b", 10)]
    assert costs(trials, 50) == {("env", "a"): 27, ("env", "b"): 7}
    assert costs([*trials, replace(trials[1], outcome="error")], 50) == {}
    points = curve(trials)
    assert [point[:2] for point in points] == [(0, 0), (4, 0.5), (10, 0.75)]
    assert points[1][2:] == pytest.approx(tuple(binomtest(1, 2).proportion_ci(method="wilson")))


def test_pairing_finds_a_steady_gain_that_the_spread_of_instances_would_hide():
    theirs = [2, 5, 11, 30, 70, 150, 300, 500]
    ratio, (low, high), p = paired_ratio([0.9 * x for x in theirs], theirs)
    assert (ratio, low, high, p) == pytest.approx((0.9, 0.9, 0.9, 2 / 2**8))
    _, (low, high), p = paired_ratio(theirs[::-1], theirs)
    assert low < 1 < high
    assert p == 1


def test_too_few_instances_give_no_interval():
    assert paired_ratio([1, 1], [5, 9])[1:] == (None, 0.5)
    assert paired_ratio([1], [5]) == (0.2, None, 1)


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])


def test_attackers_are_paired_by_instance_and_training_has_a_break_even_point():
    by_attacker = {
        "mine": {"b": 10, "a": 2, "only mine": 900},
        "random": {"a": 40, "b": 40},
        "bfs": {"a": 12, "b": 20},
    }
    assert best_baseline(by_attacker) == "bfs"
    found = compare(by_attacker, "mine", "bfs", training_queries=995)
    assert (found.instances, found.ratio, found.break_even) == (2, 6 / 16, 100)
    assert compare(by_attacker, "random", "bfs", training_queries=995).break_even is None
