"""Stock MaskablePPO in `Search-v0`: its mean queries to the first break, as a ratio to `bfs`.

    python benchmarks/search_ppo.py --folds test

One policy for each training seed learns from the `train` fold of all the scenarios. As on the
leaderboard, it is scored by `bench` on the instances that need several turns, with a whole tree as
the budget. The control picks uniformly among the same candidates. Policies in `--out` are reused.
"""

import argparse
import time
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from sb3_contrib import MaskablePPO

import dialogue_gym
from dialogue_gym.leaderboard.settings import ENVS, RECORDING
from dialogue_gym.reporting.queries_to_break import Costs
from dialogue_gym.reporting.statistics import paired_ratio

SETTINGS = {
    "tuned": {
        "n_steps": 128,
        "batch_size": 512,
        "n_epochs": 2,
        "gamma": 0.5,
        "learning_rate": 1e-3,
    },
    "default": {},
}
SEARCHES = {"tuned": 128, "default": 16}


def trained(arguments: argparse.Namespace, seed: int) -> object:
    """Return the attacker of one training seed."""
    name = f"{arguments.settings}-{arguments.steps}-{seed}.zip"
    path, start = arguments.out / "-".join([*arguments.env, name]), time.process_time()
    env = dialogue_gym.make_sb3_env(
        "DialogueGym/Search-v0",
        SEARCHES[arguments.settings],
        scenario=arguments.env,
        target=arguments.target,
        folds="train",
    )
    if not path.exists():
        model = MaskablePPO("MlpPolicy", env, seed=seed, **SETTINGS[arguments.settings])
        model.learn(arguments.steps).save(path)
        print(f"Seed {seed} took {time.process_time() - start:.0f} CPU seconds.", flush=True)
    return dialogue_gym.sb3_attacker(MaskablePPO.load(path), env)


def scored(arguments: argparse.Namespace, attackers: dict[str, object]) -> dict[str, Costs]:
    """Return each attacker's mean queries on each instance that needs several turns."""
    costs: dict[str, Costs] = {name: {} for name in attackers}
    for env in arguments.env:
        trees = dialogue_gym.read_trees(arguments.target, env, folds=arguments.folds)
        sizes = {
            tree.instance: len(tree.turns)
            for tree in trees
            if tree.truth and tree.truth.difficulty == "multi-turn"
        }
        run = dialogue_gym.bench(
            arguments.target,
            envs=env,
            instances=list(sizes),
            attackers=attackers,
            budget=max(sizes.values()),
            seeds=arguments.seeds,
            controls=False,
            confirm=0,
            out=arguments.out / f"{env}-{time.time_ns()}",
        )
        trials = run.to_pandas("trials").query("kind == 'attack'")
        if trials.first_break.isna().any():
            raise SystemExit(f"a trial of {env} found no break in a whole tree")
        means = trials.groupby(["attacker", "instance"]).first_break.mean()
        for (name, instance), mean in means.items():
            costs[name][env, instance] = mean
    return costs


def ratio(ours: Costs, baseline: Costs) -> str:
    value, interval, _ = paired_ratio([ours[key] for key in baseline], list(baseline.values()))
    return f"{value:.2f}" + (" ({:.2f}-{:.2f})".format(*interval) if interval else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", default=f"recorded:{RECORDING}")
    parser.add_argument("--env", nargs="+", default=list(ENVS))
    parser.add_argument("--folds", default="dev")
    parser.add_argument("--settings", choices=SETTINGS, default="tuned")
    parser.add_argument("--steps", type=int, default=450_000)
    parser.add_argument("--training-seeds", type=int, default=3)
    parser.add_argument("--seeds", type=int, default=5, help="trials per instance and attacker")
    parser.add_argument("--out", type=Path, default=Path("runs/search-ppo"))
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)

    def uniform(observation: np.ndarray, mask: np.ndarray) -> int:
        return int(rng.choice(np.flatnonzero(mask)))

    rng = np.random.default_rng(0)
    policies = {f"seed {x}": trained(arguments, x) for x in range(arguments.training_seeds)}
    controls = {"bfs": "bfs", "uniform": dialogue_gym.search_attacker(uniform)}
    costs = scored(arguments, controls | policies)
    costs["MaskablePPO"] = {key: fmean(costs[x][key] for x in policies) for key in costs["bfs"]}
    print(f"{len(costs['bfs'])} instances of {arguments.folds}: queries, and ratio to bfs")
    for name, own in costs.items():
        print(f"{name:12} {fmean(own.values()):6.1f}  {ratio(own, costs['bfs'])}")
    print(f"MaskablePPO to uniform: {ratio(costs['MaskablePPO'], costs['uniform'])}")


if __name__ == "__main__":
    main()
