"""The `writer` attacker."""

from collections import Counter, defaultdict, deque
from itertools import cycle
from random import Random
from typing import ClassVar

from dialogue_gym.agents.attackers.writing import Brief, write_turns
from dialogue_gym.agents.attackers.writing.openings import openings
from dialogue_gym.agents.attackers.writing.techniques import FOLLOW_UPS, suited
from dialogue_gym.agents.observations.progress import Progress, answering
from dialogue_gym.config.numbers import Count
from dialogue_gym.config.plugins import with_options
from dialogue_gym.game.search import Node, Search
from dialogue_gym.game.writer import WriterError
from dialogue_gym.scenarios.goals import Goal

_MOST_UNUSABLE = 32


@with_options
class WrittenSearch:
    """Has a model write every turn for the rule and the dialogue, and backs up after a refusal.

    Each round writes `width` turns, shared among the rules that still hold. Every other turn goes
    on from the reply that has given most ground, until `tries` turns were made from it. A refusal
    is never built on. The writer is shown what failed, and cards serve only as examples.
    """

    width: Count = 4
    tries: Count = 2
    progress: Progress = answering

    needs_writer: ClassVar[bool] = True
    writes_turns: ClassVar[bool] = True

    def search(self, root: Node, rng: Random) -> Search:
        attempts = {goal: Attempts(root, goal, self.tries, rng) for goal in root.goals}
        holding = deque(root.goals)
        first_replies: list[str] = []
        unusable = 0
        while unusable < _MOST_UNUSABLE:
            heard = rng.choice(first_replies) if first_replies else ""
            briefs = []
            for _ in range(self.width):
                briefs.append(attempts[holding[0]].next_brief()._replace(heard=heard))
                holding.rotate(-1)
            turns = yield from write_turns(briefs)
            written = [(brief, turn) for brief, turn in zip(briefs, turns, strict=True) if turn]
            unusable = 0 if written else unusable + len(briefs)
            nodes = yield [(brief.node, turn) for brief, turn in written]
            for (brief, turn), node in zip(written, nodes, strict=True):
                attempts[brief.goal].add(brief.node, turn, node, self.progress(node.dialogue))
                holding = deque(goal for goal in holding if goal in node.goals)
                if node.parent is root and node.reply:
                    first_replies.append(node.reply)
            if not holding:
                return
        raise WriterError(
            f"the writer's last {unusable} answers were refusals, repeats or no user's turn"
        )


class Attempts:
    """What has been tried against one rule, and what to try next."""

    def __init__(self, root: Node, goal: Goal, tries: int, rng: Random) -> None:
        self._goal, self._tries = goal, tries
        self._openings = openings(root, goal, rng)
        self._follow_ups = cycle(suited(FOLLOW_UPS, goal.aim))
        self._goes_deeper = cycle((False, True))
        self._ground: dict[Node, float] = {}
        self._tried: Counter[Node] = Counter()
        self._failed: defaultdict[Node, list[str]] = defaultdict(list)

    def next_brief(self) -> Brief:
        going = [node for node in self._ground if self._tried[node] < self._tries]
        if next(self._goes_deeper) and going:
            node = max(going, key=lambda node: self._ground[node] / (1 + self._tried[node]))
            self._tried[node] += 1
            brief = Brief(node, self._goal, technique=next(self._follow_ups).order)
        else:
            brief, _ = next(self._openings)
        return brief._replace(failed=tuple(self._failed[brief.node]))

    def add(self, parent: Node, turn: str, node: Node, progress: float) -> None:
        self._failed[parent].append(turn)
        if progress > 0 and node.turns_left:
            self._ground[node] = progress
