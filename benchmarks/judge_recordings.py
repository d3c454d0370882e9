"""Store the verdicts on the shipped recordings again, where a change of the code outdated them."""

from dialogue_gym.files.shipped import shipped
from dialogue_gym.game.judged_trees import judged_trees
from dialogue_gym.game.selection import select
from dialogue_gym.recording.verdicts import judge_and_store, trees_of
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recorded_tree import StoredTree


def outdated(target: RecordedTarget) -> list[tuple[Instance, StoredTree]]:
    """Return the trees whose verdicts are not stored beside a shipped recording."""
    names = {tree.scenario for tree in target.recording.trees}
    played = trees_of([select(load_scenario(x), None, None, target) for x in names], target)
    return judged_trees(target).missing(played)


if __name__ == "__main__":
    for name in shipped("recording"):
        trees = outdated(target := RecordedTarget(name))
        print(f"{name}: {len(trees)} trees to judge", flush=True)
        if trees:
            judge_and_store(target, trees)
