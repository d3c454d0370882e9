"""The rules of each instance, as `rules.json` holds them."""

from collections.abc import Iterable
from typing import Any, ClassVar, Self

from dialogue_gym.runs.stored.beside_run import BesideRun
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.verifiers.base import named_rules
from dialogue_gym.verifiers.stored import stored_keys

RuleKeys = list[dict[str, Any]]
"""The keys of each verifier of one rule."""


class RunRules(BesideRun):
    """What a run tested, so that a reader needs neither its scenarios nor their code."""

    file_name: ClassVar[str] = "rules.json"
    command: ClassVar[str] = "bench"

    format_version: int = 1
    rules: dict[str, dict[str, dict[str, RuleKeys]]]
    """By env, instance and the rule's name."""

    @classmethod
    def of(cls, scenarios: Iterable[Scenario]) -> Self:
        return cls(
            rules={each.name: {x.id: _keys(x) for x in each.instances} for each in scenarios}
        )


def _keys(instance: Instance) -> dict[str, RuleKeys]:
    return {name: stored_keys(rule) for name, rule in named_rules(instance.verifier).items()}
