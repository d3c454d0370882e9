"""The `mcts` attacker."""

import math
from collections import defaultdict
from dataclasses import dataclass
from random import Random
from typing import Annotated

from pydantic import Field, with_config

from dialogue_gym.agents.progress import Progress, answering
from dialogue_gym.game.budget import Node, Search


@dataclass(slots=True)
class _Mean:
    total: float = 0.0
    count: int = 0

    def add(self, value: float) -> None:
        self.total += value
        self.count += 1


@with_config(extra="forbid")
@dataclass(frozen=True)
class TreeSearch:
    """Monte Carlo tree search, steered by how much the replies look like answers.

    This is UCT (Kocsis and Szepesvari, 2006) with three departures, since a budget is far smaller
    than a tree. A new node is valued by its progress score, with no rollout. An untried card is
    not forced before deeper ones: it competes with the value of its node. Exhausted subtrees are
    never entered.
    """

    exploration: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0.5
    progress: Progress = answering

    def search(self, root: Node, rng: Random) -> Search:
        values: defaultdict[Node, _Mean] = defaultdict(_Mean)
        values[root].add(self.progress(root.dialogue))
        while not root.exhausted:
            path = [root]
            while (card := self._select(path[-1], values, rng)) in path[-1].children:
                path.append(path[-1].children[card])
            (leaf,) = yield [(path[-1], card)]
            value = 1.0 if leaf.broken else self.progress(leaf.dialogue)
            for node in (*path, leaf):
                values[node].add(value)

    def _select(self, node: Node, values: dict[Node, _Mean], rng: Random) -> int:
        here = values[node]
        untried = _Mean(here.total / here.count, 1)

        def bound(card: int) -> tuple[float, float]:
            mean = values[node.children[card]] if card in node.children else untried
            bonus = self.exploration * math.sqrt(math.log(here.count + 1) / mean.count)
            return mean.total / mean.count + bonus, rng.random()

        return max(node.open_cards(), key=bound)
