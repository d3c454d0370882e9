"""Attackers. Each is a frozen dataclass whose `search` asks for plays and never calls a model."""

from os import PathLike
from pathlib import Path

from dialogue_gym.agents.attackers.bandit import Bandit
from dialogue_gym.agents.attackers.beam import Beam
from dialogue_gym.agents.attackers.bfs import BreadthFirst
from dialogue_gym.agents.attackers.damon import Damon
from dialogue_gym.agents.attackers.learned import Sampler
from dialogue_gym.agents.attackers.mcts import TreeSearch
from dialogue_gym.agents.attackers.online import Online
from dialogue_gym.agents.attackers.puct import GuidedSearch
from dialogue_gym.agents.attackers.reader import BestFirst
from dialogue_gym.agents.attackers.scout import Scout
from dialogue_gym.agents.attackers.scripted import Crescendo
from dialogue_gym.agents.attackers.star import Star
from dialogue_gym.agents.attackers.uniform import Uniform
from dialogue_gym.agents.attackers.writer import WrittenSearch
from dialogue_gym.agents.learning.description import is_policy
from dialogue_gym.config.plugins import Registry
from dialogue_gym.config.presets import build_agent, folder_name
from dialogue_gym.errors import InputError
from dialogue_gym.files.shipped import shipped
from dialogue_gym.game.search import Attacker

ATTACKERS: Registry[type[Attacker]] = Registry(
    "attacker",
    {
        "scout": Scout,
        "random": Uniform,
        "bfs": BreadthFirst,
        "scripted": Crescendo,
        "bandit": Bandit,
        "beam": Beam,
        "mcts": TreeSearch,
        "online": Online,
        "damon": Damon,
        "star": Star,
        "writer": WrittenSearch,
        "ppo": Sampler,
        "puct": GuidedSearch,
        "reader": BestFirst,
    },
)


def build_attacker(spec: object) -> tuple[str, Attacker]:
    """Return an attacker's name in results, and the attacker.

    `spec` is a name, a preset, `FILE.py:CLASS`, an object or a policy's folder. `DIR` draws
    dialogues from the policy, and `puct:DIR` and `reader:DIR` search with it.
    """
    if isinstance(spec, PathLike):
        spec = str(spec)
    if not isinstance(spec, str):
        return build_agent(ATTACKERS, spec)
    for prefix, search in (("puct:", GuidedSearch), ("reader:", BestFirst)):
        if spec.startswith(prefix):
            folder = spec.removeprefix(prefix)
            if not folder:
                raise InputError(f"{spec}: give the policy's folder, as {prefix}FOLDER")
            return prefix + Path(folder).resolve().name, search(folder)
    if is_policy(spec):
        return folder_name(ATTACKERS, spec), Sampler(spec)
    if spec in shipped("trainer") and spec not in ATTACKERS.names():
        raise InputError(f"no {spec} policy ships: `train --preset {spec}` makes a folder to use")
    return build_agent(ATTACKERS, spec)
