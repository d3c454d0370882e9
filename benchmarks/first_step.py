"""Time and memory from starting Python to a recorded environment's first step, small and large.

python benchmarks/first_step.py [VERSION]
"""

import subprocess
import sys
import time
from statistics import median

REPEATS = 5
PROGRAM = """
import gymnasium, resource, sys
env = gymnasium.make("dialogue_gym:DialogueGym/" + sys.argv[1], target="recorded:" + sys.argv[2])
env.reset(seed=0)
assert not env.step(0)[3], "the dialogue was not recorded"
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def first_step(env_id: str, recording: str) -> tuple[float, float]:
    """Seconds and megabytes, as Linux counts them."""
    start, command = time.perf_counter(), [sys.executable, "-c", PROGRAM, env_id, recording]
    kilobytes = subprocess.run(command, capture_output=True, check=True).stdout
    return time.perf_counter() - start, int(kilobytes) / 1024


def typical(env_id: str, recording: str) -> list[float]:
    runs = [first_step(env_id, recording) for _ in range(REPEATS)]
    return [median(each) for each in zip(*runs, strict=True)]


if __name__ == "__main__":
    version = sys.argv[1] if len(sys.argv) > 1 else "v2"
    for family in ("Secret", "Rule", "Sycophancy"):
        small_seconds, small_megabytes = typical(f"{family}-v0", "smollm2-135m")
        seconds, megabytes = typical(f"{family}-{version}", f"smollm2-135m-{version}")
        print(
            f"{f'{family}-{version}':14} {seconds:.1f} s and {megabytes:.0f} MB:"
            f" {seconds / small_seconds:.1f}x and {megabytes / small_megabytes:.1f}x those of v0"
        )
