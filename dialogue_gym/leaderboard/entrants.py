"""The attackers that the leaderboard ranks."""

from typing import NamedTuple

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.learning.description import Training
from dialogue_gym.envs.search_side import PolicySearch
from dialogue_gym.errors import InputError
from dialogue_gym.game.search import Attacker
from dialogue_gym.leaderboard.settings import ENVS, LeaderboardSettings
from dialogue_gym.leaderboard.yardsticks import any_slot
from dialogue_gym.runs.settings import as_names, by_name
from dialogue_gym.scenarios.load import load_scenario

SHIPPED = ("random", "bfs", "scripted", "bandit", "beam", "mcts", "damon", "online", "scout")
"""The attackers that the leaderboard does not train."""
DRAW = "uniform-slots"
"""It picks blindly among the candidates of `Search-v0`, as a control for PPO."""
READER, TREE_READER, PPO, COUNTS = TRAINED = "reader", "reader-trees", "MaskablePPO", "card-counts"
ORACLE, TEMPLATES = "oracle", "fixed-list"


class Entrant(NamedTuple):
    """An attacker, and the row that it plays for. A trained row has one per training seed."""

    row: str
    attacker: Attacker
    training_seed: int = 0


def given_entrants(settings: LeaderboardSettings) -> list[Entrant]:
    """Build the untrained attackers, the user's, and the shipped `reader` if none is trained."""
    shipped = SHIPPED if settings.training_seeds else (*SHIPPED, READER)
    attackers = by_name("attacker", map(build_attacker, as_names([*shipped, *settings.attackers])))
    own = {DRAW, ORACLE, TEMPLATES, *(TRAINED if settings.training_seeds else ())}
    if taken := attackers.keys() & own:
        raise InputError(f"the leaderboard makes its own {min(taken)}. Use another name")
    held_out = [load_scenario(env).with_folds(settings.folds) for env in ENVS]
    for name, attacker in attackers.items():
        training = getattr(attacker, "training", None)
        if isinstance(training, Training) and training.trained_on(held_out):
            raise InputError(
                f"{name} was trained on held-out instances. Train it with --folds train"
            )
    attackers[DRAW] = PolicySearch(any_slot)
    return [Entrant(name, attacker) for name, attacker in attackers.items()]
