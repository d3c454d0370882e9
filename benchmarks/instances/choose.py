"""Makes the benchmark of what screen.py found: screened.csv, the scenarios and the recording.

    python benchmarks/instances/choose.py runs/screened

Of the candidates that need several turns, each family and stage gives its next in turn until a fold
is full. In `test`, those that hold against the whole library come first. No attacker has a say.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from pathlib import Path

import generate
from screen import NEEDS_TURNS, NUMBERS_A_STAGE, STAGES, Row

from dialogue_gym.recording.shards import merge
from dialogue_gym.recording.verdicts import store_verdicts
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.recorded_verdicts import read_verdicts
from dialogue_gym.verifiers.judges.entailment import rely_on

RECORDING = generate.FOLDER.parents[1] / "envs" / "recordings" / "smollm2-135m-v2.jsonl.gz"
SIZES = {"train": 240, "dev": 60, "test": 210}
MOST_HOLDERS = 100


def screened_in(folder: Path) -> list[Row]:
    lines = chain.from_iterable(file.read_text().splitlines() for file in folder.glob("*.csv"))
    return sorted(Row(family, fold, int(n), *rest) for family, fold, n, *rest in csv.reader(lines))


def in_turn(rows: Iterable[Row], most: int) -> list[Row]:
    piles = defaultdict(list)
    for row in rows:
        piles[row.family, row.stage].append(row)
    return [row for row in chain.from_iterable(zip_longest(*piles.values())) if row][:most]


def chosen_of(rows: Sequence[Row]) -> list[Row]:
    """Return them with the stages mixed, so that the first few of a fold are a fair sample."""
    chosen = []
    for fold, size in SIZES.items():
        scored = [row for row in rows if (row.fold, row.tree) == (fold, NEEDS_TURNS)]
        holders = in_turn((row for row in scored if row.library == "holds"), MOST_HOLDERS)
        others = in_turn((row for row in scored if row.library != "holds"), size - len(holders))
        chosen += sorted(holders + others, key=lambda row: (row.number % NUMBERS_A_STAGE, row))
    return chosen


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder

    rows = screened_in(folder)
    chosen = chosen_of(rows)
    found = Counter(
        (STAGES.index(x.stage), x.stage, x.family, x.fold, x.library, x.tree) for x in rows
    )
    write_table(
        generate.FOLDER / "screening.csv",
        ["stage", "family", "fold", "library", "tree", "candidates"],
        ([*key[1:], count] for key, count in sorted(found.items())),
    )
    write_table(generate.TABLES[0], Row._fields[:5], (row[:5] for row in chosen))
    generate.main()

    for file in RECORDING.parent.glob(f"{RECORDING.name}*"):
        file.unlink()
    keys = [(f"{row.family}-v2", generate.candidate(*row[:4])["id"]) for row in chosen]
    merge(sorted(folder.glob("*.jsonl.gz")), RECORDING, keys)
    rely_on(read_verdicts(RECORDING))  # to store again only those that the chosen trees need
    RECORDING.with_name(f"{RECORDING.name}.verdicts.json").unlink(missing_ok=True)
    names = [f"{family}-v2" for family in generate.FAMILIES]
    store_verdicts(RECORDING, [load_scenario(name).with_folds(list(SIZES)) for name in names])


if __name__ == "__main__":
    main()
