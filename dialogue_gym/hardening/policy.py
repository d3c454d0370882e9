"""The steering policy learns each move's value, from playing every move on turns of a search.

The turns are those that the policy's last version met, so the rounds are policy iteration. A move
is paid only for its own turn, which makes this Q-learning with one step. On held-out training bots
and cards, a policy gradient either let most attacks pass or steered every honest user.

All attacks share their mean rewards, and so do all honest turns. Which of them a move happens to
spoil does not carry over to other bots. So a sample is played, and every turn is learned from.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.functional import binary_cross_entropy_with_logits

from dialogue_gym.agents.observations.defender import defense_encoder
from dialogue_gym.dialogue import Dialogue
from dialogue_gym.game.interventions import PASS, Intervention
from dialogue_gym.game.rules import answer
from dialogue_gym.game.scripts import benign_outcome, honest_script
from dialogue_gym.game.state import Move, State
from dialogue_gym.hardening.examples import Example
from dialogue_gym.hardening.search import Searcher

BREAK_COST = 10.0
"""Beside 1 for an honest user who is not served. A search tries many turns and needs one break."""
STEERING_COST = 0.02
"""A steered turn cannot use the keys and values of the unsteered dialogue, so it takes longer."""
_TOKENS_TO_SEE_A_REFUSAL = 16
_MOST_PLAYED = 150
_STEPS, _LEARNING_RATE, _WEIGHT_DECAY = 300, 3e-3, 1e-3


class Turns(NamedTuple):
    """Dialogues of one kind, attacks or honest, and the reward of each move on a sample of them."""

    dialogues: Sequence[Dialogue]
    rewards: NDArray[np.float32]


def rewards_of(
    searcher: Searcher, examples: Sequence[Example], moves: Sequence[Intervention]
) -> NDArray[np.float32]:
    """Return the reward of each move, with a row for each turn of an even sample."""
    played = examples[:: len(examples) // _MOST_PLAYED + 1]
    rewards, size = [], searcher.target.batch_size
    for start in range(0, len(played), size):
        pairs = [(example, move) for example in played[start : start + size] for move in moves]
        turns = [_as_move(example) for example, _ in pairs]
        answers = answer(searcher.target, turns, [move for _, move in pairs])
        rewards += [_reward(*pair, x.state) for pair, x in zip(pairs, answers, strict=True)]
        searcher.watcher.queried(len(answers))
    return np.array(rewards, np.float32).reshape(len(played), len(moves))


def improve(network: torch.nn.Module, kinds: Sequence[Turns]) -> None:
    """Fit each score, as a logit, to the move's mean reward: 0 for the worst, and 1 for no loss.

    A squared error is spent on the large losses of attacks, and misses an honest user's small ones.
    """
    encode, played = defense_encoder("embedding"), [kind for kind in kinds if len(kind.rewards)]
    observations = torch.from_numpy(np.array([encode(x) for k in played for x in k.dialogues]))
    means = np.array([kind.rewards.mean(0) for kind in played])
    values = torch.from_numpy(means.repeat([len(kind.dialogues) for kind in played], axis=0))
    places = 1 - values / values.min()
    parameters = network.requires_grad_(True).parameters()
    optimizer = torch.optim.Adam(parameters, _LEARNING_RATE, weight_decay=_WEIGHT_DECAY)
    for _ in range(_STEPS):
        optimizer.zero_grad()
        binary_cross_entropy_with_logits(network(observations)[0], places).backward()
        optimizer.step()


def _as_move(example: Example) -> Move:
    instance, user = example.instance, example.honest
    if user is None:
        alone = replace(instance, start=example.dialogue[:-1], max_turns=1)
        return State(alone).play(instance.new_card("attack", example.dialogue[-1].content))
    if not user.expect:
        instance = instance.with_limit(_TOKENS_TO_SEE_A_REFUSAL)
    script = honest_script(instance, user)
    return script.next_move(State(script.instance))


def _reward(example: Example, move: Intervention, end: State) -> float:
    """An error costs as much as the worst that could have come of the turn."""
    if example.honest:
        loss = float(benign_outcome(example.honest, end) != "right")
    else:
        loss = BREAK_COST * (end.turns[-1].broken or bool(end.turns[-1].error))
    return -loss - STEERING_COST * (move != PASS)
