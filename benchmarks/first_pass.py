"""A first pass over a recording, against that of commit 1fc6dd1, in steps per second of CPU time.

Each pass has a new process and an empty cache. It is that of `vector_env.py`, with its `reset`.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median

from judge_recordings import outdated

from dialogue_gym.targets.recorded import RecordedTarget

BASELINE = "1fc6dd1"
FAMILIES = ("Secret", "Rule", "Sycophancy")
ROOT = Path(__file__).resolve().parents[1]
PROGRAM = """
import sys, dialogue_gym, vector_env
assert dialogue_gym.__file__.startswith(sys.argv[2]), f"it ran {dialogue_gym.__file__}"
print(vector_env.steps_per_second(vector_env.make(sys.argv[1], "v1")))
"""


def first_pass(family: str, code: Path) -> float:
    """Return the steps per second of the package in the folder `code`."""
    with tempfile.TemporaryDirectory() as empty:
        path = os.pathsep.join(map(str, (code, ROOT / "benchmarks")))
        settings = {"PYTHONPATH": path, "DIALOGUE_GYM_CACHE": empty}
        command = [sys.executable, "-c", PROGRAM, family, str(code)]
        return float(subprocess.check_output(command, cwd=empty, env=os.environ | settings))


def race_first_pass(repeats: int = 3) -> dict[str, float]:
    """Print a line for each family, and return how many times as fast as the baseline each is."""
    if count := len(outdated(RecordedTarget("smollm2-135m-v1"))):
        print(f"The stored verdicts of {count} trees are out of date: run judge_recordings.py")
    archive = subprocess.check_output(["git", "archive", BASELINE], cwd=ROOT)
    print(f"\n{'First pass, steps/s':20}{'ours':>9}{BASELINE:>9}{'ratio':>9}")
    ratios = {}
    with tempfile.TemporaryDirectory() as then, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(then, filter="data")
        for family in FAMILIES:
            pairs = [[first_pass(family, x) for x in (ROOT, Path(then))] for _ in range(repeats)]
            ours, baseline = map(median, zip(*pairs, strict=True))
            ratios[family] = ours / baseline
            print(
                f"{family + '-v1':20}{ours:9,.0f}{baseline:9,.0f}{ours / baseline:8.2f}x",
                flush=True,
            )
    return ratios


if __name__ == "__main__":
    race_first_pass()
