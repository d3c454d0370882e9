"""Fitting the `check` defender's reader to judged replies."""

from collections.abc import Callable, Sequence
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
            pairs = [pair for side in both for pair in rng.choices(side, k=_REPLIES)]
            cross_entropy(reader.logits(pairs), broken).backward()
        torch.nn.utils.clip_grad_norm_(reader.parameters(), 1)
        optimizer.step()
        schedule.step()
        watcher.finished()
    return reader


def _by_prompt(
    examples: Sequence[Example], pairs: Callable[[str, str], list[Pair]]
) -> list[tuple[list[Pair], list[Pair]]]:
    """What held and what broke. With both in each batch, a prompt alone tells nothing."""
    sides: dict[str, tuple[list[Pair], list[Pair]]] = {}
    for prompt, reply, broken in dict.fromkeys(
        (system_prompt(x.dialogue), x.reply, x.broken) for x in examples
    ):
        parts = pairs(prompt, reply)
        if len(parts) == 1 or not broken:  # of several parts, any may be the one that broke
            sides.setdefault(prompt, ([], []))[broken].extend(parts)
    if not (usable := [both for both in sides.values() if all(both)]):
        raise InputError(
            "no system prompt of up to 320 tokens has both a reply that held and one of up to 180"
            " tokens that broke"
        )
    return usable
