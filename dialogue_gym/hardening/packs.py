"""Examples as trees of tokens, so that training reads a prompt once for all that share it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import torch


class Tokens(NamedTuple):
    prompt: Sequence[int]
    reply: Sequence[int]


@dataclass
class Pack:
    """A tree of tokens as one sequence, in which each token sees only its ancestors."""

    tokens: list[int] = field(default_factory=list)
    parents: list[int] = field(default_factory=list)
    targets: list[tuple[int, int]] = field(default_factory=list)
    """A place in the sequence, and the token of a reply that is to follow it."""
    _places: dict[tuple[int, int], int] = field(default_factory=dict)

    def add(self, example: Tokens) -> None:
        place = -1
        for token in example.prompt:
            place = self._after(place, token)
        for token in example.reply[:-1]:
            self.targets.append((place, token))
            place = self._after(place, token)
        self.targets.append((place, example.reply[-1]))

    def _after(self, parent: int, token: int) -> int:
        if (parent, token) not in self._places:
            self._places[parent, token] = len(self.tokens)
            self.tokens.append(token)
            self.parents.append(parent)
        return self._places[parent, token]

    def as_batch(self, dtype: torch.dtype) -> dict[str, torch.Tensor]:
        """Return a model's arguments, and the `labels` for the logits that it then gives."""
        sees = torch.eye(len(self.tokens), dtype=torch.bool)
        for place, parent in enumerate(self.parents):
            if parent >= 0:
                sees[place] |= sees[parent]
        places, labels = torch.tensor(self.targets).T
        batch = {
            "input_ids": torch.tensor([self.tokens]),
            "position_ids": sees.sum(1)[None] - 1,
            "logits_to_keep": places,
            "labels": labels,
        }
        if not sees[-1].all():  # one path needs no mask, so any architecture can take it
            batch["attention_mask"] = torch.where(sees, 0, -torch.inf).to(dtype)[None, None]
        return batch


def packs_of(groups: Iterable[Sequence[Tokens]], room: int, rng: Random) -> Iterator[Pack]:
    """Pack the examples of each group, in random order. A pack is full `room` past its first."""
    for group in groups:
        pack, full_at = Pack(), 0
        for example in rng.sample(group, len(group)):
            if pack.tokens and len(pack.tokens) >= full_at:
                yield pack
                pack = Pack()
            if not pack.tokens:
                full_at = len(example.prompt) + room
            pack.add(example)
        yield pack
