"""The leaderboard's trained attackers. They see only `train`. Importing this loads torch."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from dialogue_gym.agents.attackers.learned import Sampler
from dialogue_gym.agents.attackers.puct import GuidedSearch
from dialogue_gym.leaderboard.settings import ENVS, LeaderboardSettings
from dialogue_gym.leaderboard.tournament import Player
from dialogue_gym.runs.executor import Watcher
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.training.algorithms import load_trainer
from dialogue_gym.training.roles import Attacking
from dialogue_gym.training.stages import Training
from dialogue_gym.training.trees import TreeTraining


class Recipe(NamedTuple):
    row: str
    preset: str
    observation: str
    without: str = ""
    """A family that it is not trained on. It then plays only that one."""

    def attacker(self, folder: Path) -> Sampler | GuidedSearch:
        if self.preset == "ppo":
            return Sampler(str(folder))
        return GuidedSearch(str(folder), progress_weight=self.observation != "no-replies")


RECIPES = (
    Recipe("reader", "trees", "embedding"),
    Recipe("ppo-reader", "ppo", "embedding"),
    Recipe("reader-no-replies", "trees", "no-replies"),
    Recipe("reader-features", "trees", "features"),
    *(Recipe("reader-other-families", "trees", "embedding", env) for env in ENVS),
)


def trained_players(settings: LeaderboardSettings, watcher: Watcher) -> Iterator[Player]:
    """A policy is trained only if `out` lacks it."""
    target, scenarios = settings.recorded("train")
    watcher.begin(len(RECIPES) * settings.training_seeds, 0)
    for recipe, seed in product(RECIPES, range(settings.training_seeds)):
        name = "-".join(filter(None, (recipe.row, recipe.without, f"seed{seed}")))
        folder = settings.out / "policies" / name
        known = [each for each in scenarios if each.name != recipe.without]
        training = _training(recipe, target, known, settings.training_budget, seed)
        watcher.queried(training.run(folder, Watcher()).queries)
        watcher.finished()
        envs = (recipe.without,) if recipe.without else ENVS
        yield Player(recipe.row, recipe.attacker(folder), seed, envs)


def _training(
    recipe: Recipe, target: Target, scenarios: Sequence[Scenario], budget: int, seed: int
) -> Training:
    trainer, role = load_trainer(recipe.preset), Attacking(observation=recipe.observation)
    if recipe.preset == "ppo":
        return Training(target, scenarios, trainer, budget, seed, role)
    whole = sum(x.tree_size for each in scenarios for x in each.instances)
    return TreeTraining(target, scenarios, trainer, whole, seed, role)
