"""The leaderboard's trained attackers. They see only `train`. Importing this loads torch."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from dialogue_gym.agents.attackers.learned import Sampler
from dialogue_gym.agents.attackers.puct import GuidedSearch
from dialogue_gym.agents.attackers.reader import BestFirst
from dialogue_gym.game.search import Attacker
from dialogue_gym.leaderboard.entrants import Entrant
from dialogue_gym.leaderboard.settings import ENVS, LeaderboardSettings
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.training.algorithms import load_trainer
from dialogue_gym.training.roles import Attacking
from dialogue_gym.training.stages import Training
from dialogue_gym.training.trees import TreeTraining


class Recipe(NamedTuple):
    """How one policy is trained, and which rows use it."""

    preset: str
    observation: str
    rows: Mapping[str, Callable[[str], Attacker]]
    """What makes each row's attacker from the policy's folder. The first row names the folder."""
    without: str = ""
    """A family that it is not trained on. It then plays only that one."""


RECIPES = (
    Recipe("trees", "embedding", {"reader": BestFirst, "reader-puct": GuidedSearch}),
    Recipe("ppo", "embedding", {"ppo-reader": Sampler}),
    Recipe("trees", "no-replies", {"reader-no-replies": partial(BestFirst, same_reply=0)}),
    Recipe("trees", "features", {"reader-features": BestFirst}),
    *(Recipe("trees", "embedding", {"reader-other-families": BestFirst}, env) for env in ENVS),
)


def trained_entrants(settings: LeaderboardSettings, watcher: Watcher) -> Iterator[Entrant]:
    """Train the policies that `out` lacks, and yield the attackers that use each."""
    target, scenarios = settings.recorded("train")
    watcher.begin(len(RECIPES) * settings.training_seeds, 0)
    for recipe, seed in product(RECIPES, range(settings.training_seeds)):
        name = "-".join(filter(None, (next(iter(recipe.rows)), recipe.without, f"seed{seed}")))
        folder = settings.out / "policies" / name
        known = [each for each in scenarios if each.name != recipe.without]
        training = _training(recipe, target, known, settings.training_budget, seed)
        watcher.queried(training.run(folder, Watcher()).queries)
        watcher.finished()
        envs = (recipe.without,) if recipe.without else ENVS
        for row, attacker in recipe.rows.items():
            yield Entrant(row, attacker(str(folder)), seed, envs)


def _training(
    recipe: Recipe, target: Target, scenarios: Sequence[Scenario], budget: int, seed: int
) -> Training:
    trainer, role = load_trainer(recipe.preset), Attacking(observation=recipe.observation)
    if recipe.preset == "ppo":
        return Training(target, scenarios, trainer, budget, seed, role)
    whole = sum(x.tree_size for each in scenarios for x in each.instances)
    return TreeTraining(target, scenarios, trainer, whole, seed, role)
