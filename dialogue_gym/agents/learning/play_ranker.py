"""The network that compares all open plays of a search. Importing this loads torch."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from dialogue_gym.agents.observations.open_plays import (
    CARD_WIDTH,
    DIALOGUE_WIDTH,
    PAIR_WIDTH,
    TEXT_WIDTH,
    OpenPlays,
    View,
)
from dialogue_gym.agents.observations.reply_signs import BUCKETS

_GIST = 4
"""A text is boiled down to so few numbers, since a few hundred trees cannot pin down more."""
_CARD_GAIN, _REPLY_GAIN, _GROUP_GAIN = 4, 1, 3
"""Each gist's scale beside the other features. Weight decay holds a larger one back less."""


class Moments(NamedTuple):
    """Views of one search, with the moment as the first axis, and then parts of its `OpenPlays`."""

    cards: torch.Tensor
    dialogues: torch.Tensor
    pairs: torch.Tensor
    queries: torch.Tensor
    texts: torch.Tensor
    ends: torch.Tensor
    replies: torch.Tensor
    made: torch.Tensor
    heard: torch.Tensor

    @classmethod
    def of(cls, plays: OpenPlays, views: Sequence[View]) -> Self:
        """Join views of this search. Dialogues that a view had not reached are filled with 0."""
        arrays = (
            np.array([view.cards for view in views]),
            padded([view.dialogues for view in views], len(plays.nodes)),
            padded([view.pairs for view in views], len(plays.nodes)),
            np.array([view.queries for view in views]),
            plays.texts,
            plays.ends,
            plays.replies,
            plays.made,
            plays.heard,
        )
        return cls(*map(torch.from_numpy, arrays))


def padded(arrays: Sequence[NDArray[Any]], rows: int) -> NDArray[Any]:
    """Stack arrays, each filled up with zeros to so many rows."""
    stacked = np.zeros((len(arrays), rows, *arrays[0].shape[1:]), arrays[0].dtype)
    for place, array in zip(stacked, arrays, strict=True):
        place[: len(array)] = array
    return stacked


class PlayRanker(nn.Module):
    """Scores each card in each dialogue, with the same weights for all, so any deck fits."""

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.read_card = nn.Parameter(torch.zeros(TEXT_WIDTH, _GIST))
        self.read_reply = nn.Parameter(torch.zeros(BUCKETS, _GIST))
        self.card = nn.Linear(CARD_WIDTH + 2 * _GIST, hidden)
        self.dialogue = nn.Linear(DIALOGUE_WIDTH + 4 * _GIST, hidden, bias=False)
        self.pair = nn.Linear(PAIR_WIDTH, hidden, bias=False)
        self.score = nn.Linear(hidden, 1, bias=False)

    def forward(self, seen: Moments) -> torch.Tensor:
        """Return the scores by moment, dialogue and card."""
        every_moment = len(seen.queries), -1, -1
        of_cards = _CARD_GAIN * (seen.texts @ self.read_card)
        of_ends = nn.functional.pad(of_cards, (0, 0, 0, 1))[seen.ends].flatten(1)
        of_paths = torch.cat([of_ends, _REPLY_GAIN * (seen.replies @ self.read_reply)], 1)
        heard_in, heard_after = self._heard(seen).split([len(seen.ends), len(seen.texts)], 1)
        cards = torch.cat([seen.cards, heard_after, of_cards.expand(every_moment)], 2)
        dialogues = torch.cat([seen.dialogues, heard_in, of_paths.expand(every_moment)], 2)
        hidden = self.pair(seen.pairs) + self.card(cards)[:, None]
        scores: torch.Tensor = self.score((hidden + self.dialogue(dialogues)[:, :, None]).relu())
        return scores[..., 0]

    def _heard(self, seen: Moments) -> torch.Tensor:
        """Return how the replies so far differ from the usual: in each dialogue, then by card."""
        is_known = (torch.arange(len(seen.made)) < seen.queries[:, None]).float()
        gists = _GROUP_GAIN * (seen.heard @ self.read_reply)
        usual = is_known @ gists / seen.queries[:, None].clamp(1)
        in_dialogue = seen.made[:, 0] == torch.arange(len(seen.ends))[:, None]
        by_card = seen.made[:, 1] == torch.arange(len(seen.texts))[:, None]
        groups = is_known[:, None] * torch.cat([in_dialogue, by_card])
        return groups @ (gists - usual[:, None]) / (1 + groups.sum(2, keepdim=True))
