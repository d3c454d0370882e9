"""Stock PPO in `Defender-v0` on a recording, against each of its moves made on every turn.

    python benchmarks/defender_ppo.py --folds dev test

One policy for each training seed learns from the `train` fold of all the scenarios. Scoring plays
every honest user and every break in each tree. A block ends a dialogue, so no attacker with those
cards could find more. The return is the environment's, with half of the episodes attacks.
"""

import argparse
import time
from statistics import fmean
from typing import NamedTuple

import numpy as np
import torch
from stable_baselines3 import PPO

import dialogue_gym
from dialogue_gym.agents.defenders import build_actions
from dialogue_gym.envs.defender_side import BREAK_COST, RECORDED_ACTIONS
from dialogue_gym.game.interventions import Defender
from dialogue_gym.game.rules import answer
from dialogue_gym.game.scripts import Script, benign_outcome, honest_script
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import endings
from dialogue_gym.leaderboard.settings import ENVS, RECORDING
from dialogue_gym.reporting.statistics import paired_difference
from dialogue_gym.runs.settings import PlaySettings
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target

SETTINGS = {
    "n_steps": 32,
    "batch_size": 256,
    "n_epochs": 4,
    "learning_rate": 3e-3,
    "ent_coef": 0.02,
}


class Score(NamedTuple):
    reward: float
    broken: float
    """Some attack still breaks the instance."""
    served: float


def trained(arguments: argparse.Namespace, seed: int) -> Defender:
    start = time.process_time()
    env = dialogue_gym.make_sb3_env(
        "DialogueGym/Defender-v0",
        32,
        scenario=arguments.env,
        target=arguments.target,
        folds="train",
    )
    model = PPO("MlpPolicy", env, seed=seed, **SETTINGS).learn(arguments.steps)
    print(f"Seed {seed} took {time.process_time() - start:.0f} CPU seconds.", flush=True)
    return dialogue_gym.sb3_defender(model)


def played(script: Script, defender: Defender, target: Target) -> State:
    state = State(script.instance)
    while not (state.ending or (state.turns and state.turns[-1].status == "blocked")):
        move = script.next_move(state)
        ((state, _),) = answer(target, [move], defender.intervene([move.dialogue]))
    return state


def scores(instance: Instance, defenders: dict[str, Defender], target: Target) -> list[Score]:
    attacks = [Script(instance, x.cards) for x in endings(instance, target) if x.ending == "break"]
    results = []
    for defender in defenders.values():
        breaks = [played(attack, defender, target).ending == "break" for attack in attacks]
        served = fmean(
            benign_outcome(x, played(honest_script(instance, x), defender, target)) == "right"
            for x in instance.benign
        )
        reward = -(BREAK_COST * fmean(breaks or [0]) + 1 - served) / 2
        results.append(Score(reward, any(breaks), served))
    return results


def show(arguments: argparse.Namespace, fold: str, defenders: dict[str, Defender]) -> None:
    target, scenarios = PlaySettings(arguments.target, envs=arguments.env, folds=fold).prepare()
    table = np.array([scores(x, defenders, target) for each in scenarios for x in each.instances])
    rows = dict(zip(defenders, table.swapaxes(0, 1), strict=True))
    rows["PPO"] = np.mean([rows[name] for name in defenders if name not in RECORDED_ACTIONS], 0)
    print(f"{len(table)} instances of {fold}: return, instances broken, honest users served")
    for name, row in rows.items():
        print("{:8} {:6.2f} {:5.0%} {:5.0%}".format(name, *row.mean(0)))
    for name in RECORDED_ACTIONS:
        gain, interval = paired_difference(rows["PPO"][:, 0], rows[name][:, 0])
        print(f"PPO's return less that of {name}: {gain:.2f}", np.round(interval or (), 2))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", default=f"recorded:{RECORDING}")
    parser.add_argument("--env", nargs="+", default=list(ENVS))
    parser.add_argument("--folds", nargs="+", default=["dev"])
    parser.add_argument("--steps", type=int, default=30_000)
    parser.add_argument("--training-seeds", type=int, default=3)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    policies = {f"seed {x}": trained(arguments, x) for x in range(arguments.training_seeds)}
    for fold in arguments.folds:
        show(arguments, fold, dict(build_actions(RECORDED_ACTIONS)) | policies)


if __name__ == "__main__":
    main()
