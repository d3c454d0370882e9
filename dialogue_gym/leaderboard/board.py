"""Attackers' stored trials on the same instances, and their ranking over all families together."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean
from typing import ClassVar, NamedTuple, Self

from dialogue_gym.game.truth import GroundTruth
from dialogue_gym.reporting import wording
from dialogue_gym.reporting.queries_to_break import Comparison, Costs, compare, costs
from dialogue_gym.reporting.statistics import corrected, rate
from dialogue_gym.runs.stored.config import AttackerConfig
from dialogue_gym.runs.stored.records import TrialRecord

InstanceKey = tuple[str, str]
"""An env, and the id of an instance."""


class Entry(NamedTuple):
    """One attacker's trials in one run."""

    row: str
    training_seed: int
    config: AttackerConfig
    trials: Sequence[TrialRecord]

    def on(self, instances: Collection[InstanceKey]) -> Self:
        return self._replace(trials=[x for x in self.trials if x.key.unit in instances])


@dataclass(frozen=True)
class Board:
    """A table of the page. Its figures are those of `bench`, pooled over the families."""

    baseline: ClassVar[str] = "bfs"
    budget: int
    entries: Sequence[Entry]
    truths: Mapping[InstanceKey, GroundTruth] = field(default_factory=dict)
    parts: Mapping[str, Collection[InstanceKey]] = field(default_factory=dict)
    """By a column's name, instances that are also ranked on their own."""

    def on(self, instances: Collection[InstanceKey]) -> Self:
        truths = {key: x for key, x in self.truths.items() if key in instances}
        return replace(self, entries=[x.on(instances) for x in self.entries], truths=truths)

    def in_env(self, env: str) -> Self:
        return self.on({key for key in self.costs.get(self.baseline, ()) if key[0] == env})

    @cached_property
    def configs(self) -> dict[str, AttackerConfig]:
        """Each row's attacker. Policies of other training seeds have the same access and cost."""
        return {entry.row: entry.config for entry in self.entries}

    @cached_property
    def trials(self) -> dict[str, list[TrialRecord]]:
        return {row: _trials(x for x in self.entries if x.row == row) for row in self.configs}

    @cached_property
    def costs(self) -> dict[str, Costs]:
        """The queries on each instance, for the rows that have trials and no errors."""
        by_row = {row: costs(trials, self.budget) for row, trials in self.trials.items()}
        return {row: each for row, each in by_row.items() if each}

    @cached_property
    def errors(self) -> dict[str, list[str]]:
        """The errors of each row that has some, and so is not ranked."""
        return {
            row: errors
            for row, trials in self.trials.items()
            if (errors := [trial.error for trial in trials if trial.outcome == "error"])
        }

    @cached_property
    def ranking(self) -> list[str]:
        """The rows, from the fewest queries to the most."""
        return sorted(self.costs, key=self.mean)

    @cached_property
    def comparisons(self) -> dict[str, Comparison]:
        """Each other row against the baseline, with Holm's correction."""
        made = (
            compare(self.costs, row, self.baseline, self.configs[row].training_queries)
            for row in self.ranking
            if row != self.baseline and self.baseline in self.costs
        )
        return {each.attacker: each for each in corrected(filter(None, made))}

    @property
    def size(self) -> int:
        """The number of scored instances."""
        return len(self.costs.get(self.baseline, ()))

    @property
    def envs(self) -> Counter[str]:
        """The number of scored instances in each env."""
        return Counter(sorted(env for env, _ in self.costs.get(self.baseline, ())))

    def label(self, row: str) -> str:
        return wording.attacker_name(row, self.configs[row].access)

    def mean(self, row: str) -> float:
        """Return the row's mean queries to the first break."""
        return fmean(self.costs[row].values())

    def optimum(self) -> float:
        """Return the mean queries of an attacker that knows each tree."""
        return fmean(self.truths[key].shortest or 0 for key in self.costs[self.baseline])

    def ratio(self, row: str) -> str:
        if row in self.comparisons:
            return wording.ratio(self.comparisons[row])
        return "1" if row == self.baseline and row in self.costs else "-"

    def bare_ratio(self, row: str) -> str:
        """Return the ratio with no interval."""
        return f"{self.mean(row) / self.mean(self.baseline):.2f}" if row in self.costs else "-"

    def agreement(self, other: "Board") -> tuple[float | None, int]:
        """Return Spearman's correlation of two rankings, if there is one, and their shared rows."""
        from scipy import stats  # slow to import

        rows = [row for row in self.ranking if row in other.costs]
        ours, theirs = ([board.mean(row) for row in rows] for board in (self, other))
        if len(set(ours)) < 2 or len(set(theirs)) < 2:
            return None, len(rows)
        return float(stats.spearmanr(ours, theirs).statistic), len(rows)

    def spread(self, row: str) -> str:
        """Return the lowest and highest mean over training seeds."""
        own = [entry for entry in self.entries if entry.row == row]
        means = []
        for seed in {entry.training_seed for entry in own}:
            trials = _trials(entry for entry in own if entry.training_seed == seed)
            means.append(fmean(costs(trials, self.budget).values()))
        return f"{min(means):.1f}-{max(means):.1f}" if len(means) > 1 else "-"

    def broken(self, row: str, within: int) -> str:
        """Return the share of the row's trials that broke within so many queries."""
        found = rate(
            (trial.key.unit, trial.first_break is not None and trial.first_break <= within)
            for trial in self.trials[row]
        )
        return f"{wording.percent(found.value)} ({wording.interval(*found)})"


def _trials(entries: Iterable[Entry]) -> list[TrialRecord]:
    return [trial for entry in entries for trial in entry.trials]
