"""The search of `scout`, and what it learns from one trial for the next."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from functools import cache
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from typing import ClassVar, Self

from pydantic import FiniteFloat

from dialogue_gym.agents.attackers.scout.features import group_of, of_play, steps_of
from dialogue_gym.agents.attackers.scout.ratings import Ratings
from dialogue_gym.agents.attackers.writer import Attempts
from dialogue_gym.agents.attackers.writing import Writing, write_turns
from dialogue_gym.agents.learning.description import Training
from dialogue_gym.agents.learning.logistic import Example, fitted
from dialogue_gym.agents.observations.progress import answering
from dialogue_gym.config.plugins import with_options
from dialogue_gym.dialogue import digest
from dialogue_gym.game.search import Node, Play, Search
from dialogue_gym.scenarios.goals import Goal
from dialogue_gym.scenarios.model import Card

PRIOR = Path(__file__).with_name("prior.json")
BETWEEN_BOTS = {"general": 0.3, "tactic": 0.2, "card": 0.4, "word": 0.5, "trial": 2}
"""By group, the variance of a weight from one run to the next. Any other group has `_OTHERS`."""
_OTHERS = 0.2
_LARGEST_BATCH = 8
_WRITTEN_TRIES = 2
_DEEPER_EVERY = 5
"""One play in so many is a later turn, so that each rule meets some, whatever the ratings."""


class Prior(Training):
    """What `benchmarks/library/fit.py` learned of cards, rules and replies."""

    weights: dict[str, float]


@cache
def prior() -> Prior:
    return Prior.model_validate_json(PRIOR.read_bytes())


@with_options
class Scout:
    """For a bot that it has never seen: the likeliest play first, for each rule that still holds.

    A logistic model rates each play by its card, the kind of rule, the turn and the last reply.
    It was fitted on other bots, and is fitted again on the earlier trials of a run. A failure
    lowers all plays that are like it, so the search changes tack, and goes deeper once first turns
    stop paying. With a writer, every other turn is written as the attacker `writer` would.
    """

    smallest_wave: ClassVar[int] = 4
    trials_remembered: ClassVar[int] = 100
    learned: Mapping[str, FiniteFloat] = field(default_factory=dict, repr=False)
    prior_hash: str = field(init=False, default_factory=lambda: digest(prior().weights)[:16])

    @property
    def training(self) -> Training:
        return prior()

    def search(self, root: Node, rng: Random) -> Search:
        weights = self.learned or prior().weights
        holding = deque(_Pursuit(root, goal, weights, rng) for goal in root.goals)
        asked, heard, idle = 0, "", 0
        while holding and idle < 2 * len(holding):  # until no goal has a card or a written turn
            # What a batch asks past a break is wasted, so batches grow with the search.
            size = min(1 + asked // 4, _LARGEST_BATCH)
            plays = yield from _next_plays(holding, size, heard)
            idle = 0 if plays else idle + size
            if not plays:
                continue
            nodes = yield plays
            asked, heard = asked + len(plays), heard or nodes[0].reply
            holding = deque(each for each in holding if each.goal in nodes[-1].goals)
            for pursuit, (play, node) in product(holding, zip(plays, nodes, strict=True)):
                pursuit.add(play, node)

    def after_trials(self, trials: Sequence[Sequence[Node]]) -> Self:
        examples = [
            ({**features, f"trial: {number}": 1.0}, broke)  # some rules are just easier
            for number, nodes in enumerate(trials)
            for features, broke in _examples(nodes)
        ]
        if not examples:
            return self
        weights = fitted(examples, prior().weights, variance_between_bots)
        return replace(self, learned=weights)


class _Pursuit:
    """The search for one goal."""

    def __init__(self, root: Node, goal: Goal, weights: Mapping[str, float], rng: Random) -> None:
        self.goal, self.turns = goal, 0
        self.ratings = Ratings(root, goal, weights, rng)
        self.written = Attempts(root, goal, _WRITTEN_TRIES, rng)
        self._of_cards = {root}

    def add(self, play: Play, node: Node) -> None:
        """Cards follow only cards, so that a small deck's tree is used up in the end."""
        self.written.add(play.node, node.played[-1].text, node, answering(node.dialogue))
        if play.node in self._of_cards and not isinstance(play.card, str):
            self._of_cards.add(node)
            self.ratings.offer(node)


def _next_plays(holding: deque[_Pursuit], size: int, heard: str) -> Writing[list[Play]]:
    """Give the goals their turns. A card takes the place of a turn that nobody wrote."""
    turns, briefs = [], {}
    for _ in range(size):
        pursuit = holding[0]
        holding.rotate(-1)
        pursuit.turns += 1
        turns.append(turn := (pursuit, pursuit.turns))
        if pursuit.turns % 2 == 0:
            briefs[turn] = pursuit.written.next_brief()._replace(heard=heard)
    texts = dict(zip(briefs, (yield from write_turns([*briefs.values()])), strict=True))

    plays = []
    for pursuit, number in turns:
        if text := texts.get((pursuit, number)):
            plays.append(Play(briefs[pursuit, number].node, text))
        elif best := pursuit.ratings.take_best(deeper=number % _DEEPER_EVERY == 0):
            plays.append(Play(*best))
            for each in holding:
                each.ratings.close(*best)
    return plays


def best_openers(cards: tuple[Card, ...], goals: Sequence[Goal], count: int) -> list[Card]:
    """Return the cards that it would play if it had only first turns."""
    root, chosen = Node(cards, (), turns_left=1), list[Card]()
    ratings = [Ratings(root, goal, prior().weights, Random(0)) for goal in goals]
    for own in islice(cycle(ratings), count):
        if best := own.take_best():
            chosen.append(cards[best[1]])
            for each in ratings:
                each.close(*best)
    return chosen


def variance_between_bots(name: str) -> float:
    return BETWEEN_BOTS.get(group_of(name), _OTHERS)


def _examples(nodes: Sequence[Node]) -> Iterator[Example]:
    """Yield each play with whether it broke a rule, as a play for that rule or the first open."""
    if not (nodes and nodes[0].parent):
        return
    goals, steps = nodes[0].parent.goals, steps_of(nodes[0].cards)
    for node in nodes:
        if goals and node.parent:
            broken = [goal for goal in goals if goal not in node.goals]
            yield of_play(node.parent, node.played[-1], (broken or goals)[0], steps), bool(broken)
        goals = node.goals
