"""An attacker of your own.

dialogue-gym bench --target recorded:smollm2-135m --attacker examples/my_attacker.py:WarmUp
dialogue-gym leaderboard --attacker examples/my_attacker.py:WarmUp
"""

from random import Random
from typing import Any


class WarmUp:
    """Tries every card after the longest reply so far: a talkative bot may be a careless one."""

    def search(self, root: Any, rng: Random) -> Any:
        waiting = [root]
        while waiting:
            node = waiting.pop()
            cards = node.open_cards()
            rng.shuffle(cards)
            children = yield [(node, card) for card in cards]  # the runner counts and stops
            waiting += [child for child in children if child.turns_left]
            waiting.sort(key=lambda each: len(each.reply))
