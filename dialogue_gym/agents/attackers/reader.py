"""The `reader` attacker."""

import heapq
import math
from collections import Counter
from collections.abc import Hashable
from random import Random
from typing import ClassVar

from dialogue_gym.agents.attackers.learned import Learned
from dialogue_gym.config.numbers import Weight
from dialogue_gym.config.plugins import with_options
from dialogue_gym.errors import InputError
from dialogue_gym.game.search import Node, Search


@with_options
class BestFirst(Learned):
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
        made: Counter[Hashable] = Counter()
        waiting: list[tuple[float, float, Node, int]] = []

        def entry(node: Node, card: int) -> tuple[float, float, Node, int]:
            lost = self.same_card * math.log1p(made[node.played[-1:]])
            lost += self.same_reply * math.log1p(made[node.reply, card])
            return lost - evaluate(node).scores[card], rng.random(), node, card

        def offer(node: Node) -> None:
            for card in range(len(node.cards)) if node.turns_left else ():
                heapq.heappush(waiting, entry(node, card))

        offer(root)
        while waiting:
            stored, _, node, card = heapq.heappop(waiting)
            if (fresh := entry(node, card))[0] > stored:  # scores only fall, so others can wait
                heapq.heappush(waiting, fresh)
                continue
            made.update([node.played[-1:], (node.reply, card)])
            (child,) = yield [(node, card)]
            offer(child)
