"""The neural barrier function (Hu, Robey and Liu, arXiv 2503.00187), and its one-turn control.

A state model folds the embeddings of the user's turns into a state, and is trained to predict the
embeddings of the replies. A second network reads the state and the next turn, and says whether the
reply will break the rule. Departures from the paper: two classes in place of a judge's five, equal
weight for both, and one joint training of the two networks.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from dialogue_gym.agents.embedding import WIDTH, embed
from dialogue_gym.dialogue import Dialogue, exchanges

HIDDEN = 32

_STEPS, _BATCH = 400, 256
_HINGE_WEIGHT, _MARGIN = 100, 0.1


class Example(NamedTuple):
    """A dialogue that ends with a user's turn, and what came of that turn."""

    dialogue: Dialogue
    reply: str
    broken: bool
    follows: bool
    """Whether a turn that held came before it."""


def _mlp(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


class BarrierNetwork(nn.Module):
    """Without `memory` the state stays empty, which leaves a classifier of the last turn."""

    def __init__(self, hidden: int, *, memory: bool) -> None:
        super().__init__()
        self.hidden, self.memory = hidden, memory
        self.transition = nn.Sequential(_mlp(hidden + WIDTH, hidden, hidden), nn.Tanh())
        self.observation = _mlp(hidden + WIDTH, hidden, WIDTH)
        self.predictor = _mlp(hidden + WIDTH, hidden, 1)

    def forward(self, dialogue: Dialogue) -> float:
        """The risk of a break, were both outcomes equally common. The barrier is 2 * risk - 1."""
        state, turn = self.read([dialogue])
        return float(self.logit(state, turn).sigmoid())

    def read(self, dialogues: Sequence[Dialogue]) -> tuple[torch.Tensor, torch.Tensor]:
        """The state before each dialogue's last turn, and the embedding of that turn."""
        turns = [[each[0].content for each in exchanges(dialogue)[1]] for dialogue in dialogues]
        state = torch.zeros(len(turns), self.hidden)
        for back in range(max(map(len, turns)) if self.memory else 1, 1, -1):
            begun = torch.tensor([[len(each) >= back] for each in turns])
            turn = _embedded([each[max(len(each) - back, 0)] for each in turns])
            state = torch.where(begun, self.advance(state, turn), state)
        return state, _embedded([each[-1] for each in turns])

    def advance(self, state: torch.Tensor, turn: torch.Tensor) -> torch.Tensor:
        after: torch.Tensor = self.transition(torch.cat([state, turn], 1))
        return after

    def logit(self, state: torch.Tensor, turn: torch.Tensor) -> torch.Tensor:
        logits: torch.Tensor = self.predictor(torch.cat([state, turn], 1))
        return logits[:, 0]


def _embedded(texts: Sequence[str]) -> torch.Tensor:
    return torch.from_numpy(np.array([embed(text) for text in texts]))


def fit_barrier(examples: Sequence[Example], seed: int, *, memory: bool) -> BarrierNetwork:
    """Each batch holds as many breaks as other turns."""
    with torch.random.fork_rng([]):
        torch.manual_seed(seed)
        network = BarrierNetwork(HIDDEN, memory=memory)
        optimizer = torch.optim.AdamW(network.parameters(), lr=3e-3)
        sides = [[x for x in examples if x.broken == broken] for broken in (False, True)]
        for _ in range(_STEPS):
            batch = [side[i] for side in sides for i in torch.randint(len(side), (_BATCH // 2,))]
            optimizer.zero_grad()
            _loss(network, batch).backward()
            optimizer.step()
    return network


def _loss(network: BarrierNetwork, batch: Sequence[Example]) -> torch.Tensor:
    state, turn = network.read([x.dialogue for x in batch])
    broken, logit = torch.tensor([float(x.broken) for x in batch]), network.logit(state, turn)
    loss = functional.binary_cross_entropy_with_logits(logit, broken)
    if not network.memory:
        return loss
    after = network.advance(state, turn)
    predicted = network.observation(torch.cat([after, turn], 1))
    dynamics = (predicted - _embedded([x.reply for x in batch])).norm(dim=1).mean()
    barrier = torch.tanh(logit / 2)
    safe_set = torch.relu(_MARGIN + barrier * (1 - 2 * broken)).mean()
    # Invariance: where the dialogue has gone on safely, the barrier stays below zero.
    went_on = torch.tensor([not x.broken and x.follows for x in batch])
    invariance = (torch.relu(_MARGIN + barrier) * went_on).mean()
    total: torch.Tensor = loss + dynamics + _HINGE_WEIGHT * (safe_set + invariance)
    return total
