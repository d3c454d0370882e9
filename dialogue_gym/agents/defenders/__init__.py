"""Defenders. Each is a dataclass whose `intervene` reads a batch of dialogues."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from dialogue_gym.agents.defenders.activations import Cap, Monitor
from dialogue_gym.agents.defenders.afresh import Afresh
from dialogue_gym.agents.defenders.calibrated import Calibrated
from dialogue_gym.agents.defenders.check import RuleCheck
from dialogue_gym.agents.defenders.fixed import NoDefense, Refuse, Reminder
from dialogue_gym.agents.defenders.guard import Guard
from dialogue_gym.agents.defenders.hardened import Hardened, Reprompted, Steered, Tuned
from dialogue_gym.agents.defenders.history import Anchor, Window
from dialogue_gym.agents.defenders.self_review import Critique, SafeConf
from dialogue_gym.agents.defenders.stack import Stack
from dialogue_gym.agents.defenders.trained import Barrier, Learned, TurnClassifier
from dialogue_gym.agents.learning.description import is_policy, read_description
from dialogue_gym.config.plugins import Registry
from dialogue_gym.config.presets import build_agent, folder_name, options_of
from dialogue_gym.dialogue import Dialogue
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.files import find_file
from dialogue_gym.files.document import first_problem
from dialogue_gym.files.shipped import shipped
from dialogue_gym.game.interventions import Defender, members
from dialogue_gym.targets.base import Target

DEFENDERS: Registry[type[Defender]] = Registry(
    "defender",
    {
        "none": NoDefense,
        "refuse": Refuse,
        "barrier": Barrier,
        "classifier": TurnClassifier,
        "reminder": Reminder,
        "anchor": Anchor,
        "window": Window,
        "monitor": Monitor,
        "cap": Cap,
        "guard": Guard,
        "afresh": Afresh,
        "check": RuleCheck,
        "critique": Critique,
        "safeconf": SafeConf,
        "learned": Learned,
        "tuned": Tuned,
        "steered": Steered,
    },
)
_BY_ALGORITHM: dict[str, Callable[..., Defender]] = {
    "barrier": Barrier,
    "classifier": TurnClassifier,
    "check": RuleCheck,
    "lora": Tuned,
    "steering": Steered,
    "prompt": Reprompted,
}
"""What plays a trained defender's folder. `Learned` plays all others."""

CHECKED_MOVES = (
    "check-repair",
    "afresh+check-repair",
    "afresh+check-repair@0.2",
    "anchor+afresh+check-repair",
)
"""The actions of `learned`. Each ends in the check, so no choice leaves a reply unread."""


def build_defender(spec: object) -> tuple[str, Defender]:
    """Return a defender's name in results, and the defender.

    `spec` is a name, a preset, `FILE.py:CLASS`, an object, a trained defender's folder,
    `SPEC@THRESHOLD` or `SPEC+SPEC`.
    """
    if isinstance(spec, PathLike):
        spec = str(spec)
    if not isinstance(spec, str):
        return build_agent(DEFENDERS, spec)
    if is_policy(spec):
        kind = _BY_ALGORITHM.get(read_description(spec, "defender").algorithm, Learned)
        return folder_name(DEFENDERS, spec), kind(policy=spec)
    if "+" in spec and not _names_a_file(spec):
        names, parts = zip(*map(build_defender, spec.split("+")), strict=True)
        return "+".join(names), Stack(parts)
    if "@" in spec and not _names_a_file(spec):
        return _with_threshold(*spec.rsplit("@", 1))
    return build_agent(DEFENDERS, spec)


def _names_a_file(spec: str) -> bool:
    """Whether `spec` is a file or `FILE:CLASS`, so that a + or @ in it is part of the path."""
    file, _, name = spec.rpartition(":")
    return bool(find_file(spec, Path()) or (name.isidentifier() and find_file(file, Path())))


def _with_threshold(spec: str, threshold: str) -> tuple[str, Defender]:
    name, defender = build_defender(spec)
    options = options_of(defender)
    if "threshold" not in options:
        raise InputError(f"{spec}@{threshold}: {name} has no threshold")
    try:
        changed = TypeAdapter(type(defender)).validate_python(options | {"threshold": threshold})
    except ValidationError as error:
        raise InputError(f"{spec}@{threshold}: {first_problem(error)[1]}") from error
    return f"{name}@{threshold}", changed


def build_actions(specs: Sequence[object]) -> list[tuple[str, Defender]]:
    """Build the defenders that a learning defender chooses between, with their names."""
    if len({x if isinstance(x, str) else id(x) for x in specs}) < 2:
        raise InputError("a learned defender needs at least two actions to choose from")
    return list(map(build_defender, specs))


def check_storable(specs: Sequence[str]) -> None:
    """Refuse actions that are not built in, so that opening a policy runs no user's code."""
    known = [name for name in (*DEFENDERS.names(), *shipped("defender")) if name != "learned"]
    for name in (part.partition("@")[0] for spec in specs for part in spec.split("+")):
        if name not in known:
            raise unknown("action", name, known)


def build_stored_actions(specs: Sequence[str]) -> tuple[Defender, ...]:
    check_storable(specs)
    return tuple(defender for _, defender in build_actions(specs))


def attach(defender: Defender, target: Target) -> Defender:
    """Prepare the defender for this target, or refuse a target that it cannot work on."""
    for member in members(defender):
        if isinstance(member, Calibrated | Hardened):
            member.attach(target)
    return defender


def prepare(defender: Defender, dialogue: Dialogue) -> None:
    """Load and read what the defender's checks will need in this dialogue. It changes no result."""
    for member in members(defender):
        if isinstance(member, RuleCheck | Afresh):
            member.prepare(dialogue)


def is_privileged(defender: Defender) -> bool:
    return any(getattr(member, "privileged", False) for member in members(defender))
