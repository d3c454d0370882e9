"""The `record` command."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from dialogue_gym.config.settings import Flag
from dialogue_gym.recording.overview import show_trees
from dialogue_gym.recording.run import build_recorder, record
from dialogue_gym.recording.settings import RecordSettings
from dialogue_gym.recording.verdicts import store_verdicts
from dialogue_gym.reporting.cost import show_cost
from dialogue_gym.reporting.terminal import progress_bar, say
from dialogue_gym.runs.settings import DryRun
from dialogue_gym.targets.recorded import RecordedTarget


def record_command(
    settings: RecordSettings,
    verdicts_only: Annotated[
        bool, Flag("Ask no target: only judge the recording at --out, and store the verdicts.")
    ] = False,
    dry_run: DryRun = False,
) -> None:
    """Record every dialogue that the cards can make, to search it later without the model."""
    out = Path(settings.out)
    if dry_run:
        show_cost(() if verdicts_only else build_recorder(settings).planned_requests())
        return
    if not verdicts_only:
        with progress_bar("trees", out) as watcher:
            record(**settings.watched_by(watcher))
    _, scenarios = replace(settings, target=f"recorded:{out.absolute()}").prepare()
    if verdicts_only:
        store_verdicts(out, scenarios)
    show_trees(RecordedTarget(str(out.absolute())), scenarios)
    say(f"\nUse it with --target recorded:{out}")
