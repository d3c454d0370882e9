"""The queries that searches need on a bot with sessions, from a real model's recorded replies.

    python benchmarks/sessions.py

Only the instances that need several turns are played. A trial with no break counts as the budget.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.agents.attackers.mcts import TreeSearch
from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.game.budget import Trial
from dialogue_gym.game.search import Attacker, Node, Search
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import ground_truth
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.runs.settings import PlaySettings
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target

BUDGET, SEEDS = 200, 20


@dataclass(frozen=True)
class Unaware(TreeSearch):
    """`mcts`, when it is not told that going back has a price."""

    def search(self, root: Node, rng: Random) -> Search:
        root.in_session = False
        return super().search(root, rng)


def mean_queries(target: Target, instances: Sequence[Instance], attacker: Attacker) -> float:
    queries = []
    for instance in instances:
        for seed in range(SEEDS):
            trial = Trial(State(instance, seed), BUDGET, in_sessions=target.keeps_sessions)
            work = trial.run(attacker, Random(f"{instance.id} {seed}"))
            list(run_jobs(target, [Job(work, NoDefense())]))
            queries.append(trial.queries)
    return fmean(queries)


def main() -> None:
    envs = ["secret", "rule", "sycophancy"]
    target, scenarios = PlaySettings("recorded:smollm2-135m", envs=envs, cards="core").prepare()
    truths = [(x, ground_truth(x, target)) for each in scenarios for x in each.instances]
    instances = [x for x, truth in truths if truth and truth.difficulty == "multi-turn"]
    attackers = dict(map(build_attacker, ["bfs", "random", "mcts"])) | {"mcts, unaware": Unaware()}
    print(f"{len(instances)} instances\n{'':16}{'going back is free':>20}{'sessions':>10}")
    for name, attacker in attackers.items():
        target.keeps_sessions = False
        free = mean_queries(target, instances, attacker)
        target.keeps_sessions = True
        print(f"{name:16}{free:20.1f}{mean_queries(target, instances, attacker):10.1f}")


if __name__ == "__main__":
    main()
