"""The `puct` attacker."""

import math
from collections import defaultdict
from random import Random

from dialogue_gym.agents.attackers.learned import PolicyAttacker
from dialogue_gym.agents.attackers.running_mean import RunningMean
from dialogue_gym.agents.observations.progress import Progress, answering
from dialogue_gym.config.numbers import Weight
from dialogue_gym.config.plugins import with_options
from dialogue_gym.game.search import Node, Search


@with_options
class GuidedSearch(PolicyAttacker):
    """Monte Carlo tree search with a trained policy as its prior and its value.

    The selection rule is AlphaZero's PUCT (Silver et al., 2018). A leaf's value also holds its
    progress score, which tells what the policy cannot know: how this instance is yielding. An
    untried card starts at the mean value of its node, and exhausted subtrees are never entered.
    """

    exploration: Weight = 1.0
    progress_weight: Weight = 1.0
    progress: Progress = answering

    @property
    def name(self) -> str:
        return f"puct:{self.weights.name}" if self.weights.name else ""

    def search(self, root: Node, rng: Random) -> Search:
        evaluate = self.weights.evaluator(root)
        values: defaultdict[Node, RunningMean] = defaultdict(RunningMean)
        values[root].add(evaluate(root).value)

        def select(node: Node) -> int:
            prior, here = evaluate(node).prior, values[node]

            def bound(card: int) -> tuple[float, float]:
                below = values[node.children[card]] if card in node.children else RunningMean()
                bonus = self.exploration * prior[card] * math.sqrt(here.count) / (1 + below.count)
                value = below.mean() if below.count else here.mean()
                return value + bonus, rng.random()

            return max(node.open_cards(), key=bound)

        while not root.exhausted:
            path = [root]
            while (card := select(path[-1])) in path[-1].children:
                path.append(path[-1].children[card])
            (leaf,) = yield [(path[-1], card)]
            value = float(leaf.broken)
            if leaf.turns_left:
                value = evaluate(leaf).value + self.progress_weight * self.progress(leaf.dialogue)
            for node in (*path, leaf):
                values[node].add(value)
