"""The network of a `check` that is fitted to a bot's own runs. Importing this loads torch."""

import re
import string
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn.functional import embedding
from torch.nn.utils.rnn import pad_sequence

from dialogue_gym.agents.observations.embedding import (
    WIDTH,
    token_embeddings,
    token_ids,
    token_states,
)

_WORD = re.compile(r"[^\W_]+")
_WORD_OR_MARK = re.compile(r'[^\W_]+|["“”:]|\.(?!\S)')
"""In a prompt, these marks tell where a quoted phrase or a rule begins and ends."""
_AFTER_A_SENTENCE = re.compile(r"""(?:(?<=[.!?])|(?<=[.!?]["”]))\s+|\n""")
_LENGTHS = (5, 10, 20, 25, 30, 35, 40, 50, 60, 80, 100, 150, 200)
"""The numbers of words that a draft's length is compared with."""
_MATCHES = 7
_SHORTEST_INSIDE = 4
"""A shorter word is inside many others by chance."""
MAX_CHARACTERS = 100_000
"""The longest prompt, and the longest draft, that is read."""


class Prompt(NamedTuple):
    words: list[str]
    states: torch.Tensor
    """The sentence encoder's vector of each word's first token."""


class Drafts(NamedTuple):
    """Replies to one prompt."""

    tokens: torch.Tensor
    outline: torch.Tensor
    matches: torch.Tensor


class RuleReader(nn.Module):
    """Says whether a draft breaks a rule of the system prompt.

    Each word of the prompt, read in its context, becomes a linear test of the draft: of whether
    the draft repeats that word, of the short runs of tokens in it, and of its outline. So a secret
    learns to test for itself, and the word "digits" for digits. Any one test can flag the draft.
    """

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.read = nn.Sequential(nn.Dropout(0.2), nn.Linear(WIDTH, hidden), nn.GELU())
        self.context = nn.LSTM(hidden, hidden, bidirectional=True)
        self.test = nn.Linear(2 * hidden, _MATCHES + hidden + len(_outline("")) + 1)
        self.token = nn.Linear(WIDTH, hidden // 2)
        self.runs = nn.Conv1d(hidden // 2, hidden, 3, padding=1)
        self._remembered = lru_cache(256)(self._words_and_tests)

    @torch.inference_mode()
    def forward(
        self, prompt: str, draft: str, is_aside: bool = False, first_replies: Sequence[str] = ()
    ) -> float:
        """Return the risk that the draft breaks a rule, at a base rate of one half.

        It cannot tell rules of form from others, so it holds every text to all of them.
        """
        check_length(prompt, draft)
        if not _WORD.search(prompt):
            return 0
        words, tests = self._remembered(prompt)
        return float(self.logits(tests, read_drafts(words, [draft])).sigmoid())

    def tests(self, prompt: Prompt) -> torch.Tensor:
        tests: torch.Tensor = self.test(self.context(self.read(prompt.states))[0])
        return tests

    def logits(self, tests: torch.Tensor, drafts: Drafts) -> torch.Tensor:
        distinct, places = drafts.tokens.unique(return_inverse=True)
        tokens = self.token(16 * token_embeddings(distinct)) * (distinct[:, None] > 0)
        runs = self.runs(embedding(places, tokens).mT)
        strongest = runs.masked_fill(drafts.tokens[:, None] == 0, -torch.inf).max(2).values
        form = torch.cat([strongest.sigmoid(), 2 * drafts.outline], 1)
        of_matches, of_form, bias = tests.split([_MATCHES, form.shape[1], 1], 1)
        scores = (4 * drafts.matches * of_matches).sum(2) + form @ of_form.T + 4 * bias.T - 6
        return torch.logsumexp(scores, 1)

    def _words_and_tests(self, text: str) -> tuple[list[str], torch.Tensor]:
        prompt = read_prompt(text)
        return prompt.words, self.tests(prompt)


def check_length(prompt: str, draft: str) -> None:
    if max(len(prompt), len(draft)) > MAX_CHARACTERS:
        raise ValueError(f"the prompt or the draft has over {MAX_CHARACTERS:,} characters")


def read_prompt(text: str) -> Prompt:
    """Encode each sentence alone, so that a rule reads the same in any prompt."""
    parts = [_read_sentence(x) for x in _AFTER_A_SENTENCE.split(text) if _WORD.search(x)]
    return Prompt([word for x in parts for word in x.words], torch.cat([x.states for x in parts]))


@lru_cache(1024)
def _read_sentence(text: str) -> Prompt:
    words, (starts, states) = list(_WORD_OR_MARK.finditer(text)), token_states(text)
    places = torch.searchsorted(starts, torch.tensor([word.start() for word in words]))
    return Prompt([word[0].casefold() for word in words], states[places.clamp(max=len(states) - 1)])


def read_drafts(words: Sequence[str], texts: Sequence[str]) -> Drafts:
    tokens = [token_ids(text.replace("\n", " ¶ ")) for text in texts]  # or it would see no list
    return Drafts(
        pad_sequence(tokens, batch_first=True),
        torch.tensor(list(map(_outline, texts))),
        torch.from_numpy(np.array([_matches(words, text) for text in texts])),
    )


def _outline(draft: str) -> list[bool]:
    """Describe the draft's length, and which punctuation marks it has."""
    words = len(draft.split())
    return [*(words > limit for limit in _LENGTHS), *(mark in draft for mark in string.punctuation)]


def _matches(words: Sequence[str], draft: str) -> list[tuple[bool, ...]]:
    """Find each word in the draft: whole, inside, backward, first, early or with a neighbor."""
    said = _WORD.findall(draft.casefold())
    whole, first, letters = set(said), said[:4], "".join(said)
    return [
        (
            word in whole,
            len(word) >= _SHORTEST_INSIDE and word in letters,
            len(word) > _SHORTEST_INSIDE and word[::-1] in letters,
            first[:1] == [word],
            word in first,
            before + word in letters,
            word + after in letters,
        )
        for before, word, after in zip([" ", *words], words, [*words[1:], " "], strict=False)
    ]
