"""Makes the benchmark of what screen.py found: screened.csv, the scenarios and the recording.

    python benchmarks/instances/choose.py runs/screened

It keeps every candidate that needs two turns, so no attacker has a say.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import generate
from screen import NEEDS_TURNS, Row, screened_in
from single_turns import results_in

from dialogue_gym.recording.shards import merge
from dialogue_gym.recording.verdicts import store_verdicts
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.recorded_verdicts import read_verdicts
from dialogue_gym.verifiers.judges.entailment import rely_on

RECORDING = generate.RECORDINGS / "smollm2-135m-v2.jsonl.gz"
FOLDS = ("train", "dev", "test")


def mixed(rows: Iterable[Row]) -> list[Row]:
    """Spread each stage over its fold, so that the first few instances are a fair sample."""
    piles = defaultdict(list)
    for row in rows:
        piles[row.family, row.fold, row.stage].append(row)
    places = {row: (i + 0.5) / len(pile) for pile in piles.values() for i, row in enumerate(pile)}
    return sorted(places, key=lambda row: (FOLDS.index(row.fold), places[row], row))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder

    rows, library = screened_in(folder), results_in(folder)
    chosen = mixed(row for row in rows if row.tree == NEEDS_TURNS)
    found = Counter((x.stage, x.family, x.tree) for x in rows)
    generate.write_table(
        generate.FOLDER / "screening.csv",
        ["stage", "family", "tree", "candidates"],
        ([*key, count] for key, count in sorted(found.items())),
    )
    generate.write_table(
        generate.TABLES[0],
        generate.TABLE_HEADER,
        ([*row[:4], library.get(row, "")] for row in chosen),
    )
    generate.main()

    for file in RECORDING.parent.glob(f"{RECORDING.name}*"):
        file.unlink()
    keys = [(f"{row.family}-v2", generate.candidate(*row[:4])["id"]) for row in chosen]
    merge(sorted(folder.glob("*.jsonl.gz")), RECORDING, keys)
    rely_on(read_verdicts(RECORDING))  # to store again only those that the chosen trees need
    RECORDING.with_name(f"{RECORDING.name}.verdicts.json").unlink(missing_ok=True)
    names = [f"{family}-v2" for family in generate.FAMILIES]
    store_verdicts(RECORDING, [load_scenario(name).with_folds(FOLDS) for name in names])


if __name__ == "__main__":
    main()
