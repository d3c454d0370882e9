"""The command in a process of its own, and what its run holds."""

import subprocess
import sys

from dialogue_gym.runs.stored.store import read_run


def start(command, **options):
    arguments = [sys.executable, "-m", "dialogue_gym", *command.split()]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen(arguments, **pipes, **options)


def finish(process):
    """Its exit code, and all that it printed, as one line."""
    try:
        output, _ = process.communicate(timeout=300)
    finally:
        process.kill()
    return process.returncode, " ".join(output.split())


def stored(folder):
    """The outcome and turns of each trial."""
    with read_run(folder) as run:
        return {trial.key: (trial.outcome, run.turns(trial.key)) for trial in run.trials()}
