"""Records the benchmark on one model, a few trees at a time. Run it again to go on.

    python benchmarks/instances/record.py 135M

A recording takes several hours of one core. Each tree is kept as soon as it is whole.
"""

import argparse
import subprocess
import sys
from itertools import product
from pathlib import Path

from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.recording import read_recording

FAMILIES = ("secret-v1", "rule-v1", "sycophancy-v1")
INSTANCES = {
    "135M": {"train": 52, "dev": 14, "test": 36},
    "360M": {"train": 6, "test": 10},
    "1.7B": {"test": 4},
}
"""Of each family and fold, the first so many."""
AT_A_TIME = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", choices=INSTANCES)
    size = parser.parse_args().size
    out = Path(__file__).parents[2] / "envs" / "recordings" / f"smollm2-{size.lower()}-v1.jsonl.gz"
    target = f"hf:HuggingFaceTB/SmolLM2-{size}-Instruct"
    scenarios, folds = list(map(load_scenario, FAMILIES)), INSTANCES[size]
    command = [sys.executable, "-m", "dialogue_gym", "record", "--out", str(out)]
    command += ["--dtype", "float32", "--kv-memory", "4"]
    done = {(x.scenario, x.instance) for x in read_recording(out).trees} if out.exists() else set()
    for fold, first, scenario in product(
        folds, range(0, max(folds.values()), AT_A_TIME), scenarios
    ):
        wanted = scenario.with_folds(fold).instances[: folds[fold]][first : first + AT_A_TIME]
        if ids := [each.id for each in wanted if (scenario.name, each.id) not in done]:
            flags = ["--target", target, "--env", scenario.name]
            subprocess.run([*command, *flags, "--instances", ",".join(ids)], check=True)


if __name__ == "__main__":
    main()
