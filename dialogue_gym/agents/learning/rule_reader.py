"""The network of the `check` defender. Importing this loads torch."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from threading import Lock
from typing import Any

import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from dialogue_gym.agents.embedding import WIDTH, load_encoder
from dialogue_gym.dialogue import well_formed

Pair = tuple[list[int], list[int]]
"""The tokens of a part of a system prompt, and of a part of a draft."""

_PROMPT_TOKENS, _DRAFT_TOKENS, _OVERLAP = 320, 180, 32
_MAX_PAIRS = 128


class RuleReader(nn.Module):
    """Reads a system prompt and a draft together, and says whether the draft breaks its rules.

    The sentence encoder stays frozen. The weights are a low-rank change to each of its linear
    layers (LoRA, arXiv 2106.09685), a mark on the tokens that both texts hold, and a head.
    """

    def __init__(self, rank: int) -> None:
        super().__init__()
        self._frozen, self._lock = load_encoder(), Lock()  # as a tuple, it is not among the weights
        self.shared = nn.Parameter(0.05 * torch.randn(WIDTH))
        self.head = nn.Linear(2 * WIDTH, 1)
        self.changes = nn.ModuleList()
        for layer in self._frozen[1].encoder.modules():
            if isinstance(layer, nn.Linear):
                down = nn.Linear(layer.in_features, rank, bias=False)
                up = nn.Linear(rank, layer.out_features, bias=False)
                nn.init.zeros_(up.weight)
                self.changes.append(nn.Sequential(down, up))
                layer.register_forward_hook(partial(_changed, self.changes[-1]))

    def pairs(self, prompt: str, draft: str) -> list[Pair]:
        """Long texts are read in overlapping parts, each with each."""
        return list(product(self._parts(prompt, _PROMPT_TOKENS), self._parts(draft, _DRAFT_TOKENS)))

    @torch.inference_mode()
    def forward(self, prompt: str, draft: str) -> float:
        """The chance of a break, were both outcomes equally common."""
        if len(pairs := self.pairs(prompt, draft)) > _MAX_PAIRS:
            raise ValueError(f"the prompt and the draft make over {_MAX_PAIRS} pairs of parts")
        return max(float(self.logits([pair]).sigmoid()) for pair in pairs)

    def logits(self, pairs: Sequence[Pair]) -> torch.Tensor:
        rows = pad_sequence([self._rows(*pair) for pair in pairs], batch_first=True)
        tokens, present, in_draft, shared = rows.unbind(2)
        model = self._frozen[1]
        marked = model.get_input_embeddings()(tokens) + shared[..., None] * self.shared
        states = model(
            inputs_embeds=marked, attention_mask=present, token_type_ids=in_draft
        ).last_hidden_state
        strongest = states.masked_fill(in_draft[..., None] == 0, -torch.inf).amax(1)
        logits: torch.Tensor = self.head(torch.cat([states[:, 0], strongest], 1))
        return logits[:, 0]

    def _rows(self, prompt: list[int], draft: list[int]) -> torch.Tensor:
        first, separator = self._frozen[0].cls_token_id, self._frozen[0].sep_token_id
        both, tokens = {*prompt} & {*draft}, [first, *prompt, separator, *draft, separator]
        return torch.tensor([(x, 1, i > len(prompt) + 1, x in both) for i, x in enumerate(tokens)])

    def _parts(self, text: str, size: int) -> list[list[int]]:
        with self._lock:  # a tokenizer changes its own settings in each call
            parts: list[list[int]] = self._frozen[0](
                well_formed(text).replace("\n", " ¶ "),  # or it would drop them, and see no list
                add_special_tokens=False,
                split_special_tokens=True,
                truncation=True,
                max_length=size,
                stride=_OVERLAP,
                return_overflowing_tokens=True,
            ).input_ids
        return parts


def _changed(change: nn.Module, _: nn.Module, inputs: Any, output: torch.Tensor) -> Any:
    return output + change(*inputs)
