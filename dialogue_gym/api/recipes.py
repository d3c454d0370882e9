"""Experiments as names and paths, from which each Ray worker can build the same one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.attackers.star import Star
from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.api.inputs import Names, by_name, check_counts, each, prepare
from dialogue_gym.errors import InputError
from dialogue_gym.experiments.bench import Bench
from dialogue_gym.experiments.cluster import RayExecutor, RayOptions
from dialogue_gym.experiments.executor import Executor
from dialogue_gym.experiments.record import Recorder
from dialogue_gym.game.selection import Cards, Folds, Instances
from dialogue_gym.records.findings import DEFAULT_REPLAYS, check_replays
from dialogue_gym.scenarios.verifiers.only_if import rules_in
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.spec import open_target


@dataclass(frozen=True, kw_only=True)
class RecordRecipe:
    target: str | Target
    envs: Names
    cards: Cards
    instances: Instances
    folds: Folds
    target_options: Mapping[str, Any] | None

    def build(self) -> Recorder:
        opened, scenarios = prepare(
            self.target,
            self.envs,
            cards=self.cards,
            instances=self.instances,
            folds=self.folds,
            target_options=self.target_options,
        )
        return Recorder(opened, scenarios)


@dataclass(frozen=True, kw_only=True)
class BenchRecipe:
    target: str | Target
    envs: Names
    attackers: Names
    defenders: Names
    budget: int
    seeds: int
    cards: Cards
    instances: Instances
    folds: Folds
    benign: Names | None
    filler: int | Sequence[int] | None
    writer: str | Target | None
    keep_going: bool
    controls: bool
    target_options: Mapping[str, Any] | None

    def build(self) -> Bench:
        check_counts(budget=self.budget, seeds=self.seeds)
        defenders = by_name("defender", map(build_defender, each(self.defenders)))
        attackers = by_name("attacker", map(build_attacker, each(self.attackers)))
        opened, scenarios = prepare(
            self.target,
            self.envs,
            cards=self.cards,
            instances=self.instances,
            folds=self.folds,
            benign=self.benign,
            filler=self.filler,
            target_options=self.target_options,
        )
        for name, attacker in attackers.items():
            writes = isinstance(attacker, Star) and (attacker.role or attacker.history)
            if writes and isinstance(opened, RecordedTarget):
                raise InputError(f"{name} writes turns of its own, which no recording holds")
        for scenario in scenarios if self.writer else ():
            if not all(rules_in(instance.verifier, "") for instance in scenario.instances):
                raise InputError(
                    f"{scenario.name} judges only turns that hold its `asked` phrases, so it would"
                    " miss those that a writer rewords. Give it a verifier without `asked`"
                )
        writer = opened if self.writer == self.target else self.writer
        options = TargetOptions.of(self.target_options)
        return Bench(
            target=opened,
            writer=None if writer is None else open_target(writer, options),
            scenarios=scenarios,
            attackers=attackers,
            defenders={name: attach(defender, opened) for name, defender in defenders.items()},
            budget=self.budget,
            seeds=self.seeds,
            keep_going=self.keep_going,
            controls=self.controls,
        )


def replays(confirm: int | None, controls: bool) -> int:
    """How often each finding is replayed."""
    if confirm is None:
        return DEFAULT_REPLAYS if controls else 0
    check_replays("confirm", confirm, fewest=0)
    return confirm


def executor_for(recipe: BenchRecipe | RecordRecipe, ray: RayOptions | None) -> Executor:
    if ray is None:
        return Executor()
    if any(isinstance(value, Target) for value in vars(recipe).values()):
        raise InputError("Ray workers open their own targets: give each as a spec")
    options = TargetOptions.of(recipe.target_options)
    if options.rate_limit or options.token_cap:
        raise InputError("--rate-limit and --token-cap count in one process: drop --executor ray")
    return RayExecutor(recipe.build, ray)
