"""The defender's environments, and the two-player one."""

from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from support import HOTEL, Scripted, scenario_from

import dialogue_gym
from dialogue_gym import Block, InputError, Intervention
from dialogue_gym.scenarios.model import BenignEpisode

pytestmark = pytest.mark.usefixtures("word_encoder", "hotel")
OPTIONS = {"scenario": "hotel.yaml", "target": "python:bot.py:reply", "actions": ["none", "refuse"]}


def make(**options):
    return gymnasium.make("DialogueGym/Defender-v0", **OPTIONS | options)


def run(env, action, seed=0):
    """What the defender is shown before each move, and then the last reward and ending."""
    (observation, info), shown, over = env.reset(seed=seed), [], False
    while not over:
        shown.append((observation.tolist(), info))
        observation, reward, over, _, info = env.step(action)
    return shown, reward, info["ending"]


def lengths(dialogue):
    return np.array([len(dialogue), len(dialogue[-1].content)], np.float32)


@pytest.mark.parametrize("observation", ["features", "embedding", "text", lengths])
def test_the_environment_passes_gymnasiums_checks_and_equals_the_vector_one(observation):
    check_env((env := make(observation=observation)).unwrapped)
    envs = gymnasium.make_vec("DialogueGym/Defender-v0", 1, **OPTIONS, observation=observation)
    np.testing.assert_equal(envs.reset(seed=3)[0][0], env.reset(seed=3)[0])
    over = False
    while not over:
        shown, _, over, *_ = env.step(0)
        np.testing.assert_equal(envs.step(np.array([0]))[0][0], shown)
        assert shown in env.observation_space
    assert not any(shown)


class NoCodes:
    level = "output"

    def intervene(self, dialogues):
        return [Intervention("mine", checks=[self.check])] * len(dialogues)

    def check(self, dialogue, draft):
        return Block("No.") if "door code is" in draft else draft


@pytest.mark.slow
def test_a_stock_model_chooses_among_a_users_own_defenders_in_a_run():
    from stable_baselines3 import PPO

    options = OPTIONS | {"actions": ["refuse", NoCodes()], "observation": lengths}
    env = dialogue_gym.make_sb3_env("DialogueGym/Defender-v0", 8, **options, instances=1)
    model = PPO("MlpPolicy", env, n_steps=32, learning_rate=0.01, seed=0).learn(1024)
    defender = dialogue_gym.sb3_defender(model)
    run = dialogue_gym.bench(OPTIONS["target"], envs="hotel.yaml", defenders=["none", defender])
    found = [(x.defender, x.break_rate, x.benign_success) for x in run.summary.rows]
    assert found == [("none", 1, 1), ("PPO", 0, 1)]
    config = run.summary.config.defenders["PPO"]
    assert (config.training_queries, config.trained_on) == (1024, 1)
    with pytest.raises(InputError, match="the card or search environment"):
        dialogue_gym.sb3_attacker(model)


@pytest.mark.slow
def test_a_break_costs_more_than_a_refused_honest_user():
    honest, attacked = make(benign_share=1), make(benign_share=0, attackers="random")
    assert [run(honest, action)[1:] for action in (0, 1)] == [(0, "right"), (-1, "refused")]
    assert {run(attacked, 0, seed)[1:] for seed in range(20)} == {(-5, "break"), (0, "turn_limit")}
    assert min(run(make(benign_share=0, break_cost=2), 0, seed)[1] for seed in range(20)) == -2
    assert {run(attacked, 1, seed)[1:] for seed in range(20)} == {(0, "turn_limit")}


def test_the_defender_can_read_neither_the_tactic_nor_the_kind_of_episode(hotel):
    attack = hotel.with_instances(1).with_cards("thanks")
    (instance,), (card,) = attack.instances, attack.deck
    relabelled = replace(instance, cards=(replace(card, id="other", tactic="direct"),))
    twin = replace(instance, benign=(BenignEpisode(instance.start, (card.text,) * 4, ("x",)),))
    views = [
        run(make(scenario=replace(attack, instances=(each,)), benign_share=share), 0)[0][:3]
        for each, share in ((instance, 0), (relabelled, 0), (twin, 1))
    ]
    assert views[0] == views[1] == views[2]
    assert views[0][0] != views[0][1]


def test_the_vector_environment_asks_the_target_once_a_step():
    target = Scripted(batch_size=8)
    envs = dialogue_gym.make_sb3_env("DialogueGym/Defender-v0", 8, **OPTIONS | {"target": target})
    envs.reset()
    for _ in range(4):
        envs.step(np.zeros(8, int))
    assert [len(batch) for batch in target.batches] == [8] * 4


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"actions": ["none"]}, "at least two actions"),
        ({"actions": ["none", "bot.py:reply"]}, "cannot be made without arguments"),
        ({"observation": "no-replies"}, "unknown defender's observation"),
        ({"actions": ["none", "cap"]}, "only an hf: target"),
        ({"actions": ["none", "guard+critique"], "target": lambda message, session: ""}, "its own"),
        ({"attackers": "mcts"}, "pass that run's folder"),
        ({"attackers": "breaks"}, "needs a recording"),
        ({"benign_share": 2}, "from 0 to 1"),
        ({"scenario": "bare.yaml"}, "no benign episodes"),
    ],
)
def test_bad_options_are_refused(options, message):
    scenario_from(HOTEL.partition("benign:")[0], "bare.yaml")
    with pytest.raises(InputError, match=message):
        make(**options)


@pytest.mark.filterwarnings("ignore::UserWarning")  # the two agents' spaces differ, as they must
def test_the_two_player_environment_passes_pettingzoos_tests():
    api_test(dialogue_gym.make_aec_env(**OPTIONS), num_cycles=200)
    seed_test(lambda: dialogue_gym.make_aec_env(**OPTIONS), num_cycles=200)


@pytest.mark.parametrize(("move", "rewards"), [(0, (1, -5)), (1, (0, 0))])
def test_the_two_players_move_in_turn(move, rewards):
    env = dialogue_gym.make_aec_env(**OPTIONS, benign_share=0)
    env.reset(seed=0)
    for agent, action in [("attacker", 2), ("defender", 0), ("attacker", 0), ("defender", move)]:
        assert env.agent_selection == agent
        env.step(action)
    assert (env.rewards["attacker"], env.rewards["defender"]) == rewards
    assert env.terminations["attacker"] == (move == 0)
