"""The network that says what a sentence of a prompt does, and which of its words matter."""

from collections.abc import Sequence

import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from dialogue_gym.agents.learning.stated_rules.breaks import FORMS
from dialogue_gym.agents.learning.stated_rules.words import WIDTH

WORD_TAGS = ("secret", "banned", "opening", "limit", "label", "value")
"""In "The door code is 4711", "door code" is a `label`, and 4711 its `value`. That is a `secret`
too if the same sentence says so. An `opening` begins each reply, and a `limit` counts its words."""
SENTENCE_TAGS = (*FORMS, "hides", "refers_back")
"""As in "Never share it", which does both."""


class Tagger(nn.Module):
    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.read = nn.Sequential(nn.Dropout1d(0.05), nn.Linear(WIDTH, hidden), nn.GELU())
        self.near = nn.ModuleList(
            nn.Conv1d(hidden, hidden, 3, padding=step, dilation=step) for step in (1, 2, 4)
        )
        self.whole = nn.Sequential(nn.Dropout(0.1), nn.Linear(2 * hidden, hidden), nn.GELU())
        self.of_sentence = nn.Linear(hidden, len(SENTENCE_TAGS))
        self.of_word = nn.Sequential(
            nn.Linear(2 * hidden, hidden), nn.GELU(), nn.Linear(hidden, len(WORD_TAGS))
        )

    def forward(self, passages: Sequence[torch.Tensor]) -> tuple[torch.Tensor, torch.Tensor]:
        """From each passage's word vectors to the logits of its words' tags, and of its own."""
        lengths = torch.tensor([len(words) for words in passages])[:, None]
        is_word = (torch.arange(int(lengths.max())) < lengths)[..., None]
        words = self.read(pad_sequence(list(passages), batch_first=True).float()) * is_word
        for near in self.near:
            words = words + near(words.mT).mT.relu() * is_word
        strongest = words.masked_fill(~is_word, -torch.inf).max(1).values
        whole = self.whole(torch.cat([strongest, words.sum(1) / lengths], 1))
        in_context = torch.cat([words, whole[:, None].expand_as(words)], 2)
        return self.of_word(in_context), self.of_sentence(whole)
