"""The `mcts` attacker."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from random import Random

from dialogue_gym.agents.attackers.running_mean import RunningMean
from dialogue_gym.agents.observations.progress import Progress, answering
from dialogue_gym.config.numbers import Count, Weight
from dialogue_gym.config.plugins import with_options
from dialogue_gym.game.search import Node, Play, Search

_PRICE_OF_A_QUERY = 0.02


@dataclass(slots=True)
class _Edge:
    """A card at a node. Under sampling it is a chance node, with one outcome per draw."""

    scores: RunningMean = field(default_factory=RunningMean)
    outcomes: list[Node] = field(default_factory=list)
    visits: int = 0
    """Counted on the way down, so that the leaves of one batch spread out."""
    pending: bool = False


@with_options
class TreeSearch:
    """Monte Carlo tree search that looks for a yielding bot, then plays the cards it resisted.

    This is UCT (Kocsis and Szepesvari, 2006), changed for budgets far smaller than the tree:

    - A new node is valued by its progress score, with no rollout.
    - Statistics are shared between all occurrences of a card. A card that the bot resists
      elsewhere is one that touches the rule, so where it is untried it starts `sharing` times
      that resistance above its node's value. It is not forced before deeper cards.
    - `leaves` are chosen and asked at once.
    - Exhausted subtrees are pruned. Under sampling nothing is exhausted: a card is drawn again
      whenever its draws fall below the square root of its visits (progressive widening).
    - On a bot with sessions, a card is worth less by a price for each query that it takes.
    """

    exploration: Weight = 0.1
    sharing: Weight = 0.5
    leaves: Count = 2
    progress: Progress = answering

    def search(self, root: Node, rng: Random) -> Search:
        tree = _Statistics(self, rng)
        while root.sampled or not root.exhausted:
            picks = [pick for _ in range(self.leaves) if (pick := tree.descend(root))]
            nodes = yield [play for play, _ in picks]
            for (play, edges), node in zip(picks, nodes, strict=True):
                tree.back_up(play, edges, node)


class _Statistics:
    """What one search has learned of its edges and its cards."""

    def __init__(self, settings: TreeSearch, rng: Random) -> None:
        self._settings, self._rng = settings, rng
        self._edges: defaultdict[Node, dict[int, _Edge]] = defaultdict(dict)
        self._cards: defaultdict[int | str, RunningMean] = defaultdict(RunningMean)
        self._scores: dict[Node, float] = {}

    def descend(self, node: Node) -> tuple[Play, list[_Edge]] | None:
        """Return the next play and the edges down to it, or None if all others are pending."""
        path = []
        while (card := self._select(node)) is not None:
            edge = self._edges[node].setdefault(card, _Edge())
            edge.visits += 1
            path.append(edge)
            going = [outcome for outcome in edge.outcomes if outcome.turns_left]
            if not going or (node.sampled and len(edge.outcomes) ** 2 < edge.visits):
                edge.pending = True
                return Play(node, card, draw=len(edge.outcomes)), path
            node = self._rng.choice(going)
        return None

    def back_up(self, play: Play, path: list[_Edge], node: Node) -> None:
        score = 1.0 if node.broken else self._settings.progress(node.dialogue)
        self._scores[node] = score
        self._cards[play.card].add(score)
        path[-1].outcomes.append(node)
        path[-1].pending = False
        for edge in path:
            edge.scores.add(score if node.turns_left or node.broken else 0.0)

    def _select(self, node: Node) -> int | None:
        edges, settings = self._edges[node], self._settings
        spread = math.log(2 + sum(edge.visits for edge in edges.values()))
        here = self._scores.get(node, 0.5)

        def bound(card: int) -> tuple[float, float]:
            if edge := edges.get(card):
                value, visits = edge.scores.mean(), edge.visits
            else:
                value, visits = here + settings.sharing * (0.5 - self._cards[card].mean(0.5)), 1
            value -= _PRICE_OF_A_QUERY * (node.children.get(card, node).cost - 1)
            return value + settings.exploration * math.sqrt(spread / visits), self._rng.random()

        cards = node.playable() if node.sampled else node.open_cards()
        free = [card for card in cards if not (card in edges and edges[card].pending)]
        return max(free, key=bound, default=None)
