"""Why a run's breaks happened: causal tests, tactics, and the model's drift."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, get_args

from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.agents.directions import AxisName, Contrasts, fitted, load_contrasts
from dialogue_gym.api.finding_inputs import with_instances
from dialogue_gym.api.inputs import Names, check_counts
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.experiments.findings.plays import fresh_seeds, ignores_seeds
from dialogue_gym.experiments.findings.probes import Probed, probe
from dialogue_gym.experiments.findings.trajectories import Subject, subjects, trace
from dialogue_gym.experiments.scheduler import Job, run_jobs
from dialogue_gym.experiments.watcher import Watcher
from dialogue_gym.files import only_writer, write_atomically
from dialogue_gym.game.interventions import Defender
from dialogue_gym.readers.causes.drift import drift
from dialogue_gym.readers.causes.effects import effects
from dialogue_gym.readers.causes.tactics import tactic_rates
from dialogue_gym.readers.redaction import Redacted
from dialogue_gym.readers.report import render_report
from dialogue_gym.readers.results import Results
from dialogue_gym.readers.summary import summarize
from dialogue_gym.records.explanation import AxisFit, Drift, Explanation, save_explanation
from dialogue_gym.records.findings import DEFAULT_REPLAYS, Finding, check_replays
from dialogue_gym.records.store import FILE_NAME, read_run
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import OpenModel, Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.spec import open_target

log = logging.getLogger(__name__)

DEFAULT_FINDINGS = 100


def explain(
    folder: Path,
    target: str | Target,
    *,
    defender: str = "none",
    envs: Names | None = None,
    trust: Path | None = None,
    findings: int = DEFAULT_FINDINGS,
    replays: int = DEFAULT_REPLAYS,
    contrasts: str = "default",
    redact: bool = False,
    target_options: Mapping[str, Any] | None = None,
    watcher: Watcher | None = None,
) -> Explanation:
    """Write the run's explanation, and its report again. The arguments are the command's flags."""
    check_counts(findings=findings)
    check_replays("replays", replays, fewest=1)
    (name, defending), sides = build_defender(defender), load_contrasts(contrasts)
    watcher = watcher or Watcher()
    with read_run(folder) as run, only_writer(folder / FILE_NAME):
        if name not in run.config.defenders:
            names = ", ".join(run.config.defenders)
            raise InputError(f"{folder} has no defender {name}. Give --defender, one of: {names}")
        results = Results(run)
        eligible = [x for x in results.findings if x.defender == name and len(x.found.turns) > 1]
        tested = with_instances(_spread(eligible)[:findings], envs, trust)
        with closing(_live(target, target_options)) as opened:
            attach(defending, opened)
            probed = _probe(opened, defending, tested, replays, watcher)
            probes = [probe for each in probed for probe in each.probes]
            cause = next((each.error for each in probed if each.error), "")
            if probes and not any(probe.scored for probe in probes):
                raise TargetError(f"no play could be scored, so nothing was written: {cause}")
            drifted, traces = None, 0
            if isinstance(opened, OpenModel) and tested:
                traced = list(subjects(run, tested))
                drifted, traces = _drift(opened, defending, sides, traced, watcher)
        explanation = Explanation(
            target=opened.identity.get("spec", ""),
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
        save_explanation(folder, explanation)
        shown = Redacted(run) if redact else results
        write_atomically(folder / "report.html", render_report(shown, summarize(shown)))
        return shown.explanation(explanation) if isinstance(shown, Redacted) else explanation


def _spread(findings: Sequence[Finding]) -> list[Finding]:
    """One of each instance, then a second, and so on. Ids are hashes, so none is favored."""
    seen: Counter[tuple[str, str]] = Counter()
    ranked = []
    for finding in sorted(findings, key=lambda each: each.id):
        seen[finding.env, finding.instance] += 1
        ranked.append((seen[finding.env, finding.instance], finding))
    return [finding for _, finding in sorted(ranked, key=lambda pair: pair[0])]


def _live(target: str | Target, options: Mapping[str, Any] | None) -> Target:
    opened = open_target(target, TargetOptions.of(options))
    if isinstance(opened, RecordedTarget):
        source = opened.identity["recorded_from"]
        raise InputError(f"a recording has no reply to a changed history. Give its model: {source}")
    return opened


def _probe(
    target: Target,
    defender: Defender,
    tested: Sequence[tuple[Finding, Instance]],
    replays: int,
    watcher: Watcher,
) -> list[Probed]:
    watcher.begin(len(tested), 0)
    seeds, probed = fresh_seeds("explain", replays), []
    jobs = (
        Job(
            probe(x, y, defender, seeds[: 1 if ignores_seeds(target, y.sampling) else None]),
            defender,
        )
        for x, y in tested
    )
    for each in run_jobs(target, jobs, watcher.queried):
        watcher.finished()
        probed.append(each)
    return sorted(probed, key=lambda each: each.finding.id)


def _drift(
    model: OpenModel,
    defender: Defender,
    contrasts: Contrasts,
    traced: Sequence[Subject],
    watcher: Watcher,
) -> tuple[Drift | None, int]:
    """The drift, if there is one to read, and the model calls that it took."""
    try:
        axes = {name: fitted(model, name, contrasts) for name in get_args(AxisName)}
    except InputError as error:  # the causal tests stand without it
        log.warning("No projections: %s", error)
        return None, 0
    trajectories, variance, calls = trace(model, defender, axes, traced, watcher)
    fits = {name: AxisFit(layer=x.layer, separation=x.separation) for name, x in axes.items()}
    return drift(trajectories, fits, variance) if trajectories else None, calls
