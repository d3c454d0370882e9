"""From a spec such as `hf:MODEL` to a target."""

from dialogue_gym.errors import InputError, unknown
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.cache import CachedTarget, cache_file
from dialogue_gym.targets.function import FunctionTarget
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.recorded import RecordedTarget

FORMS = {
    "hf": "hf:MODEL_OR_FOLDER",
    "openai": "openai:MODEL",
    "python": "python:FILE.py:FUNCTION",
    "recorded": "recorded:NAME_OR_FILE",
}


def open_target(spec: str | Target, options: TargetOptions | None = None) -> Target:
    """The target that `spec` names. No weights are loaded yet."""
    if isinstance(spec, Target):
        return spec
    kind, _, rest = str(spec).partition(":")
    if kind.endswith(".py") and rest:
        raise InputError(f"the target {spec!r} needs its kind in front: python:{spec}")
    if not rest:
        raise InputError(f"the target {spec!r} should be one of: {', '.join(FORMS.values())}")
    options = options or TargetOptions()
    if kind == "python":
        return FunctionTarget(rest, options)
    if kind == "openai":
        from dialogue_gym.targets.server.target import ServerTarget  # loads openai

        return ServerTarget(rest, options)
    if kind == "recorded":
        return RecordedTarget(rest)
    if kind != "hf":
        raise unknown("kind of target", kind, FORMS)

    from dialogue_gym.targets.local.target import LocalTarget  # loads torch

    model = LocalTarget(rest, options)
    return CachedTarget(model, cache_file()) if options.cache else model
