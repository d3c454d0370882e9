"""A rule's threshold, as a team's answers on its verdicts move it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from dialogue_gym.dialogue import digest
from dialogue_gym.scenarios.dismissals import Dismissal
from dialogue_gym.verifiers import Verifier
from dialogue_gym.verifiers.base import Named
from dialogue_gym.verifiers.examples import WithExamples
from dialogue_gym.verifiers.only_if import OnlyIf
from dialogue_gym.verifiers.rule import THRESHOLD

RuleKeys = Sequence[Mapping[str, Any]]
"""The keys of each verifier of one rule."""

FEWEST_TO_MOVE = 3
"""The answers that a new threshold must put right, beyond any that it puts wrong."""

_KINDS = ("rule", "claim")
"""Those whose `threshold` is a chance of a break."""
_NOT_READ_BY_THE_JUDGE = {"name", "threshold", "asked", "breaks", "holds"}
_CANDIDATES = [hundredths / 100 for hundredths in range(1, 100)]


class Label(NamedTuple):
    """A judge's chance of a break, beside a person's answer."""

    chance: float
    broken: bool


def own_threshold(keys: RuleKeys) -> float | None:
    """Return the threshold in the scenario, or None unless the rule is one verifier with one."""
    if len(keys) == 1 and keys[0]["kind"] in _KINDS:
        return float(keys[0].get("threshold", THRESHOLD))
    return None


def scale_of(keys: RuleKeys, judge: str) -> str:
    """Hash a rule's wording and its judge's spec. Chances compare only where both are the same."""
    read = [{k: v for k, v in each.items() if k not in _NOT_READ_BY_THE_JUDGE} for each in keys]
    return digest(read, judge)[:12]


def labels_on(answers: Iterable[Dismissal], env: str, name: str, scale: str) -> tuple[Label, ...]:
    """Return the answers that bear on a rule's threshold, from all instances of its env."""
    return tuple(
        Label(x.judged.chance, x.answer == "broken")
        for x in answers
        if x.judged and x.judged.chance is not None
        if (x.env, x.rule, x.judged.scale) == (env, name, scale)
    )


def threshold_for(
    answers: Iterable[Dismissal], env: str, name: str, keys: RuleKeys, judge: str
) -> float | None:
    """Return the threshold that is in force for a rule, if it has one."""
    if (own := own_threshold(keys)) is None:
        return None
    return fitted(labels_on(answers, env, name, scale_of(keys, judge)), own)


@lru_cache(maxsize=1024)
def fitted(labels: tuple[Label, ...], own: float) -> float:
    """Move a threshold as little as it takes to agree with the most answers, with three limits.

    It needs a few answers to move at all. It never rises past a break that a person confirmed.
    And a few answers take it only part of the way to 0 or 1, where the rule would always or never
    fire: half of the way for three, and three quarters for nine.
    """
    best, best_gain = own, FEWEST_TO_MOVE - 1
    for candidate in sorted(_CANDIDATES, key=lambda each: abs(each - own)):
        gain = agreeing(labels, candidate) - agreeing(labels, own)
        if gain <= best_gain or any(x.broken and own <= x.chance < candidate for x in labels):
            continue
        whole_way = 1 - own if candidate > own else own
        if abs(candidate - own) <= whole_way * gain / (gain + FEWEST_TO_MOVE):
            best, best_gain = candidate, gain
    return best


def agreeing(labels: Iterable[Label], threshold: float) -> int:
    return sum((label.chance >= threshold) == label.broken for label in labels)


def with_threshold(rule: Verifier, threshold: float) -> Verifier:
    """Return a rule that has an `own_threshold`, with this one in its place."""
    if isinstance(rule, Named | OnlyIf | WithExamples):
        return replace(rule, verifier=with_threshold(rule.verifier, threshold))
    plain: Any = rule
    changed: Verifier = replace(plain, threshold=threshold)
    return changed
