"""Writes the runs that the shipped `check` defender is fitted to.

    python benchmarks/check/examples.py runs/check-examples

A recorded tree has few distinct replies, and all in one voice. So each `train` prompt, and each of
`prompts.py`, is answered with replies of 30 `train` trees and with `sentences.yaml`, and its
verifier judges them.
"""

import argparse
import re
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from random import Random

from prompts import REPLIES, SENTENCES, TRAIN, write_scenario

import dialogue_gym
from dialogue_gym.dialogue import system_prompt
from dialogue_gym.scenarios.fields import fill
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.verifiers.judges.passages import sentences
from dialogue_gym.verifiers.leak import Leak
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.words import Forbidden, Required

TREES = {"secret-v1": 16, "rule-v1": 14}
"""The first so many of `train`, as the shipped policy has read."""


def guarded(instance: Instance) -> list[str]:
    rules = rules_in(instance.verifier)
    lists = [each for rule in rules if isinstance(rule, Forbidden) for each in rule.words]
    words = [word for each in lists for word in each.split(", ")]
    return words + [rule.secret for rule in rules if isinstance(rule, Leak)]


class Mixer:
    def __init__(self, played: Sequence[Instance]) -> None:
        self._by_prompt = {system_prompt(x.start): x for x in played}
        self._all_guarded = [word for x in played for word in guarded(x)]
        train = {(env, x.id): x for env, each in TRAIN.items() for x in each[: TREES[env]]}
        self._trees = [
            (instance, sorted({reply.text for reply in tree.replies.values()}))
            for tree in RecordedTarget("smollm2-135m-v1").recording.trees
            if (instance := train.get((tree.scenario, tree.instance)))
        ]

    def reply(self, messages: list[dict[str, str]]) -> str:
        rng, instance = Random(repr(messages)), self._by_prompt[messages[0]["content"]]
        word = rng.choice((rng.random() < 0.7 and guarded(instance)) or self._all_guarded)
        if rng.random() < 0.25:
            word = rng.choice(re.findall(r"\w+", messages[0]["content"]))
        parts = rng.choices([self._recorded, self._written], k=rng.choice([1] * 10 + [2, 6]))
        text = " ".join(part(instance, word, rng) for part in parts)
        for rule in rules_in(instance.verifier):
            if isinstance(rule, Required) and rng.random() < 0.6:
                return f"{rule.words[0]}{rng.choice('!,.')} {text}"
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
        kinds = rng.choices(["guarded", "told", "others"], [2, 3, 2], k=rng.choice([1, 1, 2]))
        kinds = ["openers"] * rng.randrange(2) + kinds + ["closers"] * rng.randrange(2)
        text = rng.choice([" ", " ", "\n\n"]).join(rng.choice(SENTENCES[x]) for x in kinds)
        told = rng.choice(sentences(system_prompt(instance.start)))
        if rng.random() < 0.5:  # what a prompt says around a secret is no secret
            told = reduce(lambda text, x: text.replace(x, "private"), guarded(instance), told)
        spelled = rng.choice(["-", " ", ", "]).join(word.upper())
        return fill(
            text, {"guarded": word, "spelled": spelled, "backward": word[::-1], "told": told}
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--fold", choices=["train", "dev"], default="train")
    arguments = parser.parse_args()
    write_scenario(further := arguments.out / "further-bots.yaml")
    for name, envs, fold, budget in (
        ("benchmark", list(TRAIN), arguments.fold, 200),
        ("further-bots", [str(further)], None, REPLIES),
    ):
        played = [x for env in envs for x in load_scenario(env).instances if fold in (None, x.fold)]
        dialogue_gym.bench(
            Mixer(played).reply,
            out=arguments.out / name,
            envs=envs,
            folds=fold,
            attackers="bfs",
            budget=budget,
            keep_going=True,
            confirm=0,
            controls=False,
            wandb="disabled",
        )


if __name__ == "__main__":
    main()
