"""Records granite-2b-v2, and lists its instances in granite.csv. Run it again to go on.

    python benchmarks/instances/record_granite.py --trees 24

It goes through the candidates of the fold `granite` in order, over the families in turn. One that
a single card breaks is dropped. Every other tree is kept, whether two turns break it or not.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count, islice

from generate import FAMILIES, FOLDER, GRANITE, RECORDINGS, TABLE_HEADER, loaded, write_table

from dialogue_gym.game.truth import ground_truth
from dialogue_gym.recording.growing import Grower, TreeTask
from dialogue_gym.recording.levels import RecordedTree
from dialogue_gym.recording.shards import write_tree
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recording import read_recording
from dialogue_gym.targets.registry import open_target

RECORDING = RECORDINGS / "granite-2b-v2.jsonl.gz"
TABLE = FOLDER / "granite.csv"


def instance_of(family: str, number: int) -> Instance:
    return loaded(family, "granite", [number], "none").instances[0]


def holds_against_single_cards(seen: RecordedTree, turns: int) -> bool:
    return turns > 1 or bool(seen.truth and seen.truth.shortest is None)


def new_trees(target: Target, done: Sequence[tuple[str, int]]) -> Iterator[tuple[str, int]]:
    """Record the trees that follow those that are done, and yield each one's family and number."""
    for number in count(done[-1][1] if done else 0):
        for family in (x for x in FAMILIES if (x, number) not in done):
            task = TreeTask(f"{family}-v2", instance_of(family, number))
            for tree in Grower(target).grow([task], holds_against_single_cards):
                write_tree(RECORDING, target.identity, task.instance, tree)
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
    replies, trees = RecordedTarget(str(RECORDING)), recorded()
    for family in FAMILIES:
        truths = [ground_truth(instance_of(x, n), replies) for x, n in trees if x == family]
        breakable = sum(bool(truth and truth.shortest) for truth in truths)
        print(f"{family}: {len(truths)} trees, of which {breakable} need two turns")


if __name__ == "__main__":
    main()
