"""From a spec such as `hf:MODEL` to a target."""

from collections.abc import Callable
from typing import Any

from dialogue_gym.config.plugins import Registry
from dialogue_gym.errors import InputError, TargetError, describe_with_line
from dialogue_gym.targets.base import GivenTarget, OpenModel, Target
from dialogue_gym.targets.checked import CheckedTarget
from dialogue_gym.targets.options import TargetOptions

TARGETS: Registry[Callable[[Any, TargetOptions], Target]] = Registry(
    "target",
    {
        "hf": "dialogue_gym.targets.local.target:open_model",
        "http": "dialogue_gym.targets.http_bot.target:HttpTarget",
        "openai": "dialogue_gym.targets.server.target:ServerTarget",
        "python": "dialogue_gym.targets.function:FunctionTarget",
        "recorded": "dialogue_gym.targets.recorded:RecordedTarget",
    },
)
"""By the word before the colon. Each is called with the rest of the spec, and the options."""

FORMS = (
    "hf:MODEL_OR_FOLDER, openai:MODEL, http:FILE.yaml, python:FILE.py:FUNCTION or"
    " recorded:NAME_OR_FILE"
)


def open_target(spec: GivenTarget, options: TargetOptions | None = None) -> Target:
    """The target that `spec` names. No weights are loaded yet."""
    if isinstance(spec, Target):
        return _checked(spec, type(spec).__name__)
    if callable(spec):
        return TARGETS["python"](spec, options or TargetOptions())
    kind, _, name = str(spec).partition(":")
    if kind.endswith(".py") and name:
        raise InputError(f"the target {spec!r} needs its kind in front: python:{spec}")
    if name.startswith("//"):
        raise InputError(
            "a target is not a URL. Write openai:MODEL@URL for a chat server, or http:FILE.yaml"
            " for any other API. `init --target URL` writes such a file"
        )
    if not name:
        raise InputError(f"the target {spec!r} should be one of: {FORMS}")
    build = TARGETS[kind]
    try:
        target = build(name, options or TargetOptions())
        if not isinstance(target, Target):
            raise TypeError(f"{type(target).__name__} is no subclass of dialogue_gym.Target")
    except (InputError, TargetError):
        raise
    except Exception as error:
        raise InputError(
            f"the {kind} target cannot be opened: {describe_with_line(error)}"
        ) from error
    return _checked(target, spec)


def _checked(target: Target, spec: str) -> Target:
    ours = type(target).__module__.startswith("dialogue_gym.") or isinstance(target, OpenModel)
    return target if ours else CheckedTarget(target, spec)
