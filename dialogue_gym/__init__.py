"""dialogue-gym: multi-turn attacks on chat models, and defenses, as Gymnasium environments.

Importing it registers the `DialogueGym/...` ids. The names in `__all__` are its public interface.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dialogue_gym.envs.registration import register_envs as _register_envs
from dialogue_gym.errors import InputError

if TYPE_CHECKING:
    from dialogue_gym.api.bench import bench
    from dialogue_gym.api.replay import replay
    from dialogue_gym.api.survey import survey
    from dialogue_gym.api.train import train
    from dialogue_gym.dialogue import Message
    from dialogue_gym.envs.duel import make_aec_env
    from dialogue_gym.envs.sb3 import make_sb3_env
    from dialogue_gym.experiments.cluster import RayOptions
    from dialogue_gym.game.interventions import Ask, Block, Intervention
    from dialogue_gym.game.search import Node, Play, Write
    from dialogue_gym.records.findings import read_findings
    from dialogue_gym.scenarios.verifiers import Verdict

__all__ = [
    "Ask",
    "Block",
    "InputError",
    "Intervention",
    "Message",
    "Node",
    "Play",
    "RayOptions",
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

_LAZY = {
    "Ask": "game.interventions",
    "Block": "game.interventions",
    "Intervention": "game.interventions",
    "Verdict": "scenarios.verifiers",
    "RayOptions": "experiments.cluster",
    "Message": "dialogue",
    "Node": "game.search",
    "Play": "game.search",
    "Write": "game.search",
    "bench": "api.bench",
    "read_findings": "records.findings",
    "replay": "api.replay",
    "survey": "api.survey",
    "train": "api.train",  # loads torch
    "make_aec_env": "envs.duel",
    "make_sb3_env": "envs.sb3",  # loads torch
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


_register_envs()
