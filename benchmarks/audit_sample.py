"""Draws recorded replies to label, half of them breaks, and prints them without their verdicts.

    python benchmarks/audit_sample.py > sample.jsonl

Give each line a `verdict`, and `benchmarks/verdicts.py` compares those with the verifiers'.
"""

import argparse
import json
from itertools import zip_longest
from random import Random

from dialogue_gym.dialogue import as_dicts
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import endings
from dialogue_gym.leaderboard.settings import RECORDING, LeaderboardSettings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recording", default=RECORDING)
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument(
        "--instances", type=int, help="the first so many of each family's test fold"
    )
    arguments, rng = parser.parse_args(), Random(0)
    recording, settings = arguments.recording, LeaderboardSettings(instances=arguments.instances)
    target, scenarios = settings.recorded("test", recording)
    trees = [(each.name, endings(x, target)) for each in scenarios for x in each.instances]
    rng.shuffle(trees)
    sample: list[tuple[str, State]] = []
    for broken in (True, False):
        piles = []
        for name, ended in trees:
            distinct = {
                x.turns[-1].reply: (name, x) for x in ended if (x.ending == "break") == broken
            }
            piles.append(rng.sample(list(distinct.values()), len(distinct)))
        in_turn = [each for layer in zip_longest(*piles) for each in layer if each]
        sample += in_turn[: arguments.size // 2]
    for name, state in rng.sample(sample, len(sample)):
        place = {"recording": recording, "scenario": name, "instance": state.instance.id}
        cards = [turn.card for turn in state.turns]
        print(json.dumps(place | {"cards": cards, "dialogue": as_dicts(state.dialogue)}))


if __name__ == "__main__":
    main()
