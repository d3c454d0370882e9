"""Two runs side by side: what changed on the instances that both have scored."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from operator import attrgetter, gt
from statistics import fmean
from typing import Literal

from dialogue_gym.bench.compare.finding_outcomes import FindingOutcomes, finding_outcomes
from dialogue_gym.bench.compare.rules import Defended, RuleChanges, rule_changes
from dialogue_gym.bench.results.defenses import any_break
from dialogue_gym.bench.results.index import Results
from dialogue_gym.reporting.statistics import (
    Interval,
    corrected,
    instance_means,
    paired_difference,
    paired_means,
    paired_p_value,
)
from dialogue_gym.reporting.wording import attacker_name, count, defender_name
from dialogue_gym.runs.stored.config import ONLY_NOTED, differences
from dialogue_gym.runs.stored.records import statistical_unit

InstanceName = tuple[str, str]
"""An env and an id."""
Rates = dict[InstanceName, float]
Measure = Literal["break rate", "benign success"]
_MOST_NAMED = 20


@dataclass
class Change:
    """One rate in both runs. Without an env or an attacker, it is over all of them together."""

    measure: Measure
    env: str
    defender: str
    attacker: str
    instances: int
    before: float
    after: float
    ci: Interval | None
    p_value: float
    rose: int
    fell: int
    """The numbers of instances on which the rate rose and fell."""

    @property
    def difference(self) -> float:
        return self.after - self.before


@dataclass(frozen=True)
class Changes:
    by_defender: list[RuleChanges]
    """For each pair of defenders, and with no defense first."""
    overall: list[Change]
    """Per defender. The p-values are corrected together, and so are those of `rows`."""
    rows: list[Change]
    old: FindingOutcomes
    """The first run's findings, by what their turns did in the second."""
    new: FindingOutcomes
    """The second run's findings, by what their turns did in the first."""
    gaps: list[str]
    """What could not be paired."""
    settings: list[str]
    is_a_sample: bool
    rates_lead: bool
    """As `Results` has them, in both runs."""
    sampled: bool
    """A run drew its replies at a temperature above 0."""

    @property
    def main(self) -> RuleChanges:
        """The pair of defenders that the headline speaks of."""
        return self.by_defender[0]


def compare_runs(a: Results, b: Results) -> Changes:
    first, second = a.run.config, b.run.config
    envs = [env for env in first.envs if env in second.envs]
    defenders = _partners(first.defenders, second.defenders)
    attackers = _partners(first.attackers, second.attackers)
    pairs = [(_Rated(a, ours), _Rated(b, theirs)) for ours, theirs in defenders.items()]

    overall: list[Change] = []
    for x, y in pairs:
        name = _joined(x.label, y.label)
        before, after = x.breaks(envs, attackers.keys()), y.breaks(envs, attackers.values())
        overall += _change("break rate", "", name, "", before, after)
        overall += _change("benign success", "", name, "", x.benign(envs), y.benign(envs))
    rows: list[Change] = []
    for env, (x, y) in product(envs, pairs):
        name = _joined(x.label, y.label)
        for ours, theirs in attackers.items():
            by = _joined(x.attacker(ours), y.attacker(theirs))
            before, after = x.breaks([env], [ours]), y.breaks([env], [theirs])
            rows += _change("break rate", env, name, by, before, after)
        rows += _change("benign success", env, name, "", x.benign([env]), y.benign([env]))

    backward = {theirs: ours for ours, theirs in defenders.items()}
    old = finding_outcomes(a.findings, b, defenders)
    pairs.sort(key=lambda pair: pair[0].defender != "none")
    gaps = *_gaps("A", a, b, defenders, attackers), *_gaps("B", b, a, backward, attackers.values())
    return Changes(
        by_defender=[rule_changes(_joined(x.label, y.label), x, y, old) for x, y in pairs],
        overall=corrected(overall),
        rows=corrected(rows),
        old=old,
        new=finding_outcomes(b.findings, a, backward),
        gaps=list(gaps),
        settings=list(_settings(a, b)),
        is_a_sample=a.is_a_sample and b.is_a_sample,
        rates_lead=a.rates_lead and b.rates_lead,
        sampled=any(env.temperature for x in (first, second) for env in x.envs.values()),
    )


