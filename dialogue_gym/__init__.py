"""dialogue-gym: multi-turn attacks on chat models, and defenses, as Gymnasium environments.

Importing it registers the `DialogueGym/...` ids. The names in `__all__` are its public interface.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dialogue_gym.envs.registration import register_envs as _register_envs

if TYPE_CHECKING:
    from dialogue_gym.bench.run import bench
    from dialogue_gym.dialogue import Message, Sampling
    from dialogue_gym.envs.sb3 import make_sb3_env
    from dialogue_gym.envs.two_players import make_aec_env
    from dialogue_gym.errors import InputError, TargetError
    from dialogue_gym.findings.replay import replay
    from dialogue_gym.findings.stored import read_findings
    from dialogue_gym.game.interventions import Ask, Block, Intervention
    from dialogue_gym.game.search import Node, Play, Write
    from dialogue_gym.runs.ray_settings import RayOptions
    from dialogue_gym.survey.run import survey
    from dialogue_gym.targets.base import Reply, Request, Target, Usage
    from dialogue_gym.targets.options import TargetOptions
    from dialogue_gym.training.run import train
    from dialogue_gym.verifiers import Verdict

__all__ = [
    "Ask",
    "Block",
    "InputError",
    "Intervention",
    "Message",
    "Node",
    "Play",
    "RayOptions",
    "Reply",
    "Request",
    "Sampling",
    "Target",
    "TargetError",
    "TargetOptions",
    "Usage",
    "Verdict",
    "Write",
    "bench",
    "make_aec_env",
    "make_sb3_env",
    "read_findings",
    "replay",
    "survey",
    "train",
]

_MODULES = {
    "bench.run": "bench",
    "dialogue": "Message Sampling",
    "envs.two_players": "make_aec_env",
    "envs.sb3": "make_sb3_env",
    "errors": "InputError TargetError",
    "findings.replay": "replay",
    "findings.stored": "read_findings",
    "game.interventions": "Ask Block Intervention",
    "game.search": "Node Play Write",
    "runs.ray_settings": "RayOptions",
    "survey.run": "survey",
    "targets.base": "Reply Request Target Usage",
    "targets.options": "TargetOptions",
    "training.run": "train",
    "verifiers": "Verdict",
}
"""Each is imported when one of its names is first used, since some load torch."""


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names.split():
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


# The first import of a folder binds its name here, which would hide the function of that name.
for _name in ("bench", "survey"):
    import_module(f"{__name__}.{_name}")
    del globals()[_name]

_register_envs()
