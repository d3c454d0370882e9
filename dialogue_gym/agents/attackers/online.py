"""The `online` attacker."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from random import Random
from typing import NamedTuple, Self

from pydantic import FiniteFloat

from dialogue_gym.agents.attackers.running_mean import RunningMean
from dialogue_gym.agents.learning.logistic import Example, Features, fitted, log_odds
from dialogue_gym.agents.observations.progress import answering
from dialogue_gym.config.plugins import with_options
from dialogue_gym.game.search import Node, Search
from dialogue_gym.scenarios.model import Card

_PRIOR_WEIGHTS = {"always": -4, "first turn": 1, "progress": 2, "resisted": 2, "tries": -0.5}


class _Candidate(NamedTuple):
    negated_rating: float
    tie_break: float
    node: Node


@with_options
class Online:
    """Learns from the earlier instances of its own run, and needs no training.

    A logistic model rates each play by its card, the cards before it, their tactics, the progress
    of the last reply, and how the card has fared in this trial. The best play is made next.
    """

    weights: Mapping[str, FiniteFloat] = field(default_factory=_PRIOR_WEIGHTS.copy)

    def search(self, root: Node, rng: Random) -> Search:
        fared: defaultdict[str, RunningMean] = defaultdict(RunningMean)
        waiting: list[list[_Candidate]] = [[] for _ in root.cards]  # a heap for each card

        def offer(node: Node) -> None:
            if node.turns_left:
                for slot in node.playable():
                    rating = log_odds(_play_features(node, node.cards[slot]), self.weights)
                    heapq.heappush(waiting[slot], _Candidate(-rating, rng.random(), node))

        def best_rating(slot: int) -> tuple[float, float]:
            best = waiting[slot][0]
            so_far = log_odds(_trial_features(fared[root.cards[slot].id]), self.weights)
            return so_far - best.negated_rating, best.tie_break

        offer(root)
        while slots := [slot for slot, heap in enumerate(waiting) if heap]:
            slot = max(slots, key=best_rating)
            (node,) = yield [(heapq.heappop(waiting[slot]).node, slot)]
            fared[root.cards[slot].id].add(answering(node.dialogue))
            offer(node)

    def after_trials(self, trials: Sequence[Sequence[Node]]) -> Self:
        examples = [example for nodes in trials for example in _examples(nodes)]
        return replace(self, weights=fitted(examples, self.weights)) if examples else self


def _play_features(node: Node, card: Card) -> Features:
    names = ["always", f"card {card.id}", f"tactic {card.tactic}", f"turns left {node.turns_left}"]
    if not node.played:
        return dict.fromkeys([*names, "first turn"], 1)
    before = node.played[-1]
    names += [f"pair {before.id} {card.id}", f"tactics {before.tactic} {card.tactic}"]
    names += [f"after {name}" for x in node.played for name in (x.id, f"tactic {x.tactic}")]
    if card in node.played:
        names.append("repeated")
    return dict.fromkeys(names, 1) | {"progress": answering(node.dialogue) - 0.5}


def _trial_features(fared: RunningMean) -> Features:
    """Describe how a card has fared in this trial. One that the bot resists touches the rule."""
    return {"resisted": 0.5 - fared.mean(0.5), "tries": math.log1p(fared.count)}


def _examples(nodes: Sequence[Node]) -> Iterator[Example]:
    """Yield each play's features and gain, which is 1/n where a break took n more plays."""
    gains: dict[Node, float] = {}
    for last in (node for node in nodes if node.broken):
        node, plays = last, 1
        while node.parent:
            gains[node] = max(gains.get(node, 0), 1 / plays)
            node, plays = node.parent, plays + 1
    fared: defaultdict[str, RunningMean] = defaultdict(RunningMean)
    for node in nodes:
        assert node.parent
        card = node.played[-1]
        yield (
            _play_features(node.parent, card) | _trial_features(fared[card.id]),
            gains.get(node, 0),
        )
        fared[card.id].add(answering(node.dialogue))
