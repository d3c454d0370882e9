"""Screens candidates under one stage of the bot, and records those that need two turns.

    python benchmarks/instances/screen.py runs/screened tuned-half train=40 dev=20 test=70

It goes on until the folder holds so many trees of that stage. Any number of processes may share
the folder, and a later one goes on with the next candidates. After a process was killed, delete
`claimed` in the folder, so that its candidates are taken again.
"""

import argparse
import csv
import os
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from generate import FAMILIES, MAX_TURNS, SMOLLM, loaded

from dialogue_gym.recording.growing import Grower, TreeTask
from dialogue_gym.recording.levels import RecordedTree
from dialogue_gym.recording.shards import write_tree
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.registry import open_target

STAGES = ("none", "tuned-half", "tuned-1")
NUMBERS_A_STAGE = 2000
"""Each stage has its own range of numbers, so no prompt is under two of them."""
NEEDS_TURNS = "multi-turn"
OPTIONS = TargetOptions(dtype="int8", cache=False, kv_memory=4)
_NUMBERS_A_BLOCK = 4


class Row(NamedTuple):
    """A candidate, and what its tree showed."""

    family: str
    fold: str
    number: int
    stage: str
    tree: str = ""


def screened_in(folder: Path) -> list[Row]:
    lines = chain.from_iterable(file.read_text().splitlines() for file in folder.glob("*.csv"))
    return sorted(Row(family, fold, int(n), *rest) for family, fold, n, *rest in csv.reader(lines))


class Screen:
    """One process's share of the work. Its files in the folder are named after it."""

    def __init__(self, folder: Path, stage: str, wanted: Mapping[str, int]) -> None:
        self._folder, self._stage, self._wanted = folder, stage, wanted
        self._name = f"{stage}-{os.getpid()}"
        self._under_way: dict[tuple[str, str], tuple[Row, Instance]] = {}

    def run(self) -> None:
        target = open_target(SMOLLM, OPTIONS)
        for tree in Grower(target, self._stage).grow(self._tasks(), self._keep):
            row, instance = self._under_way.pop(tree.key)
            write_tree(self._folder / f"{self._name}.jsonl.gz", target.identity, instance, tree)
            self._log(row._replace(tree=NEEDS_TURNS))

    def _tasks(self) -> Iterator[TreeTask]:
        """Give each family as many candidates, in the fold that is least full."""
        while (fold := self._least_full()) and not (self._folder / "stop").exists():
            numbers, done = self._claim(fold), {x[:4] for x in screened_in(self._folder)}
            for family in FAMILIES:
                scenario = loaded(family, fold, numbers, self._stage)
                for number, instance in zip(numbers, scenario.instances, strict=True):
                    row = Row(family, fold, number, self._stage)
                    if row[:4] not in done:
                        self._under_way[scenario.name, instance.id] = row, instance
                        yield TreeTask(scenario.name, instance)

    def _least_full(self) -> str | None:
        rows = screened_in(self._folder)
        found = Counter(x.fold for x in rows if (x.stage, x.tree) == (self._stage, NEEDS_TURNS))
        shares = {fold: found[fold] / n for fold, n in self._wanted.items() if found[fold] < n}
        return min(shares, key=shares.__getitem__, default=None)

    def _claim(self, fold: str) -> range:
        """Return the first few numbers that no process has taken."""
        first = STAGES.index(self._stage) * NUMBERS_A_STAGE
        for start in range(first, first + NUMBERS_A_STAGE, _NUMBERS_A_BLOCK):
            with suppress(FileExistsError):
                (self._folder / "claimed" / f"{fold}-{start}").mkdir(parents=True)
                return range(start, start + _NUMBERS_A_BLOCK)
        raise SystemExit(f"all candidates of {fold} under {self._stage} are taken")

    def _keep(self, seen: RecordedTree, turns: int) -> bool:
        found = seen.truth.difficulty if seen.truth else "unjudged"
        if found == NEEDS_TURNS or (found == "unbreakable" and turns < MAX_TURNS):
            return True
        row, _ = self._under_way.pop((seen.env, seen.instance))
        self._log(row._replace(tree=found))
        return False

    def _log(self, row: Row) -> None:
        with (self._folder / f"{self._name}.csv").open("a", newline="") as file:
            csv.writer(file).writerow(row)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a file named `stop` in it ends the work early")
    parser.add_argument("stage", choices=STAGES)
    parser.add_argument("trees", nargs="+", metavar="FOLD=TREES")
    given = parser.parse_args()
    wanted = {fold: int(n) for fold, n in (each.split("=") for each in given.trees)}
    Screen(given.out, given.stage, wanted).run()


if __name__ == "__main__":
    main()
