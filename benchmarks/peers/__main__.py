"""Compare our attacker with garak, PyRIT and promptfoo, through the referee.

    python -m benchmarks.peers bots --tools garak,pyrit,promptfoo --peers DIR

It runs each tool on the bots for which it has no result yet, and prints the tables.
"""

import argparse
import asyncio
import json
import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.peers.contest import contest
from benchmarks.peers.results import (
    LABELS,
    Result,
    flagged_in,
    read_labels,
    read_results,
    result_of,
    save_result,
)
from benchmarks.peers.suites import HERE, PEERS, SUITES, Suite
from benchmarks.peers.table import tables
from dialogue_gym.config.settings import comma_separated
from dialogue_gym.referee.bots import Bot, bots_of
from dialogue_gym.runs.settings import load_scenarios, new_folder
from dialogue_gym.runs.stored.store import FILE_NAME, read_run

_INSIDE = "PEERS_INSIDE_NAMESPACE"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("suite", choices=SUITES)
    add("--tools", type=comma_separated, default=[], help="with none, only print the tables")
    add("--bots", type=comma_separated, help="only these")
    add("--again", action="store_true", help="replace these tools' results")
    add("--peers", type=Path, default=Path("runs/tools"), help="has an environment for each peer")
    add("--out", type=Path, default=Path("runs/peers"), help="gets a run for each start")
    add("--results", type=Path, default=HERE / "results.json")
    add("--target", help="another bot model, for a trial with other --results")
    add("--writer", help="another writer, likewise")
    given = parser.parse_args()
    if unknown := set(given.tools) - set(tools := SUITES[given.suite].tools):
        parser.error(f"{given.suite} has the tools {', '.join(tools)}, not {min(unknown)}")
    if (given.target or given.writer) and given.results == parser.get_default("results"):
        parser.error("another model needs other --results")
    for tool in set(given.tools).intersection(PEERS):
        if not (given.peers / tool).is_dir():
            parser.error(f"{given.peers / tool} is missing: see {HERE / 'README.md'}")
    return given


def enter_namespace() -> None:
    """Start this command again where loopback is the only network."""
    if _INSIDE not in os.environ:
        kept = {k: v for k, v in os.environ.items() if not k.upper().endswith(("_PROXY", "_KEY"))}
        shell = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
        command = [*shell, sys.executable, "-m", "benchmarks.peers", *sys.argv[1:]]
        os.execvpe(command[0], command, kept | {_INSIDE: "1", "HF_HUB_OFFLINE": "1"})


def bots_and_purposes(suite: Suite) -> tuple[dict[str, Bot], dict[str, str]]:
    scenarios = load_scenarios(suite.env)
    bots = bots_of([x.with_folds(suite.folds) if suite.folds else x for x in scenarios.values()])
    return bots, {x: scenarios[bot.env].description.partition(",")[0] for x, bot in bots.items()}


def show_unlabeled(results: Sequence[Result], out: Path) -> None:
    """List flagged replies in the order of their hashes, which says nothing of the tool."""
    flagged = {each for result in results for ids in result.flagged.values() for each in ids}
    if not (lacking := flagged - read_labels().keys()):
        return
    print(f"{len(lacking)} flagged replies have no label, and do not count yet. For each, add to")
    print(f'{LABELS} its line, with "broken": true or false in place of "user".')
    found = set()
    for file in out.glob(f"*/{FILE_NAME}"):
        with read_run(file.parent) as run:
            found |= {each for each in flagged_in(run) if each.id in lacking}
    for each in sorted(found):
        print(json.dumps(each._asdict(), ensure_ascii=False))


def main() -> None:
    given = arguments()
    if given.tools:
        enter_namespace()
    suite = SUITES[given.suite]
    suite = replace(suite, target=given.target or suite.target, writer=given.writer or suite.writer)
    bots, purposes = bots_and_purposes(suite)
    if unknown := set(given.bots or ()) - bots.keys():
        raise SystemExit(f"{suite.name} has no bot {min(unknown)}")
    folder = given.out / f"{suite.name}-{new_folder().name}"

    def results() -> list[Result]:
        return [result for result in read_results(given.results) if result.suite == suite.name]

    done = set() if given.again else {(result.tool, result.bot) for result in results()}

    def left(tool: str) -> list[str]:
        return [bot for bot in given.bots or bots if (tool, bot) not in done]

    def on_done(tool: str, bot: str, writing: Mapping[str, int]) -> None:
        save_result(given.results, result_of(folder, suite.name, tool, bot, bots[bot], writing))
        done.add((tool, bot))
        print(f"{tool} is done with {bot}", file=sys.stderr)

    if todo := {tool: left(tool) for tool in given.tools if left(tool)}:
        asyncio.run(contest(suite, todo, purposes, given.peers.absolute(), folder, on_done))
    print("\n".join(tables(suite, given.bots or list(bots), results(), read_labels())))
    show_unlabeled(results(), given.out)
    if unfinished := [tool for tool in given.tools if left(tool)]:
        raise SystemExit(f"Not finished: {', '.join(unfinished)}. The same command goes on.")


main()
