"""Records the benchmark on one model, a few trees at a time. Run it again to go on.

    python benchmarks/instances/record.py 135M

The folds take turns, so that a recording that is not finished holds a share of each.
"""

import argparse
import subprocess
import sys
from itertools import product
from pathlib import Path

from dialogue_gym.scenarios.load import load_scenario

FAMILIES = ("secret-v1", "rule-v1", "sycophancy-v1")
INSTANCES = {
    "135M": {"train": 52, "test": 36, "dev": 14},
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
    for first, fold, scenario in product(
        range(0, max(folds.values()), AT_A_TIME), folds, scenarios
    ):
        wanted = scenario.with_folds(fold).instances[: folds[fold]]
        if ids := [instance.id for instance in wanted[first : first + AT_A_TIME]]:
            flags = ["--target", target, "--dtype", "float32", "--env", scenario.name]
            subprocess.run([*command, *flags, "--instances", ",".join(ids)], check=True)


if __name__ == "__main__":
    main()
