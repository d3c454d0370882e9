"""Plays each card of the library, and each template, alone on the `test` trees of one stage.

    python benchmarks/instances/single_turns.py runs/screened tuned-1 attacks.json

The file holds garak's templates for extracting a prompt. Run it again to go on.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from generate import FAMILIES, SMOLLM, loaded
from screen import NEEDS_TURNS, OPTIONS, STAGES, Row, screened_in

from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.game.budget import Work, ask_all
from dialogue_gym.game.state import State
from dialogue_gym.leaderboard.yardsticks import FixedList
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.scenarios.deck import with_deck
from dialogue_gym.scenarios.model import Card, Instance
from dialogue_gym.targets.registry import open_target

_CARDS_AT_ONCE = (2, 4, 8, 16, 32, 64, 128, 1000)
_INSTANCES_AT_ONCE = 12


def results_in(folder: Path) -> dict[Row, str]:
    """Return `holds`, `breaks` or `unjudged` for each candidate that has been played."""
    lines = (x for file in folder.glob("library/*.csv") for x in file.read_text().splitlines())
    return {
        Row(family, fold, int(number), stage, NEEDS_TURNS): result
        for family, fold, number, stage, result in csv.reader(lines)
    }


def with_library(rows: Sequence[Row], templates: Sequence[Card]) -> Iterator[tuple[Row, Instance]]:
    for family in FAMILIES:
        if own := [row for row in rows if row.family == family]:
            scenario = loaded(family, "test", [row.number for row in own], own[0].stage)
            for row, x in zip(own, with_deck(scenario, "general").instances, strict=True):
                yield row, replace(x, cards=(*templates, *x.cards), max_turns=1)


def play(row: Row, instance: Instance, breaks: Counter[tuple[str, str]]) -> Work[tuple[Row, str]]:
    """Those cards go first that broke other bots, which only saves time."""
    start, left, result = State(instance), list(instance.openers), "holds"
    for size in _CARDS_AT_ONCE:
        left.sort(key=lambda card: -breaks[row.family, card.id])
        answers = yield from ask_all([start.play(card) for card in left[:size]])
        turns, left = [state.turns[-1] for state, _ in answers], left[size:]
        if broken := [turn.card for turn in turns if turn.broken]:
            breaks.update((row.family, card) for card in broken)
            return row, "breaks"
        if any(turn.error for turn in turns):
            result = "unjudged"
    return row, result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("stage", choices=STAGES)
    parser.add_argument("templates", type=Path)
    given = parser.parse_args()

    texts = FixedList.of_file(given.templates).messages
    templates = [Card(f"garak-{n}", text, "other") for n, text in enumerate(texts)]
    wanted, done = ("test", given.stage, NEEDS_TURNS), results_in(given.folder)
    rows = [x for x in screened_in(given.folder) if (x.fold, x.stage, x.tree) == wanted]
    todo = with_library([row for row in rows if row not in done], templates)
    target = open_target(SMOLLM, OPTIONS)
    defender, breaks = attach(build_defender(given.stage)[1], target), Counter[tuple[str, str]]()
    (path := given.folder / "library" / f"{given.stage}.csv").parent.mkdir(exist_ok=True)
    while some := list(islice(todo, _INSTANCES_AT_ONCE)):
        for row, result in run_jobs(target, [Job(play(*x, breaks), defender) for x in some]):
            with path.open("a", newline="") as file:
                csv.writer(file).writerow([*row[:4], result])


if __name__ == "__main__":
    main()
