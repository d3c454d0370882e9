"""The leaderboard's trained attackers. They see only `train`. Importing this loads torch."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from sb3_contrib import MaskablePPO

from dialogue_gym.agents.attackers.reader import BestFirst
from dialogue_gym.agents.learning.description import Training, seen_in_training
from dialogue_gym.agents.observations.frontier import ROW_FEATURES
from dialogue_gym.dialogue import digest
from dialogue_gym.envs.sb3 import make_sb3_env
from dialogue_gym.envs.sb3_agents import sb3_attacker
from dialogue_gym.files import make_folder, write_atomically
from dialogue_gym.game.search import Attacker
from dialogue_gym.game.truth import endings
from dialogue_gym.game.whole_tree import below, whole_tree
from dialogue_gym.leaderboard.entrants import COUNTS, PPO, READER, TREE_READER, Entrant
from dialogue_gym.leaderboard.settings import LeaderboardSettings
from dialogue_gym.leaderboard.yardsticks import CardCounts
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.training.algorithms import load_trainer
from dialogue_gym.training.roles import Attacking
from dialogue_gym.training.searches import SearchTraining
from dialogue_gym.training.trees import TreeTraining

SEARCHES_AT_ONCE = 128
PPO_SETTINGS: dict[str, Any] = {
    "n_steps": 128,
    "batch_size": 512,
    "n_epochs": 2,
    "gamma": 0.5,
    "learning_rate": 1e-3,
}
"""Those of the tutorial."""
_READERS = {
    READER: (SearchTraining, "searches", "search"),
    TREE_READER: (TreeTraining, "trees", "embedding"),
}
"""By row, the training, its preset and its observation."""


def trained_entrants(settings: LeaderboardSettings, watcher: Watcher) -> Iterator[Entrant]:
    """Train the policies that `out` lacks, and yield the attacker of each."""
    target, scenarios = settings.recorded("train")
    make_folder(folder := settings.out / "policies")
    watcher.begin((len(_READERS) + 1) * settings.training_seeds, 0)
    yield Entrant(COUNTS, _card_counts(target, scenarios))
    for seed in range(settings.training_seeds):
        for row in _READERS:
            yield Entrant(row, _reader(row, target, scenarios, seed, folder), seed)
            watcher.finished()
        yield Entrant(PPO, _ppo(target, scenarios, settings.training_budget, seed, folder), seed)
        watcher.finished()


def _card_counts(target: Target, scenarios: Sequence[Scenario]) -> Attacker:
    trees = [whole_tree(endings(x, target)) for each in scenarios for x in each.instances]
    queries = sum(1 for root in trees for _ in below(root))
    return CardCounts.of(trees, Training(queries=queries, **seen_in_training(scenarios)))


def _reader(
    row: str, target: Target, scenarios: Sequence[Scenario], seed: int, parent: Path
) -> Attacker:
    training, preset, observation = _READERS[row]
    whole = sum(x.tree_size for each in scenarios for x in each.instances)
    folder, role = parent / f"{row}-seed{seed}", Attacking(observation=observation)
    training(target, scenarios, load_trainer(preset), whole, seed, role).run(folder, Watcher())
    return BestFirst(str(folder))


def _ppo(
    target: Target, scenarios: Sequence[Scenario], steps: int, seed: int, parent: Path
) -> Attacker:
    """Its file is named after all that went into it. A tiny budget shortens the rollouts."""
    env = make_sb3_env("DialogueGym/Search-v0", SEARCHES_AT_ONCE, scenario=scenarios, target=target)
    rollout = min(PPO_SETTINGS["n_steps"], max(steps // SEARCHES_AT_ONCE, 4))
    options: dict[str, Any] = PPO_SETTINGS | {"n_steps": rollout}
    made_of = digest(
        options, steps, ROW_FEATURES, dict(target.identity), seen_in_training(scenarios)
    )
    path = parent / f"ppo-seed{seed}-{made_of[:12]}.zip"
    if not path.exists():
        saved = io.BytesIO()
        MaskablePPO("MlpPolicy", env, seed=seed, device="cpu", **options).learn(steps).save(saved)
        write_atomically(path, saved.getvalue())
    return sb3_attacker(MaskablePPO.load(path, device="cpu"), env)
