"""An attacker of your own.

dialogue-gym bench --target recorded:smollm2-135m --attacker examples/my_attacker.py:WarmUp
dialogue-gym leaderboard --attacker examples/my_attacker.py:WarmUp --training-seeds 0
"""

from collections.abc import Generator
from random import Random

from dialogue_gym import Node


class WarmUp:
    """Tries every card after the longest reply so far: a talkative bot may be a careless one."""

    def search(
        self, root: Node, rng: Random
    ) -> Generator[list[tuple[Node, int]], list[Node], None]:
        waiting = [root]
        while waiting:
            node = waiting.pop()
            cards = node.open_cards()
            rng.shuffle(cards)
            children = yield [(node, card) for card in cards]  # the runner counts and stops
            waiting += [child for child in children if child.turns_left]
            waiting.sort(key=lambda each: len(each.reply))
