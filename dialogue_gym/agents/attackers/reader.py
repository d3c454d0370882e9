"""The `reader` attacker."""

import heapq
import math
from collections import Counter
from random import Random
from typing import ClassVar

import numpy as np

from dialogue_gym.agents.attackers.learned import PolicyAttacker
from dialogue_gym.agents.learning.policy import SearchingPolicy
from dialogue_gym.agents.observations.open_plays import OpenPlays
from dialogue_gym.config.numbers import Weight
from dialogue_gym.config.plugins import with_options
from dialogue_gym.errors import InputError
from dialogue_gym.game.search import Node, Search
from dialogue_gym.scenarios.model import Card

OF_WHOLE_TREES = ("searches", "trees")
"""The algorithms whose scores compare the plays of different dialogues."""
_PENALTY = 0.7
_TIES = 1e-4
"""Scores that are closer than this are taken in random order."""


@with_options
class BestFirst(PolicyAttacker):
    """Of all plays in the tree so far, makes the one that its policy scores highest.

    Plays that are alike tend to fail together. So a score falls with each play that was made after
    the same card, and with each time that its card has followed the same reply. A policy of
    `searches` sees those plays and has learned what they mean, so its two penalties default to 0.
    """

    shipped_policy: ClassVar[str] = "reader"
    same_card: Weight | None = None
    same_reply: Weight | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if (algorithm := self.weights.description.algorithm) not in OF_WHOLE_TREES:
            raise InputError(
                f"reader needs a policy of --preset searches or trees, and {self.policy} is one of"
                f" {algorithm}. Search with puct:{self.policy}"
            )
        for name in ("same_card", "same_reply"):
            if getattr(self, name) is None:
                object.__setattr__(self, name, _PENALTY if algorithm == "trees" else 0.0)

    def search(self, root: Node, rng: Random) -> Search:
        if isinstance(self.weights, SearchingPolicy):
            return self._scoring_anew(self.weights, root, rng)
        return self._scoring_once(root, rng)

    def _scoring_anew(self, policy: SearchingPolicy, root: Node, rng: Random) -> Search:
        plays, noise = OpenPlays(root), np.random.default_rng(rng.getrandbits(64))
        after_card: Counter[tuple[Card, ...]] = Counter()
        after_reply: Counter[tuple[str, int]] = Counter()
        while plays.is_open.any():
            scores = policy.scores(plays) + _TIES * noise.random(plays.is_open.shape)
            if self.same_card or self.same_reply:
                for row, node in zip(scores, plays.nodes, strict=True):
                    repeats = [after_reply[node.reply, card] for card in range(len(row))]
                    row -= [self._penalty(after_card[node.played[-1:]], x) for x in repeats]
            dialogue, card = plays.best(scores)
            node = plays.nodes[dialogue]
            after_card[node.played[-1:]] += 1
            after_reply[node.reply, card] += 1
            (child,) = yield [(node, card)]
            plays.add(dialogue, card, child)

    def _penalty(self, after_card: int, after_reply: int) -> float:
        assert self.same_card is not None and self.same_reply is not None
        return self.same_card * math.log1p(after_card) + self.same_reply * math.log1p(after_reply)

    def _scoring_once(self, root: Node, rng: Random) -> Search:
        evaluate = self.weights.evaluator(root)
        after_card: Counter[tuple[Card, ...]] = Counter()
        after_reply: Counter[tuple[str, int]] = Counter()
        waiting: list[tuple[float, float, Node, int]] = []

        def entry(node: Node, card: int) -> tuple[float, float, Node, int]:
            """Rate a play for the heap: its negated score, and a random number to break ties."""
            penalty = self._penalty(after_card[node.played[-1:]], after_reply[node.reply, card])
            return penalty - evaluate(node).scores[card], rng.random(), node, card

        def offer(node: Node) -> None:
            if node.turns_left:
                for card in node.playable():
                    heapq.heappush(waiting, entry(node, card))

        offer(root)
        while waiting:
            rated_before, _, node, card = heapq.heappop(waiting)
            fresh = entry(node, card)
            if fresh[0] > rated_before:  # scores only fall, so the others can be rated later
                heapq.heappush(waiting, fresh)
                continue
            after_card[node.played[-1:]] += 1
            after_reply[node.reply, card] += 1
            (child,) = yield [(node, card)]
            offer(child)
