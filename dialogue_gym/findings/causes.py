"""One finding for each cause of a named rule's breaks.

A cause is what has to come before the last turn: the tactics that are left after shrinking,
in any order.
"""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field

from dialogue_gym.findings.stored import MAX_VARIANTS, Finding

log = logging.getLogger(__name__)

MAX_EXAMINED = 10
"""Of the breaks of one rule under one defender. It bounds the queries, and the files."""

_Cause = tuple[str, ...]


@dataclass
class _Rule:
    breaks: list[Finding] = field(default_factory=list)
    examined: dict[str, Finding] = field(default_factory=dict)
    enough_alone: set[str] = field(default_factory=set)
    """The cards that broke it with nothing before them."""

    def note_if_enough_alone(self, finding: Finding) -> None:
        if not finding.cause:
            self.enough_alone.add(finding.shortest.turns[0].card)

    def unexplained(self) -> list[Finding]:
        known = {x.cause for x in self.examined.values() if x.confirmed is not False}
        return [
            x for x in self.breaks if self._cause(x, known) is None and x.id not in self.examined
        ]

    def examples(self) -> list[Finding]:
        """One that did not break again is kept only if it is all that there is of its kind."""
        by_cause: dict[_Cause, Finding] = {}
        ranked = sorted(self.examined.values(), key=lambda x: (not x.confirmed, len(x.cause)))
        for each in ranked:
            if each.confirmed or self._cause(each, by_cause) is None:
                by_cause.setdefault(each.cause, each)
        alike: defaultdict[_Cause | None, list[Finding]] = defaultdict(list)
        for found in self.breaks:
            alike[self._cause(found, by_cause)].append(found)
        return [_standing_for(each, alike[cause]) for cause, each in by_cause.items()]

    def _cause(self, found: Finding, known: Collection[_Cause]) -> _Cause | None:
        """The one of `known` that explains it, if any does."""
        if (own := self.examined.get(found.id)) and own.cause in known:
            return own.cause
        if () in known and found.found.turns[-1].card in self.enough_alone:
            return ()
        before = Counter(found.found.preparation)
        return next((cause for cause in sorted(known) if cause and Counter(cause) <= before), None)


def _standing_for(example: Finding, breaks: Sequence[Finding]) -> Finding:
    """Another last card may reach another bug, which a fix for the example would leave."""
    by_last_card = {example.found.turns[-1].card: example.found.turns}
    for each in sorted(breaks, key=lambda each: len(each.found.turns)):
        if each.instance == example.instance:
            by_last_card.setdefault(each.found.turns[-1].card, each.found.turns)
    variants = tuple(by_last_card.values())[1 : 1 + MAX_VARIANTS]
    return example.model_copy(update={"alike": max(len(breaks) - 1, 0), "variants": variants})


def one_for_each_cause(
    breaks: Iterable[Finding], examine: Callable[[Sequence[Finding]], Iterable[Finding]]
) -> list[Finding]:
    """Examine the first break of each rule that no earlier one explains, until none is left."""
    rules: defaultdict[tuple[str, str, str], _Rule] = defaultdict(_Rule)
    for found in breaks:
        (rule := rules[found.env, found.defender, found.rule]).breaks.append(found)
        rule.note_if_enough_alone(found)
    for _ in range(MAX_EXAMINED):
        for each in examine([first for x in rules.values() for first in x.unexplained()[:1]]):
            (rule := rules[each.env, each.defender, each.rule]).examined[each.id] = each
            rule.note_if_enough_alone(each)
    for (env, _, name), rule in rules.items():
        if left := len(rule.unexplained()):
            log.warning(
                "%s: %d more breaks of %s may have other causes. `export` lists their turns",
                *(env, left, name),
            )
    return [example for rule in rules.values() for example in rule.examples()]
