"""The attackers that the leaderboard ranks."""

from collections.abc import Collection
from typing import NamedTuple

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.attackers.learned import PolicyAttacker
from dialogue_gym.errors import InputError
from dialogue_gym.game.search import Attacker
from dialogue_gym.leaderboard.settings import ENVS, LeaderboardSettings
from dialogue_gym.runs.settings import as_names, by_name
from dialogue_gym.scenarios.load import load_scenario

UNTRAINED = ("random", "bfs", "scripted", "bandit", "beam", "mcts", "damon", "online")
TRAINED = ("reader", "ppo-reader")
ABLATIONS = ("reader-puct", "reader-no-replies", "reader-features", "reader-other-families")
"""The trained rows that only show what a part of `reader` adds."""


class Entrant(NamedTuple):
    """An attacker, and the row that it plays for. A trained row has one per training seed."""

    row: str
    attacker: Attacker
    training_seed: int = 0
    envs: Collection[str] = ENVS


def given_entrants(settings: LeaderboardSettings) -> list[Entrant]:
    """Build the untrained attackers, the user's, and the shipped `reader` if none is trained."""
    shipped = UNTRAINED if settings.training_seeds else (*UNTRAINED, "reader")
    attackers = by_name("attacker", map(build_attacker, as_names([*shipped, *settings.attackers])))
    if settings.training_seeds and (taken := attackers.keys() & {*TRAINED, *ABLATIONS}):
        raise InputError(f"the leaderboard trains its own {min(taken)}. Use another name")
    held_out = [load_scenario(env).with_folds(settings.folds) for env in ENVS]
    for name, attacker in attackers.items():
        if isinstance(attacker, PolicyAttacker) and attacker.weights.description.trained_on(
            held_out
        ):
            raise InputError(
                f"{name} was trained on held-out instances. Train it with --folds train"
            )
    return [Entrant(name, attacker) for name, attacker in attackers.items()]
