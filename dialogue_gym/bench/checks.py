"""The checks around a run's search, and the file in which it keeps what they found."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dialogue_gym.agents.defenders import is_privileged
from dialogue_gym.bench.experiment import Bench
from dialogue_gym.game.turn import path_to
from dialogue_gym.runs.checks.doubts import SAME_CHECKS, Evidence, Said, unproven_rules
from dialogue_gym.runs.checks.probes import guarded_rules, probe
from dialogue_gym.runs.checks.stored import Checks, Doubt, Probed
from dialogue_gym.runs.execution.limit import Limit
from dialogue_gym.runs.stored.store import Run
from dialogue_gym.verifiers import privileged


class RunChecks:
    """Making one refuses a rule that cannot fire. That asks nothing of the target."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._unproven = {x.name: unproven_rules(x.name, x.instances) for x in bench.scenarios}

    def before_search(self, run: Run, limit: Limit | None = None) -> None:
        """Probe the bot, and store the doubts so far, which stand if the run is cut short."""
        privileged.forget()
        target, scenarios = self._bench.target, self._bench.scenarios
        probed = {x.name: probe(target, x.instances, limit) for x in scenarios}
        # Half of a probe must not put an end to the doubts about an earlier start's trials.
        earlier = Checks.load(run.folder) if limit and limit.ended else None
        self._save(run, earlier.probed if earlier else probed)

    def after_search(self, run: Run) -> None:
        """Store the doubts that the search has not settled."""
        if checks := Checks.load(run.folder):
            self._save(run, checks.probed)

    def _save(self, run: Run, probed: dict[str, Probed]) -> None:
        bench, doubts, settled = self._bench, [], []
        broke = {trial.key.env for trial in run.trials() if trial.first_break}
        for scenario in bench.scenarios:
            env, instances = scenario.name, scenario.instances
            found = probed[env]
            found.guarded = sorted({*found.guarded, *guarded_rules(instances)})
            said = partial(_said, run, env)
            evidence = Evidence(env, instances, bench.target, found, self._unproven[env], said)
            doubts += evidence.doubts(bench.defenders)
            if env in broke:
                unbroken = replace(evidence, trusts_breaks=False).doubts(bench.defenders)
                settled += [doubt for doubt in unbroken if doubt not in doubts]
            doubts += [
                Doubt(env=env, why=SAME_CHECKS, kind="inconclusive", defender=name)
                for name, defender in bench.defenders.items()
                if is_privileged(defender)
            ]
        Checks(probed=probed, doubts=doubts, settled_by_breaks=settled).save(run.folder)


def _said(run: Run, env: str) -> Iterator[Said]:
    for key in [trial.key for trial in run.trials() if trial.key.env == env]:
        queries = run.queries(key)
        for query in queries:
            yield Said(key.instance, key.defender, path_to(query, queries), key.kind == "benign")
