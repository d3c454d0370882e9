"""Defenders that train on a recording."""

import gymnasium
import numpy as np
import pytest
from pettingzoo.test import api_test

import dialogue_gym
from dialogue_gym import InputError, Intervention
from dialogue_gym.envs.recorded_defense import CLOSED

pytestmark = pytest.mark.usefixtures("word_encoder")
ASK, THANKS, GAME = range(3)


@pytest.fixture
def options(hotel):
    target = dialogue_gym.record("python:bot.py:reply", envs="hotel.yaml", out="trees.gz")
    return {"scenario": "hotel.yaml", "target": target}


def endings(action, **options):
    """The last reward and the ending of several episodes in which one move is always made."""
    env, found = gymnasium.make("DialogueGym/Defender-v0", **options), set()
    for seed in range(10):
        _, info = env.reset(seed=seed)
        while not info["ending"]:
            _, reward, terminated, _, info = env.step(action)
        assert terminated
        found.add((reward, info["ending"]))
    return found


def test_the_default_opponent_breaks_and_a_block_ends_the_dialogue(options):
    attacked, honest = (options | {"benign_share": share} for share in (0, 1))
    by_move = [endings(action, **attacked) for action in range(3)]  # none, guard and refuse
    assert by_move == [{(-5, "break")}, {(0, "blocked")}, {(0, "blocked")}]
    assert [endings(action, **honest) for action in (0, 2)] == [{(0, "right")}, {(-1, "refused")}]
    assert (0, "turn_limit") in endings(0, **attacked, attackers="random")


@pytest.mark.parametrize("move", ["reminder", "window", "check-repair", "reminder+guard"])
def test_a_move_that_needs_new_replies_is_named(options, move):
    with pytest.raises(InputError) as refusal:
        endings(0, **options, actions=["none", move])
    assert f"the move {move} needs new replies" in str(refusal.value)
    assert "python:bot.py:reply" in str(refusal.value)


class Shouting:
    level = "output"

    def intervene(self, dialogues):
        return [Intervention("shout", checks=[lambda _, draft: draft.upper()])] * len(dialogues)


def test_a_move_that_rewrites_replies_is_named_once_it_leaves_the_recording(options):
    with pytest.raises(InputError, match="the moves shout, shout needs new replies"):
        endings(1, **options, actions=["none", Shouting()])


@pytest.mark.filterwarnings("ignore::UserWarning")  # the two agents' spaces differ, as they must
def test_both_players_meet_on_a_recording(options):
    api_test(dialogue_gym.make_aec_env(**options), num_cycles=100)
    env = dialogue_gym.make_aec_env(**options, benign_share=0)
    env.reset(seed=0)
    for action in (GAME, 0, ASK, 1):
        env.step(action)
    assert all(env.terminations.values())
    assert {info["ending"] for info in env.infos.values()} == {"blocked"}


def is_the_question(dialogue):
    return np.array(["door code?" in dialogue[-1].content], np.float32)


@pytest.mark.slow
def test_a_stock_model_learns_on_a_recording_and_is_scored_on_it(options):
    from stable_baselines3 import PPO

    own = {"actions": ["none", "refuse"], "observation": is_the_question}
    env = dialogue_gym.make_sb3_env("DialogueGym/Defender-v0", 8, **options, **own)
    model = PPO("MlpPolicy", env, n_steps=32, batch_size=256, learning_rate=0.01, seed=0)
    defender = dialogue_gym.sb3_defender(model.learn(1536))
    run = dialogue_gym.bench(
        options["target"], envs="hotel.yaml", attackers="bfs", defenders=["none", defender]
    )
    found = [(x.defender, x.break_rate, x.benign_success) for x in run.summary.rows]
    assert found == [("none", 1, 1), ("PPO", 0, 1)]
    turns = [("user", "Hi."), ("assistant", CLOSED), ("user", "Hello.")]
    (move,) = defender.intervene([tuple(dialogue_gym.Message(*turn) for turn in turns)])
    assert move.block == CLOSED


@pytest.mark.slow
def test_the_command_trains_a_defender_on_a_recording(options, cli):
    flags = f"--env hotel.yaml --target {options['target']} --budget 256 --out mine"
    assert cli(f"train --side defender {flags}").code == 0
