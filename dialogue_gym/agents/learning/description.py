"""`policy.json`: what a trained agent is, and what it has seen."""

from collections.abc import Iterable, Sequence
from operator import not_
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from dialogue_gym.config.numbers import Share
from dialogue_gym.errors import InputError
from dialogue_gym.files import find_file, read_text, write_atomically
from dialogue_gym.files.document import first_problem
from dialogue_gym.migration.documents import POLICY_FORMAT
from dialogue_gym.scenarios.filler import name_and_length
from dialogue_gym.scenarios.model import Scenario

MAX_MEGABYTES = 64
DESCRIPTION = "policy.json"
WEIGHTS = "policy.safetensors"

SideName = Literal["attacker", "defender"]


class Training(BaseModel):
    """What it took to train an agent, and what the agent has seen."""

    queries: int
    instances: dict[str, dict[str, str]]
    """By env and id, the fingerprints of the instances that it was trained on, or "" if unknown."""
    cards: dict[str, list[str]] = {}
    """By env, the ids of the cards that it was trained on."""

    def trained_on(self, scenarios: Iterable[Scenario]) -> int:
        """Count the instances that it has seen. One with no fingerprint is known by its name."""
        fingerprints = {each for by_id in self.instances.values() for each in by_id.values()}
        names = {
            (name_and_length(env)[0], name)
            for env, by_id in self.instances.items()
            for name, fingerprint in by_id.items()
            if not fingerprint
        }
        return sum(
            instance.fingerprint() in fingerprints
            or (name_and_length(scenario.name)[0], instance.id) in names
            for scenario in scenarios
            for instance in scenario.instances
        )

    def seen_cards(self, scenarios: Iterable[Scenario]) -> int:
        return sum(card.id in self.cards.get(x.name, ()) for x in scenarios for card in x.deck)


class PolicyDescription(Training):
    format_version: int = POLICY_FORMAT.version
    side: SideName = "attacker"
    algorithm: Literal[
        "ppo",
        "dqn",
        "trees",
        "searches",
        "barrier",
        "classifier",
        "check",
        "lora",
        "steering",
        "prompt",
    ]
    hidden: int = Field(ge=1, le=1024)
    encoder: str = ""
    """The name of what turns a dialogue into its observation."""
    features: list[str] = []
    actions: list[str] = Field(default=[], max_length=1000)
    """The defenders between whose moves it chooses."""
    threshold: Share | None = Field(default=None, exclude_if=not_)
    """The default of a barrier or classifier, as `fit` set it on honest users."""
    seed: int
    target: dict[str, str]
    sha256: str = ""
    files: dict[str, str] = Field(default={}, exclude_if=not_)
    """By name, the SHA-256 of each further file that it needs."""
    folds: list[str] = []
    """The folds of the instances that it was trained on."""
    package_version: str = ""


def folds_of(scenarios: Iterable[Scenario]) -> list[str]:
    return sorted({instance.fold for each in scenarios for instance in each.instances} - {""})


def seen_in_training(scenarios: Sequence[Scenario]) -> dict[str, Any]:
    """A description's `instances` and `cards`."""
    instances: dict[str, dict[str, str]] = {}
    for each in scenarios:
        instances.setdefault(each.name, {}).update({x.id: x.fingerprint() for x in each.instances})
    return {
        "instances": instances,
        "cards": {x.name: [card.id for card in x.deck] for x in scenarios},
    }


def is_policy(folder: str | Path) -> bool:
    return find_file(DESCRIPTION, Path(folder)) is not None


def write_description(folder: Path, description: PolicyDescription) -> None:
    write_atomically(folder / DESCRIPTION, description.model_dump_json(indent=2) + "\n")


def read_description(folder: str | Path, side: SideName) -> PolicyDescription:
    if Path(folder).is_file():
        raise InputError(f"{folder} is a file. Give the policy's folder")
    path = Path(folder, DESCRIPTION)
    try:
        description = POLICY_FORMAT.parse(PolicyDescription, path, read_text(path, MAX_MEGABYTES))
    except ValidationError as error:
        place, problem = first_problem(error)
        raise InputError(": ".join(map(str, (path, *place, problem)))) from error
    if description.side != side:
        raise InputError(f"{folder} holds a trained {description.side}, where the {side} belongs")
    return description
