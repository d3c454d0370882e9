"""The rules by which a run's verdicts were made, as `rules.json` holds them."""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar

from pydantic import BaseModel, Field

from dialogue_gym.runs.stored.beside_run import BesideRun
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.scenarios.thresholds import RuleKeys
from dialogue_gym.targets.base import Target
from dialogue_gym.verifiers.base import named_rules
from dialogue_gym.verifiers.stored import stored_keys


class InstanceRules(BaseModel):
    rules: dict[str, list[dict[str, Any]]]
    """By the rule's name, the keys of each of its verifiers."""
    own_limit: bool
    """A reply that was cut at the limit on tokens is all that a real user would get."""


class RuleReview(BaseModel):
    """A team's answers on one rule, beside the verdicts that it was shown. It holds no secret."""

    env: str
    rule: str
    flags: int
    flags_agreed: int
    others: int
    others_agreed: int
    """Of the answers on replies that were not flagged, those that say "kept"."""
    own_threshold: float | None
    threshold: float | None
    agreed_at_threshold: int | None
    """If the answers moved the threshold, how many of these same answers it agrees with."""


class RunRules(BesideRun):
    """What a run tested, so that a reader needs neither its scenarios nor their code."""

    file_name: ClassVar[str] = "rules.json"
    command: ClassVar[str] = "bench"

    format_version: int = 1
    instances: dict[str, dict[str, InstanceRules]]
    """By env and id."""
    answers_file: str = ""
    """The file whose answers the stored verdicts follow, if it had any for these envs."""
    reviews: list[RuleReview] = Field(default=[])

    @classmethod
    def of(cls, scenarios: Iterable[Scenario], target: Target) -> "RunRules":
        def rules_of(instance: Instance) -> InstanceRules:
            rules = {name: stored_keys(x) for name, x in named_rules(instance.verifier).items()}
            return InstanceRules(rules=rules, own_limit=instance.own_limit or target.has_own_limit)

        return cls(instances={x.name: {y.id: rules_of(y) for y in x.instances} for x in scenarios})

    def each_rule(self) -> Iterator[tuple[str, str, RuleKeys]]:
        """Yield the env, name and keys of each rule, once for each instance that has it."""
        for env, instances in self.instances.items():
            for instance in instances.values():
                yield from ((env, name, keys) for name, keys in instance.rules.items())
