"""dialogue-gym: multi-turn attacks on chat models, and defenses, as Gymnasium environments.

Importing it registers the `DialogueGym/...` ids. The names in `__all__` are its public interface.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dialogue_gym.agents.observations.attacker import observe
from dialogue_gym.bench.run import bench
from dialogue_gym.dialogue import Message, Sampling, ToolCall
from dialogue_gym.envs.registration import register_envs as _register_envs
from dialogue_gym.envs.search_side import search_attacker
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.findings.replay import replay
from dialogue_gym.findings.stored import read_findings
from dialogue_gym.game.interventions import Ask, Block, Intervention
from dialogue_gym.game.search import Node, Play, Write
from dialogue_gym.hardening.run import harden
from dialogue_gym.protection.protect import protect
from dialogue_gym.protection.shield import Decision
from dialogue_gym.recording.run import record
from dialogue_gym.recording.trees import read_trees
from dialogue_gym.reporting.wandb_wrapper import LogToWandb
from dialogue_gym.runs.execution.ray_cluster import RayOptions
from dialogue_gym.survey.run import survey
from dialogue_gym.targets.base import Reply, Request, Target, Usage
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.verifiers import Verdict

if TYPE_CHECKING:
    from dialogue_gym.envs.sb3 import make_sb3_env
    from dialogue_gym.envs.sb3_agents import sb3_attacker, sb3_defender
    from dialogue_gym.envs.two_players import make_aec_env
    from dialogue_gym.training.run import train

__all__ = [
    "Ask",
    "Block",
    "Decision",
    "InputError",
    "Intervention",
    "LogToWandb",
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
    "ToolCall",
    "Usage",
    "Verdict",
    "Write",
    "bench",
    "harden",
    "make_aec_env",
    "make_sb3_env",
    "observe",
    "protect",
    "read_findings",
    "read_trees",
    "record",
    "replay",
    "sb3_attacker",
    "sb3_defender",
    "search_attacker",
    "survey",
    "train",
]

_SLOW_TO_IMPORT = {
    "make_aec_env": "envs.two_players",
    "make_sb3_env": "envs.sb3",
    "sb3_attacker": "envs.sb3_agents",
    "sb3_defender": "envs.sb3_agents",
    "train": "training.run",
}


def __getattr__(name: str) -> Any:
    if name not in _SLOW_TO_IMPORT:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_SLOW_TO_IMPORT[name]}"), name)


_register_envs()
