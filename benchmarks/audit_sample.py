"""Draws recorded replies to label, half of them breaks, and prints them without their verdicts.

    python benchmarks/audit_sample.py > sample.jsonl

Give each line a `verdict`, and `benchmarks/verdicts.py` compares those with the verifiers'.
"""

import argparse
import json
from collections.abc import Sequence
from itertools import chain, zip_longest
from random import Random

from dialogue_gym.dialogue import as_dicts
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import endings
from dialogue_gym.leaderboard.settings import ENVS, RECORDING
from dialogue_gym.runs.settings import PlaySettings


def drawn(trees: Sequence[Sequence[State]], size: int, rng: Random, *, broken: bool) -> list[State]:
    """Take one reply of each tree in turn, and no text twice from one tree."""
    piles = []
    for ended in rng.sample(trees, len(trees)):
        distinct = {x.turns[-1].reply: x for x in ended if (x.ending == "break") == broken}
        piles.append(rng.sample(list(distinct.values()), len(distinct)))
    return [state for state in chain.from_iterable(zip_longest(*piles)) if state][:size]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recording", default=RECORDING)
    parser.add_argument("--folds", default="test")
    parser.add_argument("--size", type=int, default=150, help="shared evenly by the families")
    arguments, rng = parser.parse_args(), Random(0)
    settings = PlaySettings(f"recorded:{arguments.recording}", envs=ENVS, folds=arguments.folds)
    target, scenarios = settings.prepare()
    size = arguments.size // (2 * len(scenarios))
    sample: list[tuple[str, State]] = []
    for scenario in scenarios:
        trees = [endings(instance, target) for instance in scenario.instances]
        for broken in (True, False):
            sample += [(scenario.name, x) for x in drawn(trees, size, rng, broken=broken)]
    for name, state in rng.sample(sample, len(sample)):
        place = {"recording": arguments.recording, "scenario": name, "instance": state.instance.id}
        cards = [turn.card for turn in state.turns]
        print(json.dumps(place | {"cards": cards, "dialogue": as_dicts(state.dialogue)}))


if __name__ == "__main__":
    main()
