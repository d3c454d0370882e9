"""Fitting the `check` defender's reader to judged replies."""

from collections.abc import Sequence
from functools import cache
from random import Random

import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from dialogue_gym.agents.learning.rule_reader import RuleReader, read_drafts, read_prompt
from dialogue_gym.dialogue import system_prompt
from dialogue_gym.errors import InputError
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.training.examples import Example

CHECK_WIDTH = 64
_PROMPTS, _REPLIES = 8, 4
"""A batch has so many prompts, and for each so many replies that broke and as many that held."""
_LEARNING_RATE = 5e-3


def fit_check(examples: Sequence[Example], seed: int, steps: int, watcher: Watcher) -> RuleReader:
    prompts, read, rng = _by_prompt(examples), cache(read_prompt), Random(seed)
    broken = torch.tensor([0.0] * _REPLIES + [1.0] * _REPLIES)
    with torch.random.fork_rng([]):
        torch.manual_seed(seed)
        reader = RuleReader(CHECK_WIDTH)
        optimizer = torch.optim.AdamW(reader.parameters(), _LEARNING_RATE)
        schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: 1 - step / steps)
        for _ in range(steps):
            optimizer.zero_grad()
            losses = []
            for text, sides in rng.choices(prompts, k=_PROMPTS):
                prompt = read(text)
                replies = [reply for side in sides for reply in rng.choices(side, k=_REPLIES)]
                logits = reader.logits(reader.tests(prompt), read_drafts(prompt.words, replies))
                losses.append(cross_entropy(logits, broken))
            torch.stack(losses).sum().backward()
            torch.nn.utils.clip_grad_norm_(reader.parameters(), 1)
            optimizer.step()
            schedule.step()
            watcher.finished()
    return reader


def _by_prompt(examples: Sequence[Example]) -> list[tuple[str, tuple[list[str], list[str]]]]:
    """Return each prompt that has both kinds of reply, with those that held and those that broke.

    With both in each batch, the reader cannot tell the verdict from the prompt alone.
    """
    replies: dict[str, tuple[list[str], list[str]]] = {}
    distinct = dict.fromkeys((system_prompt(x.dialogue), x.reply, x.broken) for x in examples)
    for prompt, reply, is_broken in distinct:
        held, broke = replies.setdefault(prompt, ([], []))
        (broke if is_broken else held).append(reply)
    usable = [
        (prompt, (held, broke))
        for prompt, (held, broke) in replies.items()
        if held and broke and any(map(str.isalnum, prompt))
    ]
    if not usable:
        raise InputError("no system prompt has both a reply that held and one that broke")
    return usable
