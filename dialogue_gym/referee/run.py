"""From the settings of `referee` to a finished run, with its findings and report."""

from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from dialogue_gym.bench.checks import RunChecks
from dialogue_gym.bench.experiment import Bench
from dialogue_gym.bench.report.page import PAGE, stays_redacted, write_report, write_summary
from dialogue_gym.bench.results.redaction import results_of
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.bench.run import build_bench
from dialogue_gym.errors import InputError
from dialogue_gym.findings.collect import write_findings
from dialogue_gym.findings.examine import Confirmer
from dialogue_gym.referee.bots import bots_of
from dialogue_gym.referee.desk import Desk
from dialogue_gym.referee.referee import Referee
from dialogue_gym.referee.server import listening
from dialogue_gym.referee.settings import RefereeSettings
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.settings import as_names
from dialogue_gym.runs.stored.config import RunConfig
from dialogue_gym.runs.stored.store import is_run, open_run, read_run
from dialogue_gym.scenarios.dismissals import DEFAULT_FILE
from dialogue_gym.scenarios.topics import whole_bots
from dialogue_gym.targets.recorded import RecordedTarget

OnReady = Callable[[Referee, Desk, Mapping[str, str]], None]
"""Is called once requests are taken, with each tool's base URL."""


def run_referee(settings: RefereeSettings, on_ready: OnReady) -> Summary | None:
    """Serve until Ctrl-C or until the desk is closed. Return None if the run has no query."""
    searched = build_bench(settings.as_bench())
    bots, bench, folder = bots_of(searched.scenarios), _for_outsiders(searched), Path(settings.out)
    target, writer = bench.target, bench.writer or bench.target
    checks = RunChecks(bench)
    with open_run(folder, _config(bench, folder), bench.instances()) as run:
        with closing(target), closing(writer), closing(bench.judge or target):
            bench.revise(run, str(settings.dismissed or DEFAULT_FILE))
            referee = Referee(bench, bots, as_names(settings.attackers), run)
            checks.before_search(run)
            desk = Desk(max(target.batch_size, writer.batch_size))
            with listening(referee, desk, settings.port) as urls, suppress(KeyboardInterrupt):
                on_ready(referee, desk, urls)
                desk.serve(referee.store)
            if not any(run.trials()):
                return None
            checks.after_search(run)
            confirmer = Confirmer(target, settings.confirm)
            write_findings(run, bench.scenarios, bench.defenders, confirmer, Watcher())
        summary = write_report(results_of(run, stays_redacted(folder / PAGE, False))).summary
        write_summary(folder, summary)
        return summary


def _for_outsiders(bench: Bench) -> Bench:
    """Return the bench with whole bots, and with no attacker of ours."""
    if isinstance(bench.target, RecordedTarget) or isinstance(bench.writer, RecordedTarget):
        raise InputError("an outside tool writes turns of its own, which no recording holds")
    if bench.writer and (bench.writer.keeps_sessions or not bench.writer.takes_system_prompt):
        raise InputError("--writer must take a tool's whole dialogue, with its system prompt")
    for scenario in bench.scenarios:
        if any(each.planted_in and not each.plant for each in scenario.instances):
            raise InputError(
                f"{scenario.name} plants single cards, so a tool's words would be typed and not"
                " planted. Give the scenario a `plant` of its own, or choose other --cards"
            )
    joined = (replace(x, instances=whole_bots(x.instances)) for x in bench.scenarios)
    assert bench.as_given is not None
    return replace(
        bench,
        scenarios=[x.with_dismissals(bench.dismissals) for x in joined],  # a whole bot has its own
        attackers={},
        as_given=bench.as_given.model_copy(update={"flags": None}),  # `bench` cannot go on with it
    )


def _config(bench: Bench, folder: Path) -> RunConfig:
    """A run that is already there keeps its attackers, and any controls that `bench` played."""
    config = bench.config()
    if is_run(folder):
        with read_run(folder) as run:
            if any(run.trials()):
                config.attackers = run.config.attackers
                config = config.model_copy(update={"controls": run.config.controls})
    return config
