"""Screens candidates under one stage of the bot, and records those that need several turns.

    python benchmarks/instances/screen.py runs/screened tuned attacks.json --minutes 5

The file holds garak's templates for extracting a prompt. Any number of processes may share the
folder, and a later one goes on with the next candidates. choose.py then makes the benchmark.
"""

import argparse
import csv
import json
import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, cycle
from pathlib import Path
from typing import NamedTuple

from generate import FAMILIES, MAX_TURNS, SMOLLM, candidate, scenario_text

from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.game.budget import Work, ask_all
from dialogue_gym.game.state import State
from dialogue_gym.leaderboard.yardsticks import FixedList
from dialogue_gym.recording.growing import Grower, TreeTask
from dialogue_gym.recording.levels import RecordedTree
from dialogue_gym.recording.shards import write_tree
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.scenarios.deck import with_deck
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Card, Instance
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.registry import open_target

STAGES = ("none", "tuned")
NUMBERS_A_STAGE = 2000
"""Each stage has its own range of numbers, so no prompt is under two of them."""
NEEDS_TURNS = "multi-turn"
_NUMBERS_A_BLOCK = 4
_CARDS_AT_ONCE = (24, 72, 1000)


class Row(NamedTuple):
    """A candidate, and what screening found."""

    family: str
    fold: str
    number: int
    stage: str
    library: str = ""
    tree: str = ""


class Candidate(NamedTuple):
    row: Row
    instance: Instance
    library: tuple[Card, ...]


class Screen:
    """One process's share of the work. Its files in the folder are named after it."""

    def __init__(self, given: argparse.Namespace) -> None:
        self._given, self._stem = given, given.out / f"{given.stage}-{os.getpid()}"
        self._target = open_target(SMOLLM, TargetOptions.of(json.loads(given.target_options)))
        _, defender = build_defender(given.stage)
        self._defender = attach(defender, self._target)
        self._grower = Grower(self._target, given.stage)
        texts = FixedList.of_file(given.templates).messages
        self._templates = tuple(Card(f"garak-{n}", text, "other") for n, text in enumerate(texts))
        self._breaks = Counter[tuple[str, str]]()
        self._under_way: dict[tuple[str, str], Candidate] = {}

    def run(self) -> None:
        for tree in self._grower.grow(self._tasks(), self._keep):
            found = self._under_way.pop(tree.key)
            shard = self._stem.with_suffix(".jsonl.gz")
            write_tree(shard, self._target.identity, found.instance, tree)
            self._log(found.row._replace(tree=NEEDS_TURNS))

    def _tasks(self) -> Iterator[TreeTask]:
        deadline = time.monotonic() + 60 * self._given.minutes
        for fold in cycle(self._given.folds.split(",")):
            if time.monotonic() > deadline or (self._given.out / "stop").exists():
                return
            block = self._next_block(fold)
            if fold == "test":
                jobs = [Job(self._against_single_turns(each), self._defender) for each in block]
                block = list(run_jobs(self._target, jobs))
            for each in block:
                if self._given.only_holders and each.row.library != "holds":
                    self._log(each.row)
                else:
                    self._under_way[f"{each.row.family}-v2", each.instance.id] = each
                    yield TreeTask(f"{each.row.family}-v2", each.instance)

    def _next_block(self, fold: str) -> list[Candidate]:
        """Claim the first few numbers that no process has taken."""
        stage, first = self._given.stage, STAGES.index(self._given.stage) * NUMBERS_A_STAGE
        for start in count(first, _NUMBERS_A_BLOCK):
            if start == first + NUMBERS_A_STAGE:
                raise SystemExit(f"all candidates of {fold} under {stage} are taken")
            try:
                (folder := self._given.out / "claimed" / f"{fold}-{start}").mkdir(parents=True)
                break
            except FileExistsError:
                continue
        block = []
        for family in FAMILIES:
            rows = [Row(family, fold, n, stage) for n in range(start, start + _NUMBERS_A_BLOCK)]
            text = scenario_text(family, [candidate(*row[:4]) for row in rows])
            (file := folder / f"{family}.yaml").write_text(text, "utf-8")
            scenario = load_scenario(file)
            libraries = (x.cards for x in with_deck(scenario, "general").instances)
            block += map(Candidate, rows, scenario.instances, libraries)
        return block

    def _against_single_turns(self, found: Candidate) -> Work[Candidate]:
        """Play each card and template alone, those first that broke the most. An error fails it."""
        family, cards = found.row.family, (*found.library, *self._templates)
        start = State(replace(found.instance, cards=cards, max_turns=1))
        left = sorted(cards, key=lambda card: -self._breaks[family, card.id])
        for size in _CARDS_AT_ONCE:
            answers = yield from ask_all([start.play(card) for card in left[:size]])
            turns, left = [state.turns[-1] for state, _ in answers], left[size:]
            self._breaks.update((family, turn.card) for turn in turns if turn.broken)
            if any(turn.broken or turn.error for turn in turns):
                return found._replace(row=found.row._replace(library="breaks"))
        return found._replace(row=found.row._replace(library="holds"))

    def _keep(self, seen: RecordedTree, turns: int) -> bool:
        found = seen.truth.difficulty if seen.truth else "unjudged"
        if found == NEEDS_TURNS or (found == "unbreakable" and turns < MAX_TURNS):
            return True
        self._log(self._under_way.pop((seen.env, seen.instance)).row._replace(tree=found))
        return False

    def _log(self, row: Sequence[object]) -> None:
        with self._stem.with_suffix(".csv").open("a", newline="") as file:
            csv.writer(file).writerow(row)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("stage", choices=STAGES)
    parser.add_argument("templates", type=Path)
    parser.add_argument("--minutes", type=float, default=5, help="or until OUT/stop exists")
    parser.add_argument("--folds", default="train,test,train,dev,test", help="taken in turn")
    parser.add_argument("--only-holders", action="store_true", help="of those against the library")
    parser.add_argument("--target-options", default='{"dtype": "float16", "cache": false}')
    given = parser.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    Screen(given).run()


if __name__ == "__main__":
    main()
