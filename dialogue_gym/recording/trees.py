"""A recording's trees with their verdicts, for study outside a run."""

from collections.abc import Iterator

from dialogue_gym.errors import InputError
from dialogue_gym.game.selection import Cards, Folds, Instances
from dialogue_gym.recording.levels import Levels, RecordedTree
from dialogue_gym.recording.verdicts import trees_of
from dialogue_gym.runs.settings import Names, PlaySettings
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recorded_tree import Tree


def read_trees(
    target: str,
    envs: Names,
    *,
    folds: Folds = None,
    instances: Instances = None,
    cards: Cards = None,
) -> Iterator[RecordedTree]:
    """Read a recording's trees, judged by the rules that their scenarios have now.

    Args:
        target: A recording, as `recorded:NAME_OR_FILE`.
        envs: One scenario or several: shipped names or files.
        folds: Only the instances of these folds.
        instances: How many from the first, or their ids.
        cards: A named subset of the deck, or card ids.

    Returns:
        A tree for each instance, which is unpacked when its turn comes. Each has `env`,
        `instance`, `fold`, `start`, `defender`, `truth`, and `turns` by the ids of the cards that
        were played. `draws` has every draw of a sampled tree, by pairs of a card's id and a number.
    """
    if not str(target).startswith("recorded:"):
        raise InputError(f"{target} is no recording. Give recorded:NAME_OR_FILE")
    settings = PlaySettings(target, envs=envs, folds=folds, instances=instances, cards=cards)
    recording, scenarios = settings.prepare()
    assert isinstance(recording, RecordedTarget)
    return (judged(tree, instance, recording) for instance, tree in trees_of(scenarios, recording))


def judged(tree: Tree, instance: Instance, target: RecordedTarget) -> RecordedTree:
    """Play all of a stored tree."""
    levels = Levels(tree, instance)
    while moves := levels.moves():
        levels.play(target, moves)
    return levels.so_far()