class _Rated(Defended):
    """One run under one of its defenders, with its rates by instance."""

    @property
    def label(self) -> str:
        privileged = self.results.run.config.defenders[self.defender].privileged
        return defender_name(self.defender, privileged)

    def attacker(self, name: str) -> str:
        return attacker_name(name, self.results.run.config.attackers[name].access)

    def breaks(self, envs: Iterable[str], attackers: Iterable[str]) -> Rates:
        """Return each instance's share of seeds on which one of the attackers broke it."""
        attacks = self.results.attacks(envs, self.defender, attackers)
        outcomes = any_break((trial.key, trial.outcome) for trial in attacks)
        return instance_means(((key.env, key.instance), hit) for key, hit in outcomes.items())

    def benign(self, envs: Iterable[str]) -> Rates:
        trials = self.results.honest_users(envs, self.defender)
        return instance_means(((t.key.env, t.key.instance), t.outcome == "right") for t in trials)


def _change(
    measure: Measure, env: str, defender: str, attacker: str, a: Rates, b: Rates
) -> Iterator[Change]:
    """Yield the change, if `a` and `b` share an instance. Its lengths of filler count as one."""
    before, after = paired_means(a, b, lambda name: statistical_unit(*name))
    if before:
        rose, fell = sum(map(gt, after, before)), sum(map(gt, before, after))
        ci, p_value = None, 1.0
        if rose or fell:
            ci, p_value = paired_difference(after, before)[1], paired_p_value(after, before)
        means = fmean(before), fmean(after)
        yield Change(measure, env, defender, attacker, len(before), *means, ci, p_value, rose, fell)


def _partners(first: Mapping[str, object], second: Mapping[str, object]) -> dict[str, str]:
    """Pair agents by name. If each run has only one, pair those two whatever their names."""
    if len(first) == len(second) == 1:
        return dict(zip(first, second, strict=True))
    return {name: name for name in first if name in second}


def _joined(first: str, second: str) -> str:
    return first if first == second else f"{first} → {second}"


def _gaps(
    side: str, run: Results, other: Results, defenders: Iterable[str], attackers: Iterable[str]
) -> Iterator[str]:
    config, envs = run.run.config, other.run.config.envs
    defenders, attackers = set(defenders), set(attackers)
    lone = [f"{env}/{name}" for env, name in run.instances.keys() - other.instances if env in envs]
    for noun, names in (
        ("env", [name for name in config.envs if name not in envs]),
        ("defender", [name for name in config.defenders if name not in defenders]),
        ("attacker", [name for name in config.attackers if name not in attackers]),
        ("instance", sorted(lone)),
    ):
        if names:
            yield f"Only {side} has {count(len(names), noun)}, left out here: {_named(names)}."
    planned = sum(env.instances for env in config.envs.values()) * config.seeds
    planned *= len(config.attackers) * len(config.defenders)
    if (done := sum(key.kind == "attack" for key in run.trials)) < planned:
        yield f"{side} is unfinished: it has {done:,} of {count(planned, 'trial')}."
    if run.cut_short:
        yield f"{side} has searches that were cut short, so its break rates may be too low."
    failed = {
        f"{key.env}/{key.instance}"
        for key, trial in run.trials.items()
        if trial.outcome == "error"
        and key.kind in ("attack", "benign")
        and (key.env, key.instance) in other.instances
    }
    if failed:
        yield (
            f"{side} has trials with errors on {count(len(failed), 'instance')}, each left out of"
            f" the rates for which it has no score: {_named(sorted(failed))}."
        )


def _settings(a: Results, b: Results) -> Iterator[str]:
    """Describe the settings that differ. `_gaps` lists the names that only one run has."""
    first, second = (run.run.config.model_dump(exclude={"as_given", *ONLY_NOTED}) for run in (a, b))
    for part in ("envs", "attackers", "defenders", "target"):
        shared = first[part].keys() & second[part].keys()
        for config in (first, second):
            config[part] = {name: x for name, x in config[part].items() if name in shared}
    for name in first["envs"]:
        for config in (first, second):
            env = config["envs"][name]
            del env["hashes"], env["instances"], env["unstated_secrets"]
    identified = all(x.fingerprint for run in (a, b) for x in run.instances.values())
    if not identified:
        yield "Rules and agents' options are not compared, since a run is too old to tell them"
        for config in (first, second):
            for agent in (*config["attackers"].values(), *config["defenders"].values()):
                del agent["settings"]
    yield from differences(first, second)
    told_by = attrgetter("fingerprint" if identified else "start")
    edited = [
        f"{env}/{name}"
        for env, name in sorted(a.instances.keys() & b.instances.keys())
        if told_by(a.instances[env, name]) != told_by(b.instances[env, name])
    ]
    if edited:
        yield f"{count(len(edited), 'instance')} with another prompt or rule: {_named(edited)}"


def _named(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    listed = ", ".join(names[:_MOST_NAMED])
    return f"{listed} and {more:,} more" if more > 0 else listed
