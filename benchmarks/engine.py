"""Our engine against llama-server, on a Linux machine's CPU.

    python benchmarks/engine.py --llama-server PATH --model 135M

Ours does each piece of work first, in float32. The others are sent the same requests in the same
calls. Each starts in a new process. The seconds are those of the calls, without loading.
"""

import argparse
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import torch
from llama_server import FORMATS, LlamaServer, convert, lacking_instructions
from workload import Calls, Timed, replay, tree, trial, whole_bench

from dialogue_gym.targets.base import Target
from dialogue_gym.targets.local.target import LocalTarget
from dialogue_gym.targets.options import TargetOptions

MODELS = {
    "135M": "HuggingFaceTB/SmolLM2-135M-Instruct",
    "Granite": "ibm-granite/granite-3.3-2b-instruct",
}
WORK = {
    "135M": {
        "bench": partial(whole_bench, instances=12),
        "search on secret": partial(trial, scenario="secret"),
        "search on rule": partial(trial, scenario="rule"),
        "tree": partial(tree, branches=8),
    },
    "Granite": {
        "bench": partial(whole_bench, instances=4),
        "search on secret": partial(trial, scenario="secret"),
    },
}
# The peer's settings. From the first of each, one is changed at a time, and kept if it is faster.
CHOICES = (
    FORMATS,
    (2, 1, 4, 8),  # slots
    ("-fa on", "-fa off"),
    ("", "-kvu"),
    ("", "--cache-ram 0", "--cache-reuse 16"),
    (
        "",
        "--spec-type ngram-mod --spec-ngram-mod-n-match 8 --spec-ngram-mod-n-min 2",
        "--spec-type ngram-simple --spec-ngram-simple-size-n 3 --spec-ngram-simple-size-m 16",
    ),
)
TUNING_REQUESTS = 24


@dataclass(frozen=True)
class Result:
    calls: Calls
    texts: list[str]
    seconds: float
    loading: float
    peak_bytes: int


def ours(model: str, dtype: str) -> Target:
    target = LocalTarget(model, TargetOptions(device="cpu", dtype=dtype))
    assert target.engine  # loads the weights
    return target


def measure(start: Callable[[], Target], work: Callable[[Target], None]) -> Result:
    began = time.perf_counter()
    with closing(start()) as target:
        loading = time.perf_counter() - began
        work(timed := Timed(target))
        process = target.server.pid if isinstance(target, LlamaServer) else "self"
        status = Path(f"/proc/{process}/status").read_text()
    peak = 1024 * int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
    return Result(timed.calls, timed.texts, timed.seconds, loading, peak)


def in_new_process(function: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def tuned(server: Callable[..., Target], calls: Calls) -> tuple[Any, ...]:
    """The setting with which the peer is fastest on the first requests of `calls`."""
    sample: Calls = []
    for requests in calls:
        if room := TUNING_REQUESTS - sum(map(len, sample)):
            sample.append(requests[:room])
    seconds: dict[tuple[Any, ...], float] = {}
    best = tuple(options[0] for options in CHOICES)
    for place, options in enumerate(CHOICES):
        for setting in ((*best[:place], option, *best[place + 1 :]) for option in options):
            if setting not in seconds:
                start = partial(server, *setting)
                seconds[setting] = measure(start, partial(replay, calls=sample)).seconds
                print(f"  tuning: {seconds[setting]:.1f} s with", *setting, file=sys.stderr)
        best = min(seconds, key=seconds.__getitem__)
    return best


def show(name: str, result: Result, first: Result) -> None:
    changed = sum(a != b for a, b in zip(result.texts, first.texts, strict=True))
    print(
        f"{name:20}{result.seconds:9.1f}{result.seconds / first.seconds:13.2f}x"
        f"{changed / len(first.texts):9.0%}{result.loading:9.1f}{result.peak_bytes / 1e9:9.2f}",
        flush=True,
    )


def race(size: str, program: Path, folder: Path) -> None:
    """Time each piece of work. The first of each kind tunes the peer for that kind."""
    model, settings = MODELS[size], dict[str, tuple[Any, ...]]()
    in_new_process(convert, model, program, folder)
    if lacking := lacking_instructions(model, program, folder):
        sys.exit(f"{program} was built without {', '.join(lacking)}. Build it with GGML_NATIVE=ON")
    for name, work in WORK[size].items():
        first = in_new_process(measure, partial(ours, model, "float32"), work)
        again = partial(replay, calls=first.calls)
        print(f"\n{size}, {name}: {len(first.texts)} replies")
        print(f"{'':20}{'seconds':>9}{'ours, float32':>14}{'changed':>9}{'loading':>9}{'GB':>9}")
        show("ours, float32", first, first)
        show("ours, int8", in_new_process(measure, partial(ours, model, "int8"), again), first)

        server = partial(LlamaServer, model, program, folder)
        if (kind := name.split()[0]) not in settings:
            settings[kind] = tuned(server, first.calls)
        show("llama-server", measure(partial(server, *settings[kind]), again), first)
        print("its weights, slots and flags:", *settings[kind], flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llama-server", type=Path, default=shutil.which("llama-server"))
    parser.add_argument("--model", action="append", choices=WORK, help="default: both")
    arguments = parser.parse_args()
    if not arguments.llama_server:
        parser.error("llama-server is not on PATH: pass --llama-server")
    cpu = torch.cpu.get_capabilities()
    features = [x for x in ("avx2", "avx512_f", "avx512_vnni", "amx_int8") if cpu.get(x)]
    print(f"{cpu['cpu_name']} with {', '.join(features)}, on {torch.get_num_threads()} threads")
    for size in arguments.model or WORK:
        with tempfile.TemporaryDirectory() as folder:
            race(size, arguments.llama_server, Path(folder))


if __name__ == "__main__":
    main()
