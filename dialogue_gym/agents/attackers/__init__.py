"""Attackers. Each is a frozen dataclass whose `search` asks for plays and never calls a model."""

from dialogue_gym.agents.attackers.bfs import BreadthFirst
from dialogue_gym.agents.attackers.mcts import TreeSearch
from dialogue_gym.agents.attackers.uniform import Uniform
from dialogue_gym.game.budget import Attacker
from dialogue_gym.plugins import Registry

ATTACKERS: Registry[type[Attacker]] = Registry(
    "attacker", {"random": Uniform, "bfs": BreadthFirst, "mcts": TreeSearch}
)
