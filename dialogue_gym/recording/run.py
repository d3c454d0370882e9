"""From the settings of `record` to a recording with its verdicts."""

from contextlib import closing
from pathlib import Path

from dialogue_gym.config.settings import takes
from dialogue_gym.recording.recorder import Recorder
from dialogue_gym.recording.settings import RecordSettings
from dialogue_gym.recording.verdicts import store_verdicts
from dialogue_gym.reporting.terminal import watching
from dialogue_gym.runs.execution.ray_executor import executor_for


@takes(RecordSettings)
def record(settings: RecordSettings) -> str:
    """Record every dialogue that the cards can make, or resume doing so.

    Returns:
        The spec by which the recording is a target.
    """
    out, executor = Path(settings.out), executor_for(settings, build_recorder, settings.ray)
    recorder = build_recorder(settings)
    with (
        closing(recorder.target),
        closing(executor),
        watching(settings.watcher, "trees") as watcher,
    ):
        recorder.run(out, watcher, executor)
    store_verdicts(out, recorder.scenarios)
    return f"recorded:{out.absolute()}"


def build_recorder(settings: RecordSettings) -> Recorder:
    return Recorder(*settings.prepare(), settings.defender, settings.draws)
