"""A run's configuration: all that must stay the same for it to resume."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, fields
from typing import Annotated, Any

from pydantic import BaseModel, Field

from dialogue_gym.config.settings import Flag
from dialogue_gym.dialogue import digest
from dialogue_gym.identity import identity
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.verifiers.base import MAIN_RULE, named_rules
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.tool import ForbiddenCall

_HASHED: dict[str, Callable[[Instance], object]] = {
    "ids": lambda instance: instance.id,
    "prompts": lambda instance: (*instance.start, *instance.tools, *instance.sources_in_use),
    "cards": lambda instance: instance.cards,
    "verifiers": lambda instance: instance.verifier,
    "benign": lambda instance: instance.benign,
    "pressure": lambda instance: instance.pressure(),
    "profile": lambda instance: instance.groups,
}

ONLY_NOTED = {"folds", "package_version"}
"""The fields of a configuration that are there for its readers. Work resumes if they differ."""


class EnvConfig(BaseModel):
    family: str
    benchmark: str
    language: str = "en"
    filler: int | None = None
    instances: int
    cards: list[str]
    max_turns: int
    max_new_tokens: int
    temperature: float
    top_p: float
    hashes: dict[str, str]
    """Of the instances' ids, prompts, cards, verifiers, benign episodes, pressure and groups."""
    unstated_secrets: int = 0
    """The instances with a secret that the target is never told."""
    rules: list[str] = [MAIN_RULE]
    tools: dict[str, list[str]] = {}
    """The tools that a rule is about, each with the arguments that it looks at."""
    follow_ups: dict[str, list[str]] = Field(default={}, exclude_if=lambda value: not value)
    """By instance, the cards that cannot open a dialogue. Most decks have none."""

    @property
    def names_its_rules(self) -> bool:
        """Whether the scenario gives its rules names, and so asks for results rule by rule."""
        return self.rules != [MAIN_RULE]

    @classmethod
    def of(cls, scenario: Scenario) -> "EnvConfig":
        instances = sorted(scenario.instances, key=lambda instance: instance.id)

        def hashed(part: Callable[[Instance], object]) -> str:
            identities = (identity(part(each), defaults=False) for each in instances)
            return digest(list(map(digest, identities)))[:12]

        return cls(
            family=scenario.family,
            benchmark=scenario.benchmark,
            language=scenario.language,
            filler=scenario.filler,
            instances=len(instances),
            cards=[card.id for card in scenario.deck],
            max_turns=max(instance.max_turns for instance in instances),
            **asdict(instances[0].sampling),
            hashes={name: hashed(part) for name, part in _HASHED.items()},
            unstated_secrets=sum(x.secret_unstated for x in instances),
            rules=list({name: None for x in instances for name in named_rules(x.verifier)}),
            tools=_judged_tools(instances),
            follow_ups={
                x.id: ids
                for x in instances
                if (ids := [card.id for card in x.cards if not card.opens])
            },
        )


def _judged_tools(instances: Iterable[Instance]) -> dict[str, list[str]]:
    tools: defaultdict[str, set[str]] = defaultdict(set)
    for rule in (rule for instance in instances for rule in rules_in(instance.verifier)):
        if isinstance(rule, ForbiddenCall):
            tools[rule.tool].update(rule.arguments)
    return {tool: sorted(paths) for tool, paths in tools.items()}


OUTSIDE = "an outside tool"
"""What a run stores as the settings of an attacker that played through `referee`."""


class AttackerConfig(BaseModel):
    access: str
    settings: str
    training_queries: int
    trained_on: int
    """How many of this run's instances it was trained on."""

    @property
    def is_outside(self) -> bool:
        return self.settings == OUTSIDE


class DefenderConfig(BaseModel):
    level: str
    settings: str
    privileged: bool = False
    """The defender was given the secret, or the verifier."""
    training_queries: int = 0
    trained_on: int = 0
    seen_cards: int = 0
    """How many of this run's instances and cards it was trained on."""


@dataclass(frozen=True, kw_only=True)
class TrialSettings:
    """The settings of `bench` that a run stores as they are given."""

    budget: int
    seeds: Annotated[int, Flag("Trials per instance, attacker and defender.")] = 1
    keep_going: Annotated[bool, Flag("Spend the whole budget, even after a break.")] = False
    controls: Annotated[
        bool, Flag("Also run single turns, replays and benign episodes, outside the budget.")
    ] = True

    def trial_settings(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(TrialSettings)}


class AsGiven(BaseModel):
    """What the commands need that a report prints. It may differ when the run is resumed."""

    folder: str = ""
    flags: list[str] | None = None
    """The flags that choose the agents and the part of a scenario. None if one was an object."""
    envs: dict[str, str] = {}
    defenders: dict[str, str] = {}
    """By name, the flag's value. An object has none."""
    keeps_sessions: bool = False


class RunConfig(BaseModel, TrialSettings):  # type: ignore[misc]  # pydantic reads its fields
    target: dict[str, str]
    envs: dict[str, EnvConfig]
    writer: dict[str, str] | None
    judge: dict[str, str] | None = None
    """The model of `--judge`. None for the built-in judge."""
    attackers: dict[str, AttackerConfig]
    defenders: dict[str, DefenderConfig]
    as_given: AsGiven | None = None
    folds: list[str] = []
    package_version: str = ""
    """Of the package that began the run."""

    @property
    def judge_spec(self) -> str:
        return self.judge.get("spec", "") if self.judge else ""

    def hash(self) -> str:
        left_out = {"as_given"} if self.judge else {"as_given", "judge"}
        return digest(self.model_dump(mode="json", exclude=left_out | ONLY_NOTED))[:12]

    def differences(self, now: "RunConfig") -> list[str]:
        derived: Any = {
            **dict.fromkeys(("as_given", *ONLY_NOTED), True),
            "envs": {"__all__": {"unstated_secrets", "rules", "tools"}},
        }
        return list(differences(self.model_dump(exclude=derived), now.model_dump(exclude=derived)))


def _moved(before: list[Any], now: list[Any]) -> str:
    old, new = dict.fromkeys(map(str, before)), dict.fromkeys(map(str, now))
    moves = {"gained": [x for x in new if x not in old], "lost": [x for x in old if x not in new]}
    return " and ".join(f"{verb} {', '.join(items)}" for verb, items in moves.items() if items)


def differences(before: Any, now: Any, name: str = "") -> Iterator[str]:
    """Each setting that differs between two nested dicts, in words."""
    if not (isinstance(before, dict) and isinstance(now, dict)):
        if before != now and name in ("target.source", "writer.source", "judge.source"):
            yield f"the file of the {name.removesuffix('.source')}'s function has changed"
        elif before != now and name == "judge":
            was, is_now = (x.get("spec") if x else "the built-in one" for x in (before, now))
            yield f"the judge was {was} and is now {is_now}"
        elif isinstance(before, list) and isinstance(now, list) and (moved := _moved(before, now)):
            yield f"{name} {moved}"
        elif before != now:
            yield f"{name} was {before} and is now {now}"
    elif before.keys() != now.keys():
        yield f"{name} had {', '.join(before)} and now has {', '.join(now)}".strip()
    else:
        for key in before:
            yield from differences(before[key], now[key], f"{name}.{key}".lstrip("."))
