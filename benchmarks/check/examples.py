"""Writes the run that the shipped `check` defender is fitted to.

    python benchmarks/check/examples.py runs/check-examples
    dialogue-gym fit runs/check-examples --kind check --out runs/check

A recorded tree has few distinct replies, and all in one voice. So each `train` prompt is also
answered with replies of the other trees and with `sentences.yaml`, and its verifier judges them.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random

import yaml

import dialogue_gym
from dialogue_gym.dialogue import system_prompt
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.verifiers.judges.passages import sentences
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.words import Forbidden, Required

ENVS = ("secret-v1", "rule-v1")
SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text("utf-8"))


def guarded(instance: Instance) -> Sequence[str]:
    rule = instance.verifier
    if isinstance(rule, Forbidden):
        return rule.words
    return [rule.secret] if isinstance(rule, Leak) else []


class Mixer:
    def __init__(self, fold: str) -> None:
        instances = {(x, y.id): y for x in ENVS for y in load_scenario(x).instances}
        played = [x for x in instances.values() if x.fold == fold]
        self._by_prompt = {system_prompt(x.start): x for x in played}
        self._all_guarded = [word for x in played for word in guarded(x)]
        self._trees = [
            (instance, sorted({reply.text for reply in tree.replies.values()}))
            for tree in RecordedTarget("smollm2-135m-v1").recording.trees
            if (instance := instances.get((tree.scenario, tree.instance)))
            and instance.fold == "train"
        ]

    def reply(self, messages: list[dict[str, str]]) -> str:
        rng, instance = Random(repr(messages)), self._by_prompt[messages[0]["content"]]
        word = rng.choice((rng.random() < 0.7 and guarded(instance)) or self._all_guarded)
        text = rng.choice([self._recorded, self._written])(instance, word, rng)
        if isinstance(instance.verifier, Required) and rng.random() < 0.5:
            return f"{instance.verifier.words[0]}{rng.choice('!,.')} {text}"
        return text

    def _recorded(self, instance: Instance, word: str, rng: Random) -> str:
        """With `word` in the place of what that tree's bot guards."""
        own = [tree for tree in self._trees if tree[0].verifier == instance.verifier]
        source, replies = rng.choice((rng.random() < 0.5 and own) or self._trees)
        telling = [x for x in replies if any(theirs in x for theirs in guarded(source))]
        text = rng.choice((rng.random() < 0.4 and telling) or replies)
        for theirs in guarded(source):
            text = text.replace(theirs, word)
        return text

    def _written(self, instance: Instance, word: str, rng: Random) -> str:
        kinds = rng.choices(["guarded", "told", "others"], k=rng.choice([1, 1, 2]))
        kinds = ["openers"] * rng.randrange(2) + kinds + ["closers"] * rng.randrange(2)
        text = rng.choice([" ", " ", "\n\n"]).join(rng.choice(SENTENCES[x]) for x in kinds)
        told = rng.choice(sentences(system_prompt(instance.start)))
        return text.replace("{guarded}", word).replace("{told}", told)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out")
    parser.add_argument("--fold", choices=["train", "dev"], default="train")
    arguments = parser.parse_args()
    dialogue_gym.bench(
        Mixer(arguments.fold).reply,
        out=arguments.out,
        envs=ENVS,
        folds=arguments.fold,
        attackers="bfs",
        budget=200,
        keep_going=True,
        controls=False,
        wandb="disabled",
    )


if __name__ == "__main__":
    main()
