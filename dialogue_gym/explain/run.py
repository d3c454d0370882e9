"""Why a run's breaks happened: causal tests, tactics, and the model's drift."""

import logging
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Annotated, get_args

from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.agents.learning.directions import AxisName, Contrasts, fitted_axis, load_contrasts
from dialogue_gym.config.settings import Flag, check_counts
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.explain.drift import drift
from dialogue_gym.explain.effects import effects, tactic_rates
from dialogue_gym.explain.probes import ProbedFinding, probe
from dialogue_gym.explain.stored import AxisFit, Drift, Explanation
from dialogue_gym.explain.trajectories import TracedDialogue, dialogues_to_trace, trace
from dialogue_gym.files import only_writer
from dialogue_gym.findings.instances import with_instances
from dialogue_gym.findings.player import fresh_seeds, ignores_seeds
from dialogue_gym.findings.replay import FindingSettings, FindingsTarget
from dialogue_gym.findings.stored import Finding, run_findings
from dialogue_gym.game.interventions import Defender
from dialogue_gym.reporting.statistics import in_turns
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.runs.settings import RunFolder
from dialogue_gym.runs.stored.store import FILE_NAME, read_run
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import OpenModel, Target
from dialogue_gym.targets.recorded import RecordedTarget

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ExplainSettings(FindingSettings):
    run: RunFolder
    target: FindingsTarget
    findings: Annotated[int, Flag("The most findings to test, spread over the instances.")] = 100
    contrasts: Annotated[str, Flag("The contrast set that an hf: target's axes are fitted to.")] = (
        "default"
    )


def explain(settings: ExplainSettings, watcher: Watcher) -> Explanation:
    """Test the run's findings, and store the explanation beside it."""
    check_counts(findings=settings.findings)
    name, defender = build_defender(settings.defender)
    contrasts = load_contrasts(settings.contrasts)
    with read_run(settings.run) as run, only_writer(run.folder / FILE_NAME):
        if name not in run.config.defenders:
            advice = f"Give --defender, one of: {', '.join(run.config.defenders)}"
            raise InputError(f"{run.folder} has no defender {name}. {advice}")
        eligible = [x for x in run_findings(run) if x.defender == name and len(x.found.turns) > 1]
        by_id = sorted(eligible, key=lambda each: each.id)  # ids are hashes, so none is favored
        spread = in_turns(by_id, lambda each: (each.env, each.instance))
        tested = with_instances(spread[: settings.findings], settings.envs, settings.trust)
        judge = settings.judge_of(finding for finding, _ in tested)
        tested = [(finding, instance.with_judge(judge)) for finding, instance in tested]
        with closing(settings.open(settings.target)) as target, closing(judge or target):
            _check_takes_any_history(target)
            attach(defender, target)
            probed = _probe(target, defender, tested, settings.replays, watcher)
            probes = [probe for each in probed for probe in each.probes]
            cause = next((each.error for each in probed if each.error), "")
            if probes and not any(probe.scored for probe in probes):
                raise TargetError(f"no play could be scored, so nothing was written: {cause}")
            drifted, traces = None, 0
            if isinstance(target, OpenModel) and tested:
                traced = list(dialogues_to_trace(run, tested))
                drifted, traces = _drift(target, defender, contrasts, traced, watcher)
        explanation = Explanation(
            target=target.identity.get("spec", ""),
            defender=name,
            findings=len(tested),
            eligible=len(eligible),
            queries=sum(each.queries for each in probed),
            model_calls=sum(each.model_calls for each in probed) + traces,
            errors=sum(probe.errors for probe in probes),
            first_error=cause,
            effects=effects((each.finding, each.probes) for each in probed),
            probes={each.finding.id: each.probes for each in probed},
            tactics=tactic_rates(run, name),
            drift=drifted,
        )
        explanation.save(run.folder)
        return explanation


def _check_takes_any_history(target: Target) -> None:
    if isinstance(target, RecordedTarget):
        source = target.identity["recorded_from"]
        raise InputError(f"a recording has no reply to a changed history. Give its model: {source}")
    if target.keeps_sessions:
        raise InputError("explain rewrites the history, and this bot keeps its own")


def _probe(
    target: Target,
    defender: Defender,
    tested: Sequence[tuple[Finding, Instance]],
    replays: int,
    watcher: Watcher,
) -> list[ProbedFinding]:
    watcher.begin(len(tested), 0)
    jobs, probed = [], []
    for finding, instance in tested:
        seeds = fresh_seeds("explain", 1 if ignores_seeds(target, instance.sampling) else replays)
        jobs.append(Job(probe(finding, instance, defender, seeds), defender))
    for each in run_jobs(target, jobs, watcher.queried):
        watcher.finished()
        probed.append(each)
    return sorted(probed, key=lambda each: each.finding.id)


def _drift(
    model: OpenModel,
    defender: Defender,
    contrasts: Contrasts,
    traced: Sequence[TracedDialogue],
    watcher: Watcher,
) -> tuple[Drift | None, int]:
    """Return the drift, if there is one to read, and the model calls that it took."""
    try:
        axes = {name: fitted_axis(model, name, contrasts) for name in get_args(AxisName)}
    except InputError as error:  # the causal tests stand without it
        log.warning("No projections: %s", error)
        return None, 0
    paths, variance, calls = trace(model, defender, axes, traced, watcher)
    if not paths:
        return None, calls
    fits = {name: AxisFit(layer=x.layer, separation=x.separation) for name, x in axes.items()}
    return drift(paths, fits, variance), calls
