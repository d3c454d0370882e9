"""The `record` command."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from dialogue_gym.files import check_ending, only_writer
from dialogue_gym.recording.overview import show_trees
from dialogue_gym.recording.recorder import Recorder
from dialogue_gym.recording.verdicts import store_verdicts
from dialogue_gym.reporting.cost import show_cost
from dialogue_gym.reporting.terminal import progress_bar, say
from dialogue_gym.runs.ray_cluster import Ray
from dialogue_gym.runs.ray_executor import executor_for
from dialogue_gym.runs.settings import DryRun, PlaySettings
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.settings import Flag
from dialogue_gym.targets.recorded import RecordedTarget


@dataclass(frozen=True, kw_only=True)
class RecordSettings(PlaySettings):
    out: Annotated[Path, Flag("A .jsonl.gz file. The same file resumes.")] = Path(
        "runs/recording.jsonl.gz"
    )
    verdicts_only: Annotated[
        bool, Flag("Ask no target: only judge the recording at --out, and store the verdicts.")
    ] = False
    ray: Ray = None

    def recorder(self) -> Recorder:
        return Recorder(*self.prepare())


def record_command(settings: RecordSettings, dry_run: DryRun = False) -> None:
    """Record every dialogue that the cards can make, to search it later without the model."""
    out = settings.out
    check_ending("--out", out, ".gz")
    if settings.verdicts_only:
        _, scenarios = replace(settings, target=f"recorded:{out.absolute()}").prepare()
        if not dry_run:
            _judge(out, scenarios)
        return
    executor = executor_for(settings, RecordSettings.recorder, settings.ray)
    recorder = settings.recorder()
    if dry_run:
        show_cost(recorder.planned_requests())
        return
    with closing(recorder.target), closing(executor), progress_bar("trees", out) as watcher:
        recorder.run(out, watcher, executor)
    _judge(out, recorder.scenarios)


def _judge(out: Path, scenarios: Sequence[Scenario]) -> None:
    with only_writer(out):
        store_verdicts(out, scenarios)
    show_trees(RecordedTarget(str(out.absolute())), scenarios)
    say(f"\nUse it with --target recorded:{out}")
