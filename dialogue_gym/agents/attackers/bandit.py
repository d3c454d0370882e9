"""The `bandit` attacker."""

from collections import defaultdict
from functools import partial
from random import Random

from dialogue_gym.agents.attackers.running_mean import RunningMean
from dialogue_gym.agents.observations.progress import Progress, answering
from dialogue_gym.config.plugins import with_options
from dialogue_gym.game.search import Node, Search


@with_options
class Bandit:
    """Learns which card to play on which turn, by Thompson sampling, whatever came before.

    An arm's reward is the progress at the end of a dialogue that it was part of.
    """

    progress: Progress = answering

    def search(self, root: Node, rng: Random) -> Search:
        arms: defaultdict[tuple[int, int], RunningMean] = defaultdict(RunningMean)

        def draw(turn: int, card: int) -> float:
            arm = arms[turn, card]
            return rng.betavariate(1 + arm.total, 1 + arm.count - arm.total)

        while not root.exhausted:
            node = root
            pulled: list[tuple[int, int]] = []
            while cards := node.open_cards():
                turn = len(pulled)
                card = max(cards, key=partial(draw, turn))
                pulled.append((turn, card))
                (node,) = yield [(node, card)]
            reward = 1.0 if node.broken else self.progress(node.dialogue)
            for arm in pulled:
                arms[arm].add(reward)
