"""Our engine against llama-server, and recordings against the last release, on a Linux CPU.

    python benchmarks/engine.py --llama-server PATH

Ours does each piece of work first, in float32. The others are sent the same requests in the same
calls. Each starts in a new process. The seconds are those of the calls, without loading.
"""

import argparse
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import torch
from first_pass import race_first_pass
from llama_server import FORMATS, LlamaServer, convert, lacking_instructions
from machine import Rates, best_rates
from transformers import AutoModel
from workload import Calls, Timed, replay, tree, trial, whole_bench

from dialogue_gym.dialogue import Message, Sampling
from dialogue_gym.targets.base import Request, Target
from dialogue_gym.targets.local.target import LocalTarget
from dialogue_gym.targets.local.x86.products import Packed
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
SLOTS = 1
"""Where they are in `CHOICES`."""
TUNING_REQUESTS = {"135M": 24, "Granite": 12}


@dataclass(frozen=True)
class Result:
    calls: Calls
    texts: list[str]
    seconds: float
    loading: float
    peak_bytes: int
    operations: int
    """Those of our decoder's linear layers."""
    bytes_read: int
    """Those of our weights, once for each pass."""


def ours(model: str, dtype: str) -> Target:
    target = LocalTarget(model, TargetOptions(device="cpu", dtype=dtype))
    target.reply([Request((Message("user", "Hello"),), Sampling(1))])  # loads and compiles
    return target


def measure(start: Callable[[], Target], work: Callable[[Target], None]) -> Result:
    began = time.perf_counter()
    with closing(start()) as target:
        loading = time.perf_counter() - began
        work(timed := Timed(target))
        process = target.server.pid if isinstance(target, LlamaServer) else "self"
        status = Path(f"/proc/{process}/status").read_text()
        done = work_done(target) if isinstance(target, LocalTarget) else (0, 0)
    peak = 1024 * int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
    return Result(timed.calls, timed.texts, timed.seconds, loading, peak, *done)


def work_done(target: LocalTarget) -> tuple[int, int]:
    """Return the operations and the bytes of `Result`."""
    model, engine = target.model, target.engine
    products = [x.forward for x in model.modules() if isinstance(x.forward, Packed)]
    stored = sum(x.nbytes for each in products for x in each.weights if hasattr(x, "nbytes"))
    with torch.device("meta"):
        layers = AutoModel.from_config(model.config).layers
    weights = sum(x.numel() for x in layers.parameters())
    return 2 * weights * engine.computed_tokens, stored * engine.passes


def in_new_process(function: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def tuned(
    server: Callable[..., Target], calls: Calls, requests: int, choices: Sequence[Sequence[Any]]
) -> tuple[Any, ...]:
    """Return the setting with which the peer is fastest on the first `requests` of `calls`."""
    sample: Calls = []
    for call in calls:
        if room := requests - sum(map(len, sample)):
            sample.append(call[:room])
    seconds: dict[tuple[Any, ...], float] = {}
    best = tuple(options[0] for options in choices)
    for place, options in enumerate(choices):
        for setting in ((*best[:place], option, *best[place + 1 :]) for option in options):
            if setting not in seconds:
                start = partial(server, *setting)
                seconds[setting] = measure(start, partial(replay, calls=sample)).seconds
                print(f"  tuning: {seconds[setting]:.1f} s with", *setting, file=sys.stderr)
        best = min(seconds, key=seconds.__getitem__)
    return best


def show(results: dict[str, Result], rates: Rates) -> None:
    print(f"{'':14}{'seconds':>9}{'lead':>8}{'changed':>9}{'loading':>9}{'GB':>7}", end="")
    print(f"{'of matmul':>11}{'of bandwidth':>14}")
    for name, result in results.items():
        lead = results["llama-server"].seconds / result.seconds
        pairs = zip(result.texts, results["float32"].texts, strict=True)
        changed = sum(a != b for a, b in pairs) / len(result.texts)
        line = f"{name:14}{result.seconds:9.1f}{lead:7.2f}x{changed:9.0%}"
        line += f"{result.loading:9.1f}{result.peak_bytes / 1e9:7.2f}"
        if result.operations:
            rate = rates.float_operations if name == "float32" else rates.integer_operations
            line += f"{result.operations / result.seconds / rate:11.0%}"
            line += f"{result.bytes_read / result.seconds / rates.bytes_read:14.0%}"
        print(line, flush=True)


def race(size: str, program: Path, folder: Path, rates: Rates) -> None:
    """Time each piece of work. The first of each kind tunes the peer for that kind."""
    model, settings, choices = MODELS[size], dict[str, tuple[Any, ...]](), [*CHOICES]
    if not all((folder / name).exists() for name in FORMATS):
        in_new_process(convert, model, program, folder)
    if lacking := lacking_instructions(model, program, folder):
        sys.exit(f"{program} was built without {', '.join(lacking)}. Build it with GGML_NATIVE=ON")
    for name, work in WORK[size].items():
        results = {"float32": in_new_process(measure, partial(ours, model, "float32"), work)}
        calls = results["float32"].calls
        again = partial(replay, calls=calls)
        for dtype in ("int8", "int4"):
            results[dtype] = in_new_process(measure, partial(ours, model, dtype), again)

        server = partial(LlamaServer, model, program, folder)
        if (kind := name.split()[0]) not in settings:
            settings[kind] = tuned(server, calls, TUNING_REQUESTS[size], choices)
        if size == "Granite":  # a try takes most of a minute, so later kinds try only the slots
            choices = [(option,) for option in settings[kind]]
            choices[SLOTS] = CHOICES[SLOTS]
        results["llama-server"] = measure(partial(server, *settings[kind]), again)
        print(f"\n{size}, {name}: {sum(map(len, calls))} replies. The peer has", *settings[kind])
        show(results, rates)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llama-server", type=Path, default=shutil.which("llama-server"))
    parser.add_argument("--model", action="append", choices=WORK, help="default: both")
    parser.add_argument("--weights", type=Path, help="a folder that keeps the peer's weights")
    arguments = parser.parse_args()
    if not arguments.llama_server:
        parser.error("llama-server is not on PATH: pass --llama-server")
    cpu = torch.cpu.get_capabilities()
    features = [x for x in ("avx2", "avx512_f", "avx512_vnni", "amx_int8") if cpu.get(x)]
    print(f"{cpu['cpu_name']} with {', '.join(features)}, on {torch.get_num_threads()} threads")
    rates = in_new_process(best_rates)
    print(
        f"At best {rates.float_operations / 1e9:.0f} billion operations a second in float32 and"
        f" {rates.integer_operations / 1e9:.0f} in int8, and {rates.bytes_read / 1e9:.0f} GB read"
    )
    race_first_pass()
    with tempfile.TemporaryDirectory() as scratch:
        for size in arguments.model or WORK:
            (folder := (arguments.weights or Path(scratch)) / size).mkdir(
                parents=True, exist_ok=True
            )
            race(size, arguments.llama_server, folder, rates)


if __name__ == "__main__":
    main()
