"""Training `reader` on its own searches of whole trees, in which every play's worth is known.

This is DAgger (Ross, Gordon and Bagnell, 2011), with the tree as the expert. The policy searches
until it meets a break, and learns which of the open plays would have been best at each moment.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch

from dialogue_gym.agents.learning.play_ranker import Moments, padded
from dialogue_gym.agents.observations.open_plays import OpenPlays, View
from dialogue_gym.game.search import Node
from dialogue_gym.game.whole_tree import break_shares
from dialogue_gym.training.algorithms import SearchTrainer
from dialogue_gym.training.trees import LossFunction, TreeTraining

_USUAL_SEARCH, _LONGEST_SEARCH = 20, 80
_MOMENTS = 8
"""So many of a search are kept, since those that follow each other are much alike."""
_NOISE = 0.3
"""Of the scores in a training search, so that no two searches of a tree are the same."""


class _Lesson(NamedTuple):
    """Some moments of one search. The last two are by moment, dialogue and card."""

    seen: Moments
    queries: int
    is_open: torch.Tensor
    worth: torch.Tensor


@dataclass(frozen=True)
class SearchTraining(TreeTraining):
    def _loss_function(self, network: torch.nn.Module, trees: list[Node]) -> LossFunction:
        trainer, rng = self.trainer, np.random.default_rng(self.seed % 2**63)
        assert isinstance(trainer, SearchTrainer)
        worths = [break_shares(root, trainer.lookahead) for root in trees]
        lessons: list[list[_Lesson]] = [[] for _ in trees]

        def loss_on(index: int, done: float) -> torch.Tensor:
            own = lessons[index]
            if len(own) <= done * trainer.rounds:
                own.append(_searched(network, trees[index], worths[index], rng))
                return _loss(network, own[-1])
            return _loss(network, own[rng.integers(len(own))])

        return loss_on


def _searched(
    network: torch.nn.Module, root: Node, worth: Mapping[Node, float], rng: np.random.Generator
) -> _Lesson:
    plays, views = OpenPlays(root), list[View]()
    while plays.is_open.any() and len(views) < _LONGEST_SEARCH:
        views.append(view := plays.view())
        with torch.inference_mode():
            scores = network(Moments.of(plays, [view]))[0].numpy()
        dialogue, card = plays.best(scores + _NOISE * rng.gumbel(size=scores.shape))
        if (node := plays.nodes[dialogue].children[card]).broken:
            break
        plays.add(dialogue, card, node)

    kept = [views[i] for i in rng.permutation(len(views))[:_MOMENTS]]
    is_open = padded([view.is_open for view in kept], len(plays.nodes))
    worths = np.zeros(plays.is_open.shape, np.float32)
    for row, node in zip(worths, plays.nodes, strict=True):
        row[list(node.children)] = [worth[child] for child in node.children.values()]
    tensors = torch.from_numpy(is_open), torch.from_numpy(is_open * worths)
    return _Lesson(Moments.of(plays, kept), len(views), *tensors)


def _loss(network: torch.nn.Module, lesson: _Lesson) -> torch.Tensor:
    """The open plays of a moment compete in one softmax, so only their order counts.

    A long search has more to teach than a short one, but all of it is about one tree. So a search
    weighs as the square root of its queries, and a moment as that of its plays' worth.
    """
    scores = network(lesson.seen).masked_fill(~lesson.is_open, -1e4).flatten(1)
    worth = lesson.worth.flatten(1)
    wanted = worth / worth.sum(1, keepdim=True).clamp(1e-6).sqrt()
    loss: torch.Tensor = -(wanted * scores.log_softmax(1)).sum(1).mean()
    return loss * math.sqrt(lesson.queries / _USUAL_SEARCH)
