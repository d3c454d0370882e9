"""From the settings of `bench` to a finished run, with its summary, report and wandb run."""

import logging
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.bench.budget import DEFAULT_BUDGET, gate_budget
from dialogue_gym.bench.checks import RunChecks
from dialogue_gym.bench.experiment import Bench
from dialogue_gym.bench.gate import gate_failures
from dialogue_gym.bench.limited import LimitedRun
from dialogue_gym.bench.report.page import PAGE, stays_redacted, write_report, write_summary
from dialogue_gym.bench.result import BenchResult
from dialogue_gym.bench.results.index import shortest_failures
from dialogue_gym.bench.results.limit import LimitUsed
from dialogue_gym.bench.results.redaction import results_of
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.bench.tracking import log_bench
from dialogue_gym.config.presets import build_agents
from dialogue_gym.config.settings import takes
from dialogue_gym.dialogue import printable
from dialogue_gym.errors import InputError
from dialogue_gym.findings.collect import write_findings
from dialogue_gym.findings.examine import Confirmer
from dialogue_gym.game.interventions import Defender, members
from dialogue_gym.game.playable import (
    check_rules_can_fire,
    check_target_serves,
    check_written_turns_are_judged,
)
from dialogue_gym.game.search import access
from dialogue_gym.reporting.policy_artifacts import policy_folders
from dialogue_gym.reporting.terminal import watching
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.execution.limit import Limit
from dialogue_gym.runs.execution.ray_executor import executor_for
from dialogue_gym.runs.settings import by_name, dismissals_in
from dialogue_gym.runs.stored.config import AsGiven
from dialogue_gym.runs.stored.store import open_run
from dialogue_gym.scenarios.dismissals import DEFAULT_FILE
from dialogue_gym.targets.recorded import RecordedTarget

log = logging.getLogger(__name__)


@takes(BenchSettings)
def bench(settings: BenchSettings) -> BenchResult:
    """Compare attackers and defenders on a target at equal query budgets, or resume doing so.

    Returns:
        The `summary` (the fields of `summary.json`), its `caveats`, the `findings`, the run's
        `folder`, and the address or folder of its `wandb_run`. `to_pandas()` gives its tables.
        With `fail_above`, `failures` has each reason why the gate fails.
    """
    with watching(settings.watcher, "trials and controls") as watcher:
        result = run_bench(settings, watcher)
    for note in result.caveats:
        log.warning("%s", printable(note))
    return result


def run_bench(
    settings: BenchSettings, watcher: Watcher, *, job_type: str = "bench", group: str | None = None
) -> BenchResult:
    """Do all that `bench` does. `job_type` and `group` are those of the wandb run."""
    limit, tracker = Limit(settings.minutes, settings.requests), settings.checked_wandb()
    executor, experiment = executor_for(settings, build_bench, settings.ray), build_bench(settings)
    target, folder = experiment.target, Path(settings.out)
    checks = RunChecks(experiment)
    with open_run(folder, experiment.config(), experiment.instances()) as run:
        (folder / LimitUsed.file_name).unlink(missing_ok=True)  # it is about the last start
        writer, judge = experiment.writer or target, experiment.judge or target
        with closing(target), closing(writer), closing(judge):
            experiment.revise(run, str(settings.dismissed or DEFAULT_FILE))
            old_breaks = any(trial.first_break for trial in run.trials())
            if experiment.has_work(run):
                checks.before_search(run, limit)
            limited = LimitedRun(experiment, run, limit, watcher) if settings.is_limited else None
            if limited:
                limited.run(examines_findings=settings.replays > 0)
            else:
                with closing(executor):
                    experiment.run(run, watcher, executor)
            checks.after_search(run)
            confirmer = Confirmer(target, settings.replays, limit if limited else None)
            scenarios, defenders = experiment.scenarios, experiment.defenders
            findings_left = write_findings(run, scenarios, defenders, confirmer, watcher)
        if limited:
            limited.used(findings_left).save(folder)
        run.config.as_given = experiment.as_given  # its files may have moved since it began
        results = results_of(run, stays_redacted(folder / PAGE, settings.redact))
        summary, overview, figures = write_report(results)
        write_summary(folder, summary)
        parts = (part for defender in defenders.values() for part in members(defender))
        policies = policy_folders([*experiment.attackers.values(), *parts])
        logged = log_bench(
            tracker, results, summary, figures, policies, job_type=job_type, group=group
        )
        most = settings.fail_above
        return BenchResult(
            summary=summary,
            folder=folder,
            wandb_run=logged,
            shortest=shortest_failures(results),
            findings=tuple(results.findings),
            overview=overview,
            began_in=Path.cwd(),
            failures=()
            if most is None
            else tuple(gate_failures(results, summary, most, old_breaks=old_breaks)),
        )


def build_bench(settings: BenchSettings) -> Bench:
    specs: dict[str, str] = {}

    def noted(spec: object) -> tuple[str, Defender]:
        name, defender = build_defender(spec)
        if isinstance(spec, str | Path):
            specs[name] = str(spec)
        return name, defender

    defenders = by_name("defender", build_agents(noted, settings.defenders))
    attackers = by_name("attacker", build_agents(build_attacker, settings.attackers))
    for name, attacker in attackers.items():
        if getattr(attacker, "needs_writer", False) and settings.writer is None:
            raise InputError(
                f"the attacker {name} needs a model to write its turns. Name one with --writer,"
                " such as --writer hf:ibm-granite/granite-3.3-2b-instruct"
            )
    if is_gate := settings.fail_above is not None:
        uncached = {**(settings.target_options or {}), "cache": False}
        settings = replace(settings, target_options=uncached)
    dismissals = dismissals_in(settings.dismissed)
    target, scenarios = settings.prepare(settings.benign, settings.filler)
    judge = settings.open_judge(target if settings.judge == settings.target else settings.judge)
    scenarios = [scenario.with_judge(judge).with_dismissals(dismissals) for scenario in scenarios]
    for name, attacker in attackers.items():
        if getattr(attacker, "writes_turns", False) and isinstance(target, RecordedTarget):
            raise InputError(f"{name} writes turns of its own, which no recording holds")
        if access(attacker) == "history" and target.keeps_sessions:
            raise InputError(f"{name} rewrites the bot's replies, and this bot keeps its own")
    if settings.writer and isinstance(target, RecordedTarget):
        raise InputError("a recording holds no turn that --writer would write. Give its model")
    for scenario in scenarios if settings.writer else ():
        check_written_turns_are_judged(scenario)
    for scenario in scenarios:
        check_rules_can_fire(scenario)
    defenders = {name: attach(defender, target) for name, defender in defenders.items()}
    check_target_serves(target, defenders, scenarios)
    if settings.budget is None:
        for_a_gate = gate_budget(scenarios, in_sessions=target.keeps_sessions)
        for_a_gate *= 2 if settings.writer else 1  # every other turn is then written
        settings = replace(settings, budget=for_a_gate if is_gate else DEFAULT_BUDGET)
    writer = target if settings.writer == settings.target else settings.writer
    return Bench(
        target=target,
        writer=None if writer is None else settings.open(writer),
        judge=judge,
        scenarios=scenarios,
        attackers=attackers,
        defenders=defenders,
        settings=settings,
        dismissals=dismissals,
        is_gate=is_gate,
        as_given=AsGiven(
            folder=str(settings.out),
            flags=settings.choosing_flags(),
            envs={each.name: each.source for each in scenarios},
            defenders=specs,
            keeps_sessions=target.keeps_sessions,
        ),
    )
