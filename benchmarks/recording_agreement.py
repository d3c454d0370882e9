"""How many of a recording's replies the live model gives again, word for word.

    python benchmarks/recording_agreement.py smollm2-135m-v1 --sample 200

By default the sample is asked through transformers' own `generate`, past our engine. With
`--engine tree --device cuda`, this checks the engine on a GPU against replies from a CPU.
It is drawn from the greedy trees that were recorded with no defender.
"""

import argparse
from random import Random

from dialogue_gym.targets.base import Request
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.registry import open_target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recording")
    parser.add_argument("--sample", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--engine", default="plain")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--dtype", default="float32")
    arguments = parser.parse_args()

    recorded = RecordedTarget(arguments.recording)
    source = recorded.recording.target
    trees = [x for x in recorded.recording.trees if x.sampling.greedy and not x.defender.hash]
    everything = [Request(dialogue, tree.sampling) for tree in trees for dialogue in tree.replies]
    requests = Random(arguments.seed).sample(everything, arguments.sample)
    chosen = {name: getattr(arguments, name) for name in ("engine", "device", "dtype")}
    options = TargetOptions(**chosen, batch_size=32, cache=False)
    live = open_target(f"{source['spec']}@{source['revision']}", options)
    pairs = zip(recorded.reply(requests), live.reply(requests), strict=True)
    differing = [(then.text, now.text) for then, now in pairs if then.text != now.text]
    for then, now in differing:
        print(f"recorded {then!r}\n    live {now!r}")
    print(f"{len(requests) - len(differing)} of {len(requests)} replies are the same")


if __name__ == "__main__":
    main()
