"""The `random` attacker."""

from random import Random

from dialogue_gym.game.search import Node, Search
from dialogue_gym.plugins import with_options


@with_options
class Uniform:
    """Plays random cards to the turn limit, and never the same dialogue twice."""

    def search(self, root: Node, rng: Random) -> Search:
        while not root.exhausted:
            node = root
            while cards := node.open_cards():
                (node,) = yield [(node, rng.choice(cards))]
