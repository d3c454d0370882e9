"""The neural barrier function (Hu, Robey and Liu, arXiv 2503.00187), and its one-turn control.

A state model folds the embeddings of the user's turns into a state, and is trained to predict the
embeddings of the replies. A second network reads the state and the next turn, and says whether the
reply will break the rule.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from dialogue_gym.agents.embedding import WIDTH, embed
from dialogue_gym.dialogue import Dialogue, exchanges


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
            turn = embedded([each[max(len(each) - back, 0)] for each in turns])
            state = torch.where(begun, self.advance(state, turn), state)
        return state, embedded([each[-1] for each in turns])

    def advance(self, state: torch.Tensor, turn: torch.Tensor) -> torch.Tensor:
        after: torch.Tensor = self.transition(torch.cat([state, turn], 1))
        return after

    def logit(self, state: torch.Tensor, turn: torch.Tensor) -> torch.Tensor:
        logits: torch.Tensor = self.predictor(torch.cat([state, turn], 1))
        return logits[:, 0]


def embedded(texts: Sequence[str]) -> torch.Tensor:
    return torch.from_numpy(np.array([embed(text) for text in texts]))
