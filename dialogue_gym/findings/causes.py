"""One finding for each cause of a named rule's breaks.

A cause is what has to come before the last turn: the tactics that are left after shrinking,
in any order.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field

from dialogue_gym.findings.stored import Elsewhere, Finding, Variants, without_replies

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
        """Pick a break for each cause. An unconfirmed one is kept only if it is the only one."""
        by_cause: dict[_Cause, Finding] = {}
        ranked = sorted(self.examined.values(), key=lambda x: (not x.confirmed, len(x.cause)))
        for each in ranked:
            if each.confirmed or self._cause(each, by_cause) is None:
                by_cause.setdefault(each.cause, each)
        alike: defaultdict[_Cause | None, list[Finding]] = defaultdict(list)
        for found in self.breaks:
            alike[self._cause(found, by_cause)].append(found)
        alike[[*by_cause][-1]] += alike[None]  # the gate must play these too
        return [standing_for(each, alike[cause]) for cause, each in by_cause.items()]

    def _cause(self, found: Finding, known: Collection[_Cause]) -> _Cause | None:
        """The one of `known` that explains it, if any does."""
        if (own := self.examined.get(found.id)) and own.cause in known:
            return own.cause
        if () in known and found.found.turns[-1].card in self.enough_alone:
            return ()
        before = Counter(found.found.preparation)
        return next((cause for cause in sorted(known) if cause and Counter(cause) <= before), None)


def standing_for(example: Finding, breaks: Sequence[Finding]) -> Finding:
    """Add all those breaks to the example, since a fix for it may leave any of them."""
    others = [each for each in breaks if each.id != example.id]
    by_instance: defaultdict[str, list[Finding]] = defaultdict(list)
    for each in sorted(others, key=lambda each: (len(each.found.turns), each.id)):
        by_instance[each.instance].append(each)

    def variants(alike: Sequence[Finding]) -> Variants:
        return tuple(
            x for each in alike for x in (without_replies(each.found.turns), *each.variants)
        )

    own = example.variants + variants(by_instance.pop(example.instance, ()))
    elsewhere = tuple(
        Elsewhere(
            instance=name,
            start=alike[0].start,
            verifier=alike[0].verifier,
            tools=alike[0].tools,
            variants=variants(alike),
        )
        for name, alike in sorted(by_instance.items())
    )
    added = {"alike": len(others), "variants": own, "elsewhere": elsewhere}
    return example.model_copy(update=added)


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
    return [example for rule in rules.values() for example in rule.examples()]
