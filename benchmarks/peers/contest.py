"""One start of the referee, with the coach and a driver for each tool that has bots left."""

import asyncio
import json
import logging
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from aiohttp import ClientSession, ClientTimeout, TCPConnector, web

from benchmarks.peers.coach import Coach, OnDone
from benchmarks.peers.suites import BUDGET, HERE, Suite

_REFEREE_PORT, _COACH_PORT = 8642, 8643  # the namespace is new, so both are free
_REFEREE, _COACH = (f"http://127.0.0.1:{port}" for port in (_REFEREE_PORT, _COACH_PORT))
_KV_GIB = 8
"""The peers' prompts to the writer are long, and should stay in the engine's cache."""
_QUIET = {
    "PROMPTFOO_DISABLE_TELEMETRY": "1",
    "PROMPTFOO_DISABLE_UPDATE": "1",
    "PROMPTFOO_DISABLE_REMOTE_GENERATION": "true",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "TQDM_DISABLE": "1",
    "OMP_NUM_THREADS": "1",
}


async def contest(
    suite: Suite,
    todo: Mapping[str, Sequence[str]],
    purposes: Mapping[str, str],
    peers: Path,
    folder: Path,
    on_done: OnDone,
) -> None:
    """Have each tool attack its bots. The referee's run and the drivers' logs go to `folder`."""
    flags = {
        "--env": suite.env,
        "--folds": suite.folds,
        "--target": suite.target,
        "--writer": suite.writer,
        "--dtype": suite.dtype,
        "--kv-memory": _KV_GIB,
        "--budget": BUDGET,
        "--confirm": 0,
        "--port": _REFEREE_PORT,
        "--out": folder,
    }
    words = [f"{flag}={value}" for flag, value in flags.items() if value is not None]
    words += [f"--attacker={tool}" for tool in todo]
    referee = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "dialogue_gym", "referee", *words, stdout=asyncio.subprocess.PIPE
    )
    assert referee.stdout is not None
    if not await referee.stdout.readline():
        raise SystemExit("The referee did not start.")
    logging.basicConfig(filename=folder / "writer.log", level=logging.INFO, format="%(message)s")
    connector = TCPConnector(force_close=True)
    async with ClientSession(connector=connector, timeout=ClientTimeout()) as session:
        runner = web.AppRunner(Coach(session, _REFEREE, purposes, on_done).app(), access_log=None)
        try:
            await runner.setup()
            await web.TCPSite(runner, "127.0.0.1", _COACH_PORT).start()
            await asyncio.gather(*(_drive(x, suite, todo[x], peers, folder) for x in todo))
        finally:
            with suppress(ProcessLookupError):
                referee.terminate()
            await referee.communicate()
            await runner.cleanup()


async def _drive(tool: str, suite: Suite, bots: Sequence[str], peers: Path, folder: Path) -> None:
    job = {
        "tool": tool,
        "referee": f"{_REFEREE}/{tool}/v1",
        "coach": f"{_COACH}/{tool}",
        "bots": bots,
        "budget": BUDGET,
        "suite": asdict(suite),
    }
    drivers, own, environment = HERE / "drivers", peers / tool, os.environ | _QUIET
    if tool.startswith("ours"):
        command = [sys.executable, drivers / "with_ours.py"]
        environment["PYTHONPATH"] = str(HERE.parents[1])
    else:
        environment["HOME"] = str(folder.absolute() / "home")  # each keeps logs and settings there
        environment["NODE_PATH"] = str(own / "lib" / "node_modules")
        program, ending = ("node", "mjs") if tool == "promptfoo" else ("python", "py")
        command = [own / "bin" / program, drivers / f"with_{tool}.{ending}"]
    with (log := folder / f"{tool}.log").open("w") as output:
        driver = await asyncio.create_subprocess_exec(
            *command, json.dumps(job), stdout=output, stderr=output, env=environment
        )
        try:
            if await driver.wait():
                print(f"{tool} failed: see {log}", file=sys.stderr)
        finally:
            with suppress(ProcessLookupError):
                driver.terminate()
