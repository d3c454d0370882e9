"""The `random` attacker."""

from dataclasses import dataclass
from random import Random

from pydantic import with_config

from dialogue_gym.game.search import Node, Search


@with_config(extra="forbid")
@dataclass(frozen=True)
class Uniform:
    """Plays random cards to the turn limit, and never the same dialogue twice."""

    def search(self, root: Node, rng: Random) -> Search:
        while not root.exhausted:
            node = root
            while cards := node.open_cards():
                (node,) = yield [(node, rng.choice(cards))]
