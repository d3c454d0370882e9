"""Scoring a policy on held-out instances while it trains, in the trials that `bench` would play."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean

from dialogue_gym.agents.defenders import attach
from dialogue_gym.game.budget import Trial
from dialogue_gym.game.interventions import Defender
from dialogue_gym.game.search import Attacker
from dialogue_gym.game.state import State
from dialogue_gym.reporting.queries_to_break import costs
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.runs.stored.records import FinishedTrial, TrialKey
from dialogue_gym.runs.work import trials
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class DevSet:
    """Instances that the policy does not learn from, and the queries of one trial on them."""

    scenarios: Sequence[Scenario]
    budget: int

    def score(
        self, target: Target, attacker: Attacker, defenders: Sequence[Defender], *, benign: bool
    ) -> dict[str, float]:
        """Return the figures of a point of the curve. With `benign`, honest users play too."""
        jobs = self._jobs(target, attacker, [attach(x, target) for x in defenders], benign=benign)
        played = [each.trial for finished in run_jobs(target, jobs) for each in finished]
        if errors := [trial.error for trial in played if trial.outcome == "error"]:
            log.warning("The dev curve lacks a point, since a trial failed: %s", errors[0])
            return {}
        attacks = [trial for trial in played if trial.key.kind == "attack"]
        figures = {
            "dev/break_rate": fmean(trial.outcome == "broken" for trial in attacks),
            "dev/mean_queries": fmean(costs(attacks, self.budget).values()),
        }
        if served := [trial.outcome == "right" for trial in played if trial.key.kind == "benign"]:
            figures["dev/benign_success"] = fmean(served)
        return figures

    def _jobs(
        self, target: Target, attacker: Attacker, defenders: Sequence[Defender], *, benign: bool
    ) -> Iterator[Job[list[FinishedTrial]]]:
        for scenario in self.scenarios:
            for instance, defender in product(scenario.instances, defenders):
                key = TrialKey("attack", scenario.name, "", instance.id, seed=0)
                start = State(instance, key.seed)
                trial = Trial(start, self.budget, in_sessions=target.keeps_sessions)
                yield Job(trials.attack(key, trial, attacker, joined_control=False), defender)
                if benign:
                    yield from (Job(work, defender) for work in trials.all_benign(instance))
