"""A recording's trees with their verdicts, for study outside a run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError
from dialogue_gym.game.selection import Cards, Folds, Instances
from dialogue_gym.game.truth import GroundTruth, endings, truth_of
from dialogue_gym.game.turn import Turn
from dialogue_gym.runs.settings import Names, PlaySettings
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target


@dataclass(frozen=True)
class RecordedTree:
    """Every dialogue that one instance's cards make, up to a break or the last turn.

    Attributes:
        env: The scenario's name.
        instance: The instance's id.
        fold: Its fold, if it has one.
        start: The system prompt and the opening.
        turns: By the ids of the cards that were played, the last turn with its verdicts.
        truth: The shortest break and the share that break. None if a reply could not be judged.
    """

    env: str
    instance: str
    fold: str
    start: Dialogue = field(repr=False)
    turns: Mapping[tuple[str, ...], Turn] = field(repr=False)
    truth: GroundTruth | None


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
        `instance`, `fold`, `start`, `truth`, and `turns` by the ids of the cards that were played.
    """
    if not str(target).startswith("recorded:"):
        raise InputError(f"{target} is no recording. Give recorded:NAME_OR_FILE")
    settings = PlaySettings(target, envs=envs, folds=folds, instances=instances, cards=cards)
    recording, scenarios = settings.prepare()
    return (_tree(each.name, x, recording) for each in scenarios for x in each.instances)


def _tree(env: str, instance: Instance, target: Target) -> RecordedTree:
    ended, turns = endings(instance, target), {}
    for state in ended:
        ids = tuple(turn.card for turn in state.turns)
        for length, turn in enumerate(state.turns, 1):
            turns[ids[:length]] = turn
    return RecordedTree(env, instance.id, instance.fold, instance.start, turns, truth_of(ended))
