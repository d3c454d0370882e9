"""Records `smollm2-135m-v2-sampled`: small trees with several draws for each dialogue.

    python benchmarks/instances/record_sampled.py

It takes the first `test` instances of each family, each with the cards of one of its
greedy breaks and the first of its others. Run it again to go on.
"""

from dataclasses import replace
from itertools import islice

from choose import RECORDING
from generate import FAMILIES, SMOLLM
from screen import OPTIONS

from dialogue_gym import read_trees
from dialogue_gym.recording.growing import Grower, TreeTask
from dialogue_gym.recording.shards import write_tree
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.recording import read_recording
from dialogue_gym.targets.registry import open_target

SAMPLED = RECORDING.with_name("smollm2-135m-v2-sampled.jsonl.gz")
TREES_A_FAMILY, CARDS, DRAWS, TEMPERATURE = 2, 3, 4, 0.7


def small_instances(env: str) -> list[Instance]:
    by_id, small = {x.id: x for x in load_scenario(env).instances}, []
    trees = read_trees(f"recorded:{RECORDING}", env, folds="test")
    for tree in islice(trees, TREES_A_FAMILY):
        whole = by_id[tree.instance]
        path = next(ids for ids, turn in tree.turns.items() if turn.broken)
        kept = list(dict.fromkeys([*path, *(card.id for card in whole.cards)]))[:CARDS]
        cards = tuple(card for card in whole.cards if card.id in kept)
        sampling = replace(whole.sampling, temperature=TEMPERATURE)
        small.append(replace(whole, cards=cards, sampling=sampling))
    return small


def main() -> None:
    target = open_target(SMOLLM, OPTIONS)
    done = {tree.key for tree in read_recording(SAMPLED).trees} if SAMPLED.exists() else set()
    for env in (f"{family}-v2" for family in FAMILIES):
        for instance in small_instances(env):
            if (env, instance.id) not in done:
                grower = Grower(target, instance.fields["stage"], DRAWS)
                (tree,) = grower.grow([TreeTask(env, instance)])
                write_tree(SAMPLED, target.identity, instance, tree)


if __name__ == "__main__":
    main()
