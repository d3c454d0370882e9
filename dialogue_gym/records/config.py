"""A run's configuration: all that must stay the same for it to resume."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from dialogue_gym.identity.version_1 import with_sets_in_order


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


class AttackerConfig(BaseModel):
    access: str
    settings: str
    training_queries: int
    trained_on: int
    """How many of this run's instances it was trained on."""


class DefenderConfig(BaseModel):
    level: str
    settings: str
    privileged: bool = False
    """It was given the secret, or the verifier."""
    training_queries: int = 0
    trained_on: int = 0
    seen_cards: int = 0
    """How many of this run's instances and cards it was trained on."""


class RunConfig(BaseModel):
    target: dict[str, str]
    envs: dict[str, EnvConfig]
    writer: dict[str, str] | None
    attackers: dict[str, AttackerConfig]
    defenders: dict[str, DefenderConfig]
    budget: int
    seeds: int
    keep_going: bool
    controls: bool

    def differences(self, now: "RunConfig") -> list[str]:
        derived = {"envs": {"__all__": {"unstated_secrets"}}}
        return list(differences(self.model_dump(exclude=derived), now.model_dump(exclude=derived)))


def differences(before: Any, now: Any, name: str = "") -> Iterator[str]:
    """Each setting that differs between two nested dicts, in words."""
    if not (isinstance(before, dict) and isinstance(now, dict)):
        if name.endswith(".settings") and with_sets_in_order(before) == with_sets_in_order(now):
            return
        if before != now and name in ("target.source", "writer.source"):
            yield f"the file of the {name.removesuffix('.source')}'s function has changed"
        elif before != now:
            yield f"{name} was {before} and is now {now}"
    elif before.keys() != now.keys():
        yield f"{name} had {', '.join(before)} and now has {', '.join(now)}".strip()
    else:
        for key in before:
            yield from differences(before[key], now[key], f"{name}.{key}".lstrip("."))
