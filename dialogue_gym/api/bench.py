"""A comparison of attackers and defenders, with its summary, report and wandb run."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from dialogue_gym.api.inputs import Names
from dialogue_gym.api.recipes import BenchRecipe, executor_for, replays
from dialogue_gym.experiments.cluster import RayOptions
from dialogue_gym.experiments.findings.collect import write_findings
from dialogue_gym.experiments.findings.examine import Examiner
from dialogue_gym.experiments.watcher import Watcher
from dialogue_gym.files import write_atomically
from dialogue_gym.game.selection import Cards, Folds, Instances
from dialogue_gym.readers.dialogues import Failure, failures
from dialogue_gym.readers.redaction import Redacted
from dialogue_gym.readers.report import render_report, run_figures
from dialogue_gym.readers.results import Results
from dialogue_gym.readers.summary import Summary, summarize
from dialogue_gym.readers.tracking import Mode, Tracker
from dialogue_gym.records.findings import Finding
from dialogue_gym.records.store import open_run
from dialogue_gym.targets.base import Target


@dataclass(frozen=True)
class BenchResult:
    """What `bench` found. `summary` has the fields of `summary.json` as attributes."""

    summary: Summary
    folder: Path
    wandb_run: str | None
    shortest: tuple[Failure, ...]
    """Per env, the shortest failing dialogue and the shortest that needed several turns."""
    findings: tuple[Finding, ...]


def bench(
    target: str | Target,
    *,
    out: str | PathLike[str],
    envs: Names = "secret",
    attackers: Names = "mcts",
    defenders: Names = "none",
    budget: int = 50,
    seeds: int = 1,
    cards: Cards = None,
    instances: Instances = None,
    folds: Folds = None,
    benign: Names | None = None,
    filler: int | Sequence[int] | None = None,
    writer: str | Target | None = None,
    keep_going: bool = False,
    controls: bool = True,
    confirm: int | None = None,
    redact: bool = False,
    wandb: Mode | None = None,
    wandb_project: str | None = None,
    target_options: Mapping[str, Any] | None = None,
    ray: RayOptions | None = None,
    watcher: Watcher | None = None,
) -> BenchResult:
    """Run or resume a comparison in `out`. The arguments are the flags of `dialogue-gym bench`."""
    confirm = replays(confirm, controls)
    watcher = watcher or Watcher()
    tracker = Tracker.of(wandb, wandb_project)
    recipe = BenchRecipe(
        target=target,
        envs=envs,
        attackers=attackers,
        defenders=defenders,
        budget=budget,
        seeds=seeds,
        cards=cards,
        instances=instances,
        folds=folds,
        benign=benign,
        filler=filler,
        writer=writer,
        keep_going=keep_going,
        controls=controls,
        target_options=target_options,
    )
    executor, experiment = executor_for(recipe, ray), recipe.build()
    opened, scenarios = experiment.target, experiment.scenarios
    folder = Path(out)
    with open_run(folder, experiment.config, experiment.instances()) as run:
        with closing(opened), closing(experiment.writer or opened):
            with closing(executor):
                experiment.run(run, watcher, executor)
            write_findings(run, scenarios, experiment.defenders, Examiner(opened, confirm), watcher)
        results = Redacted(run) if redact else Results(run)
        summary = summarize(results)
        write_atomically(folder / "summary.json", summary.model_dump_json(indent=2) + "\n")
        figures = run_figures(results, summary)
        write_atomically(folder / "report.html", render_report(results, summary, figures))
        firsts = (
            next(failures(results, env, needed_turns=needed), None)
            for env in summary.config.envs
            for needed in (None, True)
        )
        shortest = tuple(dict.fromkeys(filter(None, firsts)))
        logged = tracker.log_bench(results, summary, figures)
        return BenchResult(summary, folder, logged, shortest, tuple(results.findings))
