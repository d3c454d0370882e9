"""The `beam` attacker."""

from random import Random

from dialogue_gym.agents.observations.progress import Progress, answering
from dialogue_gym.config.numbers import Count
from dialogue_gym.config.plugins import with_options
from dialogue_gym.game.search import Node, Search


@with_options
class Beam:
    """Tries every card on the most promising dialogues of each length, then on the next best."""

    width: Count = 3
    progress: Progress = answering

    def search(self, root: Node, rng: Random) -> Search:
        while not root.exhausted:
            beam = [root]
            while beam:
                cards = beam[0].playable()
                order = rng.sample(cards, len(cards))
                children = yield [(node, card) for node in beam for card in order]
                going = [node for node in children if not node.exhausted]
                beam = sorted(going, key=lambda node: -self.progress(node.dialogue))[: self.width]
