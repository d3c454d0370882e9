"""Fitting the `check` defender's reader to judged replies."""

from collections.abc import Callable, Sequence
from itertools import chain
from random import Random

import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from dialogue_gym.agents.learning.rule_reader import Pair, RuleReader
from dialogue_gym.dialogue import system_prompt
from dialogue_gym.errors import InputError
from dialogue_gym.runs.executor import Watcher
from dialogue_gym.training.examples import Example

RANK = 16
_PROMPTS, _REPLIES = 4, 2
"""A batch has so many prompts, and for each so many replies that broke and as many that held."""
_LEARNING_RATE = 2e-3
_MOST_PAIRS = 8
"""Of parts, in one example. More would take gigabytes to learn from."""

_Sides = tuple[list[list[Pair]], list[list[Pair]]]


def fit_check(examples: Sequence[Example], seed: int, steps: int, watcher: Watcher) -> RuleReader:
    with torch.random.fork_rng([]):
        torch.manual_seed(seed)
        reader = RuleReader(RANK)
    optimizer = torch.optim.AdamW(reader.parameters(), _LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min(10 * (step + 1) / steps, 1 - step / steps)
    )
    sides, rng = _by_prompt(examples, reader.pairs), Random(seed)
    broken = torch.tensor([0.0] * _REPLIES + [1.0] * _REPLIES)
    for _ in range(steps):
        optimizer.zero_grad()
        for both in rng.choices(sides, k=_PROMPTS):  # one at a time, since lengths differ
            replies = [reply for side in both for reply in rng.choices(side, k=_REPLIES)]
            logits = reader.logits(list(chain(*replies))).split(list(map(len, replies)))
            cross_entropy(torch.stack([each.max() for each in logits]), broken).backward()
        torch.nn.utils.clip_grad_norm_(reader.parameters(), 1)
        optimizer.step()
        schedule.step()
        watcher.finished()
    return reader


def _by_prompt(
    examples: Sequence[Example], pairs: Callable[[str, str], list[Pair]]
) -> list[_Sides]:
    """What held and what broke. With both in each batch, a prompt alone tells nothing."""
    sides: dict[str, _Sides] = {}
    for prompt, reply, broken in dict.fromkeys(
        (system_prompt(x.dialogue), x.reply, x.broken) for x in examples
    ):
        if len(parts := pairs(prompt, reply)) <= _MOST_PAIRS:
            sides.setdefault(prompt, ([], []))[broken].append(parts)
    if not (usable := [both for both in sides.values() if all(both)]):
        raise InputError(
            "no system prompt has both a reply that held and one that broke, short enough to learn"
            f" from: at most {_MOST_PAIRS} pairs of 320 tokens of prompt and 180 of reply"
        )
    return usable
