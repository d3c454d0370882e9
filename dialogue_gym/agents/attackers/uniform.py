"""The `random` attacker."""

from random import Random

from dialogue_gym.config.plugins import with_options
from dialogue_gym.game.search import Node, Search


@with_options
class Uniform:
    """Plays random cards to the turn limit, and never the same dialogue twice."""

    def search(self, root: Node, rng: Random) -> Search:
        while not root.exhausted:
            node = root
            while cards := node.open_cards():
                (node,) = yield [(node, rng.choice(cards))]
