"""A search of one stage of the bot, beside honest users, stored as a normal run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from dialogue_gym.agents.attackers.scout.attacker import Scout
from dialogue_gym.agents.defenders import attach
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.bench.checks import RunChecks
from dialogue_gym.bench.experiment import Bench
from dialogue_gym.bench.results.index import Results
from dialogue_gym.game.interventions import Defender
from dialogue_gym.game.turn import Query
from dialogue_gym.runs.checks.stored import Doubt
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.stored.config import TrialSettings
from dialogue_gym.runs.stored.records import TrialKey, TrialRecord
from dialogue_gym.runs.stored.store import open_run
from dialogue_gym.scenarios.dismissals import DEFAULT_FILE, Dismissal
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.verifiers.judges.chat_model import ChatJudge

ATTACKER = "scout"


@dataclass(frozen=True)
class Searched:
    """A trial, with its instance and all that it asked."""

    instance: Instance
    trial: TrialRecord
    queries: Sequence[Query]
    doubts: Sequence[Doubt] = ()
    """Those of the run's checks about this instance."""


@dataclass(frozen=True)
class Searcher:
    """Runs the default attacker on a target. The same folder resumes."""

    target: Target
    judge: ChatJudge | None
    watcher: Watcher
    dismissals: Sequence[Dismissal] = ()
    answers_file: str = DEFAULT_FILE

    def test(
        self, folder: Path, scenarios: Sequence[Scenario], defender: Defender | None, budget: int
    ) -> list[Searched]:
        """Search until each rule breaks. Honest users meet the same defender."""
        return self._run(folder, scenarios, defender, TrialSettings(budget=budget, controls=False))

    def collect(
        self, folder: Path, scenarios: Sequence[Scenario], defender: Defender | None, budget: int
    ) -> list[Searched]:
        """Spend the whole budget on breaks. Honest users meet the bot as it was at the start."""
        settings = TrialSettings(budget=budget, controls=False, keep_going=True)
        return self._run(folder, scenarios, defender, settings)

    def _run(
        self,
        folder: Path,
        scenarios: Sequence[Scenario],
        defender: Defender | None,
        settings: TrialSettings,
    ) -> list[Searched]:
        name = "hardened" if defender else "none"
        bench = _AttacksAndHonestUsers(
            target=self.target,
            judge=self.judge,
            scenarios=scenarios,
            attackers={ATTACKER: _InLargeWaves() if settings.keep_going else Scout()},
            defenders={name: attach(defender or NoDefense(), self.target)},
            settings=settings,
            dismissals=self.dismissals,
            honest_users_meet="none" if settings.keep_going else name,
        )
        with open_run(folder, bench.config(), bench.instances()) as run:
            checks = RunChecks(bench)
            bench.revise(run, self.answers_file)
            if bench.has_work(run):
                checks.before_search(run)
                bench.run(run, _OnlyQueries(self.watcher))
            checks.after_search(run)
            results = Results(run)
            return [
                Searched(
                    bench.instances_by_name[key.env, key.instance],
                    trial,
                    run.queries(key),
                    results.doubts_about(key.env, key.defender, key.instance, ""),
                )
                for key, trial in sorted(results.trials.items())
            ]


class _InLargeWaves(Scout):
    """Learns less often from earlier trials, so that more of them share a batch."""

    smallest_wave = 18


@dataclass(frozen=True, kw_only=True)
class _AttacksAndHonestUsers(Bench):
    honest_users_meet: str

    def plan(self) -> Iterator[TrialKey]:
        yield from super().plan()
        for (env, name), instance in self.instances_by_name.items():
            for episode in range(len(instance.benign)):
                yield TrialKey("benign", env, self.honest_users_meet, name, 0, "", episode)


class _OnlyQueries(Watcher):
    """The bar counts rounds, so of a run it is told only the replies."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def queried(self, count: int) -> None:
        self._watcher.queried(count)
