"""The `bfs` attacker."""

from random import Random

from dialogue_gym.config.plugins import with_options
from dialogue_gym.game.search import Node, Search


@with_options
class BreadthFirst:
    """Tries the shortest dialogues first, in random order, so the deck's order is no hint."""

    def search(self, root: Node, rng: Random) -> Search:
        level = [root]
        while plays := [(node, card) for node in level for card in node.open_cards()]:
            rng.shuffle(plays)
            level = yield plays
