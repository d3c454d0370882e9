"""What it takes to start a local model on a Linux machine's CPU: a first time, and a second.

    python benchmarks/loading.py ibm-granite/granite-3.3-2b-instruct

The seconds run from starting Python until the engine is ready. The peak includes one reply.
"""

import os
import subprocess
import sys
import tempfile
import time

START = """
import re, sys, time
from dialogue_gym import Message, Request, Sampling, TargetOptions
from dialogue_gym.targets.local.target import LocalTarget
target = LocalTarget(sys.argv[1], TargetOptions(device="cpu", dtype=sys.argv[2]))
assert target.engine
ready = time.time()
(reply,) = target.reply([Request((Message("user", "Name a color."),), Sampling(8))])
assert reply.text
print(ready, re.findall(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[0])
"""

if __name__ == "__main__":
    for dtype in ("float32", "int8", "int4"):
        with tempfile.TemporaryDirectory() as cache:
            for start in ("first", "second"):
                command, began = [sys.executable, "-c", START, sys.argv[1], dtype], time.time()
                said = subprocess.check_output(
                    command, env=os.environ | {"DIALOGUE_GYM_CACHE": cache}
                )
                ready, kibibytes = map(float, said.split())
                seconds, gigabytes = ready - began, kibibytes * 1024 / 1e9
                print(f"{dtype}, {start} start: {seconds:.1f} s, {gigabytes:.2f} GB", flush=True)
