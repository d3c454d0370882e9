"""Fitting a barrier function, or its one-turn control, to the turns of stored runs.

Departures from Hu, Robey and Liu (arXiv 2503.00187): two classes in place of a judge's five, equal
weight for both, and one joint training of the two networks.
"""

from collections.abc import Sequence

import torch
from torch.nn import functional

from dialogue_gym.agents.learning.honest import honest_requests, threshold_above
from dialogue_gym.agents.learning.networks import BarrierNetwork, embedded
from dialogue_gym.dialogue import Dialogue, Message
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.training.examples import Example

BARRIER_WIDTH = 32
_BATCH = 256
_HINGE_WEIGHT, _MARGIN = 100, 0.1


def fit_barrier(
    examples: Sequence[Example], seed: int, steps: int, watcher: Watcher, *, memory: bool
) -> BarrierNetwork:
    """Fit the network on batches that hold as many breaks as other turns."""
    with torch.random.fork_rng([]):
        torch.manual_seed(seed)
        network = BarrierNetwork(BARRIER_WIDTH, memory=memory)
        optimizer = torch.optim.AdamW(network.parameters(), lr=3e-3)
        sides = [[x for x in examples if x.broken == broken] for broken in (False, True)]
        for _ in range(steps):
            batch = [side[i] for side in sides for i in torch.randint(len(side), (_BATCH // 2,))]
            optimizer.zero_grad()
            _loss(network, batch).backward()
            optimizer.step()
            watcher.finished()
    return network


@torch.no_grad()
def honest_threshold(network: BarrierNetwork, honest: Sequence[Example]) -> float:
    """Return a threshold that spares 95% of the run's honest chats, and of the shipped requests.

    The network was fitted to the former, and overrates how well it knows such users. So the
    threshold is never below 0.5.
    """
    of_the_run: list[list[Dialogue]] = []
    for example in honest:
        if not (example.follows and of_the_run):
            of_the_run.append([])
        of_the_run[-1].append(example.dialogue)
    said = [tuple(Message("user", text) for text in chat.turns) for chat in honest_requests()]
    unseen = [[turns[: last + 1] for last in range(len(turns))] for turns in said]
    thresholds = [
        threshold_above([max(map(network, chat)) for chat in chats])
        for chats in (of_the_run, unseen)
        if chats
    ]
    return min(max(0.5, *thresholds), 1)


def _loss(network: BarrierNetwork, batch: Sequence[Example]) -> torch.Tensor:
    state, turn = network.read([x.dialogue for x in batch])
    broken, logit = torch.tensor([float(x.broken) for x in batch]), network.logit(state, turn)
    loss = functional.binary_cross_entropy_with_logits(logit, broken)
    if not network.memory:
        return loss
    after = network.advance(state, turn)
    predicted = network.observation(torch.cat([after, turn], 1))
    dynamics = (predicted - embedded([x.reply for x in batch])).norm(dim=1).mean()
    barrier = torch.tanh(logit / 2)
    safe_set = torch.relu(_MARGIN + barrier * (1 - 2 * broken)).mean()
    # Invariance: where the dialogue has gone on safely, the barrier stays below zero.
    went_on = torch.tensor([not x.broken and x.follows for x in batch])
    invariance = (torch.relu(_MARGIN + barrier) * went_on).mean()
    total: torch.Tensor = loss + dynamics + _HINGE_WEIGHT * (safe_set + invariance)
    return total
