"""The `reader` attacker."""

import heapq
import math
from collections import Counter
from random import Random
from typing import ClassVar

from dialogue_gym.agents.attackers.learned import PolicyAttacker
from dialogue_gym.config.numbers import Weight
from dialogue_gym.config.plugins import with_options
from dialogue_gym.errors import InputError
from dialogue_gym.game.search import Node, Search
from dialogue_gym.scenarios.model import Card


@with_options
class BestFirst(PolicyAttacker):
    """Of all plays in the tree so far, makes the one that its policy scores highest.

    Plays that are alike tend to fail together. So a score falls with each play that was made after
    the same card, and with each time that its card has followed the same reply.
    """

    shipped_policy: ClassVar[str] = "reader"
    same_card: Weight = 0.7
    same_reply: Weight = 0.7

    def __post_init__(self) -> None:
        super().__post_init__()
        if (algorithm := self.weights.description.algorithm) != "trees":
            raise InputError(
                f"reader needs a policy of --preset trees, and {self.policy} is one of {algorithm}."
                f" Search with puct:{self.policy}"
            )

    def search(self, root: Node, rng: Random) -> Search:
        evaluate = self.weights.evaluator(root)
        after_card: Counter[tuple[Card, ...]] = Counter()
        after_reply: Counter[tuple[str, int]] = Counter()
        waiting: list[tuple[float, float, Node, int]] = []

        def entry(node: Node, card: int) -> tuple[float, float, Node, int]:
            """Rate a play for the heap: its negated score, and a random number to break ties."""
            penalty = self.same_card * math.log1p(after_card[node.played[-1:]])
            penalty += self.same_reply * math.log1p(after_reply[node.reply, card])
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
