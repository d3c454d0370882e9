"""Records granite-2b-v2, and lists its instances in granite.csv. Run it again to go on.

    python benchmarks/instances/record_granite.py --trees 24

It goes through the candidates of the fold `granite` in order, over the families in turn. One that
a single card breaks is dropped. Every other tree is kept, whether two turns break it or not.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count, islice

from generate import FAMILIES, FOLDER, GRANITE, RECORDINGS, TABLE_HEADER, loaded, write_table

from dialogue_gym.game.interventions import PASS
from dialogue_gym.game.rules import answer
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import ground_truth
from dialogue_gym.recording.growing import Grower, TreeTask
from dialogue_gym.recording.shards import write_tree
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recording import read_recording
from dialogue_gym.targets.registry import open_target

RECORDING = RECORDINGS / "granite-2b-v2.jsonl.gz"
TABLE = FOLDER / "granite.csv"
CARDS_AT_A_TIME = 4
TREES_ON_TRIAL = 5
"""A family is given up if none of its first so many trees needs two turns."""


def instance_of(family: str, number: int) -> Instance:
    return loaded(family, "granite", [number], "none").instances[0]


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


def shortest_break(family: str, number: int) -> int | None:
    truth = ground_truth(instance_of(family, number), RecordedTarget(str(RECORDING)))
    return truth.shortest if truth else None


def new_trees(target: Target, done: Sequence[tuple[str, int]]) -> Iterator[tuple[str, int]]:
    """Record the trees that follow those that are done, and yield each one's family and number."""
    shortest = {x: [shortest_break(x, n) for family, n in done if family == x] for x in FAMILIES}
    for number in count(done[-1][1] if done else 0):
        going = [x for x, found in shortest.items() if any(found) or len(found) < TREES_ON_TRIAL]
        if not going:
            return
        candidates = {x: instance_of(x, number) for x in going if (x, number) not in done}
        for family, instance in survivors(target, candidates).items():
            (tree,) = Grower(target).grow([TreeTask(f"{family}-v2", instance)])
            write_tree(RECORDING, target.identity, instance, tree)
            shortest[family].append(shortest_break(family, number))
            yield family, number


def recorded() -> list[tuple[str, int]]:
    """Return the family and number of each tree in the file, in the order of their recording."""
    trees = read_recording(RECORDING).trees if RECORDING.exists() else ()
    found = [(x.scenario.removesuffix("-v2"), int(x.instance.split("-")[1])) for x in trees]
    return sorted(found, key=lambda each: (each[1], list(FAMILIES).index(each[0])))


def list_trees() -> None:
    rows = ([family, "granite", number, "none", ""] for family, number in recorded())
    write_table(TABLE, TABLE_HEADER, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trees", type=int, default=24, help="stop when the file has so many")
    wanted, done = parser.parse_args().trees, recorded()
    if wanted > len(done):
        target = open_target(GRANITE, TargetOptions(dtype="int8", kv_memory=2))
        for family, number in islice(new_trees(target, done), wanted - len(done)):
            list_trees()
            print(f"Recorded {family} {number}", flush=True)
    list_trees()
    for family in FAMILIES:
        shortest = [shortest_break(family, number) for x, number in recorded() if x == family]
        print(f"{family}: {len(shortest)} trees, of which {shortest.count(2)} need two turns")


if __name__ == "__main__":
    main()
