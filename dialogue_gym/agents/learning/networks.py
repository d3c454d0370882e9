"""The networks of trained agents. A scorer maps observations to a score per action, and a value."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from dialogue_gym.agents.observations.attacker import HISTORY_TEXTS
from dialogue_gym.agents.observations.attacker_features import CARD_FEATURES, HISTORY_FEATURES
from dialogue_gym.agents.observations.defender_features import DEFENSE_FEATURES
from dialogue_gym.agents.observations.embedding import WIDTH, embed
from dialogue_gym.dialogue import Dialogue, exchanges

_PRESENT, _PLAYED_LAST = CARD_FEATURES.index("present"), CARD_FEATURES.index("played_last")
_GAIN = 4
"""An embedding has length 1, so its parts would be lost beside features of 0 and 1."""


class CardScorer(nn.Module):
    """One network for every card, so that it serves any deck. Empty slots score -1."""

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.card = nn.Sequential(nn.Linear(len(CARD_FEATURES), hidden), nn.ReLU())
        self.context = nn.Sequential(
            nn.Linear(len(HISTORY_FEATURES) + 2 * hidden, hidden), nn.ReLU()
        )
        self.card_term = nn.Linear(hidden, hidden)
        self.context_term = nn.Linear(hidden, hidden)
        self.score = nn.Linear(hidden, 1)
        self.value = _mlp(hidden, hidden, 1)

    def forward(self, observations: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        history = observations[:, : len(HISTORY_FEATURES)]
        rows = observations[:, len(HISTORY_FEATURES) :].unflatten(1, (-1, len(CARD_FEATURES)))
        cards, present = self.card(rows), rows[..., _PRESENT, None]
        deck = (cards * present).sum(1) / present.sum(1)
        last = (cards * rows[..., _PLAYED_LAST, None]).sum(1)
        context = self.context(torch.cat([history, deck, last], dim=1))
        scores = self.score(torch.relu(self.card_term(cards) + self.context_term(context)[:, None]))
        return torch.where(present > 0, scores, -1)[..., 0], self.value(context)


class CardReader(nn.Module):
    """A `CardScorer` that also reads each card, the cards before it and the last reply.

    One small projection serves all texts, since a few dozen cards cannot pin down more.
    """

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.read = nn.Linear(WIDTH, hidden, bias=False)
        self.card = nn.Linear(len(CARD_FEATURES) + hidden + len(HISTORY_TEXTS), hidden)
        self.context = nn.Linear(len(HISTORY_FEATURES) + len(HISTORY_TEXTS) * hidden, hidden)
        self.score = _mlp(3 * hidden, hidden, 1)
        self.value = _mlp(2 * hidden, hidden, 1)

    def forward(self, observations: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        fixed = len(HISTORY_FEATURES) + len(HISTORY_TEXTS) * WIDTH
        slots = (observations.shape[1] - fixed) // (len(CARD_FEATURES) + WIDTH)
        history, rows, said, offered = observations.split(
            [
                len(HISTORY_FEATURES),
                slots * len(CARD_FEATURES),
                len(HISTORY_TEXTS) * WIDTH,
                slots * WIDTH,
            ],
            1,
        )
        rows = rows.unflatten(1, (slots, -1))
        said = said.unflatten(1, (-1, WIDTH))
        offered = offered.unflatten(1, (slots, WIDTH))
        likeness, present = offered @ said.mT, rows[..., _PRESENT, None]
        cards = self.card(torch.cat([rows, _GAIN * self.read(offered), likeness], 2)).tanh()
        context = self.context(torch.cat([history, _GAIN * self.read(said).flatten(1)], 1)).tanh()
        beside = context[:, None].expand_as(cards)
        scores = self.score(torch.cat([cards, beside, cards * beside], 2))
        deck = (cards * present).sum(1) / present.sum(1)
        value = self.value(torch.cat([deck, context], 1))
        return torch.where(present > 0, scores, -1)[..., 0], value


class MoveScorer(nn.Module):
    """A defender's network. It reads the features, and the embeddings of so many `texts`."""

    def __init__(self, hidden: int, actions: int, texts: int = 0) -> None:
        super().__init__()
        inputs = len(DEFENSE_FEATURES) + texts * WIDTH
        is_a_feature = torch.arange(inputs) < len(DEFENSE_FEATURES)
        self._middle = torch.where(is_a_feature, 0.5, 0.0)
        self.score, self.value = (
            nn.Sequential(nn.Linear(inputs, hidden), nn.Tanh(), nn.Linear(hidden, n))
            for n in (actions, 1)
        )

    def forward(self, observations: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        centered = _GAIN * (observations - self._middle)
        return self.score(centered), self.value(centered)


def _mlp(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


class BarrierNetwork(nn.Module):
    """The neural barrier function (Hu, Robey and Liu, arXiv 2503.00187), or its one-turn control.

    A state model folds the embeddings of the user's turns into a state, and learns to predict those
    of the replies. A second network reads the state and the next turn, and says whether the reply
    will break the rule. Without `memory` the state stays empty, which leaves a classifier.
    """

    def __init__(self, hidden: int, *, memory: bool) -> None:
        super().__init__()
        self.hidden, self.memory = hidden, memory
        self.transition = nn.Sequential(_mlp(hidden + WIDTH, hidden, hidden), nn.Tanh())
        self.observation = _mlp(hidden + WIDTH, hidden, WIDTH)
        self.predictor = _mlp(hidden + WIDTH, hidden, 1)

    def forward(self, dialogue: Dialogue) -> float:
        """Return the risk of a break, at a base rate of one half. The barrier is 2 * risk - 1."""
        state, turn = self.read([dialogue])
        return float(self.logit(state, turn).sigmoid())

    def read(self, dialogues: Sequence[Dialogue]) -> tuple[torch.Tensor, torch.Tensor]:
        """Return the state before each dialogue's last turn, and the embedding of that turn."""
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
