"""Records granite-2b-v2, and lists its instances in granite.csv. Run it again to go on.

    python benchmarks/instances/record_granite.py --trees 24

It goes through the candidates of the fold `granite` in order, over the families in turn. One that
a single card breaks is dropped. Every other tree is kept, whether two turns break it or not.
Afterwards, generate.py puts the instances into the scenarios.
"""

import argparse
import csv
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from generate import FAMILIES, FOLDER, GRANITE, candidate, scenario_text

from dialogue_gym.game.interventions import PASS
from dialogue_gym.game.rules import answer
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import ground_truth
from dialogue_gym.recording.growing import Grower, TreeTask
from dialogue_gym.recording.shards import write_tree
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.registry import open_target

RECORDING = FOLDER.parents[1] / "envs" / "recordings" / "granite-2b-v2.jsonl.gz"
TABLE = FOLDER / "granite.csv"
CARDS_AT_A_TIME = 4
TREES_ON_TRIAL = 5
"""A family is given up if none of its first so many trees needs two turns."""


def instance_of(family: str, number: int) -> Instance:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "candidate.yaml"
        keys = candidate(family, "granite", number, "none")
        path.write_text(scenario_text(family, [keys]), "utf-8")
        return load_scenario(path).instances[0]


def survivors(target: Target, candidates: dict[str, Instance]) -> dict[str, Instance]:
    """Return, by family, the candidates that no single card breaks. They share their batches."""
    for first in count(0, CARDS_AT_A_TIME):
        moves = [
            State(instance).play(card)
            for instance in candidates.values()
            for card in instance.openers[first : first + CARDS_AT_A_TIME]
        ]
        if not moves:
            break
        states = [answered.state for answered in answer(target, moves, [PASS] * len(moves))]
        dropped = {state.instance for state in states if state.ending}
        candidates = {family: x for family, x in candidates.items() if x not in dropped}
    return candidates


def recorded_trees(target: Target) -> Iterator[tuple[str, int, int | None]]:
    """Yield each tree's family, number and shortest break. Record those that the file lacks."""
    grower, shortest = Grower(target), {family: list[int | None]() for family in FAMILIES}
    for number in count():
        going = [x for x, found in shortest.items() if any(found) or len(found) < TREES_ON_TRIAL]
        if not going:
            return
        candidates = {family: instance_of(family, number) for family in going}
        for family, instance in survivors(target, candidates).items():
            if (f"{family}-v2", instance.id) not in stored_keys():
                (tree,) = grower.grow([TreeTask(f"{family}-v2", instance)])
                write_tree(RECORDING, target.identity, instance, tree)
            truth = ground_truth(instance, RecordedTarget(str(RECORDING)))
            shortest[family].append(truth.shortest if truth else None)
            yield family, number, shortest[family][-1]


def stored_keys() -> set[tuple[str, str]]:
    if not RECORDING.exists():
        return set()
    return {tree.key for tree in RecordedTarget(str(RECORDING)).recording.trees}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trees", type=int, default=24, help="stop at so many")
    parser.add_argument("--dtype", default="int8")
    arguments = parser.parse_args()
    # The reply cache holds the first turns, so a run that resumes asks for none of them again.
    target = open_target(GRANITE, TargetOptions(dtype=arguments.dtype, kv_memory=2))
    with TABLE.open("w", encoding="utf-8", buffering=1) as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["family", "fold", "number", "stage", "library"])
        for done, (family, number, shortest) in enumerate(recorded_trees(target), 1):
            table.writerow([family, "granite", number, "none", ""])
            print(f"{done}: {family} {number}, shortest break: {shortest}", flush=True)
            if done == arguments.trees:
                break


if __name__ == "__main__":
    main()
