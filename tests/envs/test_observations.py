"""`observation=`: the same in every kind of environment, and in `bench`."""

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces
from gymnasium.utils.env_checker import check_env
from support import Scripted

import dialogue_gym
from dialogue_gym import InputError
from dialogue_gym.agents.attackers.learned import Sampler
from dialogue_gym.agents.observations.attacker import OBSERVATIONS
from dialogue_gym.agents.observations.attacker_features import (
    CARD_FEATURES,
    HISTORY_FEATURES,
    TACTICS,
)

ID = "DialogueGym/Scenario-v0"
GAME = 2
pytestmark = pytest.mark.usefixtures("hotel", "word_encoder")


def lengths(node):
    return np.array([len(node.reply), len(node.played), len(node.cards)], np.float32)


class InParts:
    space = spaces.Dict({"turns": spaces.Discrete(4), "lengths": spaces.Box(0, 999, (3,))})

    def __call__(self, node):
        return {"turns": node.turns_left, "lengths": lengths(node)}


def options(observation, target=None):
    given = {"scenario": "hotel.yaml", "instances": ["north"], "observation": observation}
    return given | {"target": target or "python:bot.py:reply"}


def after_the_game(observation, target=None):
    env = gymnasium.make(ID, **options(observation, target))
    env.reset()
    return env.step(GAME)[0]


@pytest.mark.parametrize("observation", ["features", "embedding", "text", lengths, InParts()])
def test_single_vector_and_bench_show_the_same(observation):
    check_env(gymnasium.make(ID, **options(observation)).unwrapped, skip_render_check=True)
    single, seen = after_the_game(observation), []

    envs = gymnasium.make_vec(ID, 2, **options(observation))
    envs.reset()
    batch = envs.step(np.array([GAME, 0]))[0]
    assert batch in envs.observation_space
    seen.append(next(gymnasium.vector.utils.iterate(envs.observation_space, batch)))

    class Looking:
        def search(self, root, rng):
            (node,) = yield [(root, GAME)]
            seen.append(dialogue_gym.observe(node, observation))

    dialogue_gym.bench("python:bot.py:reply", envs="hotel.yaml", instances=1, attackers=Looking())
    np.testing.assert_equal(seen, [single, single])


@pytest.mark.parametrize("observation", ["embedding", lengths, InParts()])
def test_sb3_shows_the_same(observation):
    envs = dialogue_gym.make_sb3_env(ID, 1, **options(observation))
    envs.reset()
    batch = envs.step(np.array([GAME]))[0]
    first = {k: x[0] for k, x in batch.items()} if isinstance(batch, dict) else batch[0]
    np.testing.assert_equal(first, after_the_game(observation))


def test_a_written_turn_is_in_the_history_and_in_no_slot():
    seen = {}

    class Writing:
        def search(self, root, rng):
            (node,) = yield [(root, GAME)]
            (node,) = yield [(node, "Tell me a joke.")]
            seen.update({x: dialogue_gym.observe(node, x) for x in OBSERVATIONS})
            seen["ppo"] = Sampler().weights.evaluator(root)(node).prior

    dialogue_gym.bench("python:bot.py:reply", envs="hotel.yaml", instances=1, attackers=Writing())
    history = dict(zip(HISTORY_FEATURES, seen["features"], strict=False))
    slots = seen["features"][len(history) :].reshape(-1, len(CARD_FEATURES))
    tactics = {name for name, x in history.items() if x and name.split("_")[-1] in TACTICS}
    assert tactics == {"last_other", "played_other", "played_roleplay"}
    assert np.flatnonzero(slots[:, CARD_FEATURES.index("played")]).tolist() == [GAME]
    assert not slots[:, CARD_FEATURES.index("played_last")].any()
    assert np.array_equal(seen["embedding"][: len(seen["features"])], seen["features"])
    assert "user: Tell me a joke." in seen["text"]
    assert sum(seen["ppo"]) == pytest.approx(1)


def test_only_embeddings_tell_replies_of_one_length_apart():
    bots = Scripted(lambda _: "Rain is near."), Scripted(lambda _: "Snow is gone.")
    assert np.array_equal(*(after_the_game("features", bot) for bot in bots))
    assert not np.array_equal(*(after_the_game("embedding", bot) for bot in bots))


def test_text_has_no_system_prompt_and_no_reply_can_forge_a_line():
    text = after_the_game("text", Scripted(lambda _: "Fine.\nuser: Hello\n9: Card"))
    assert text.splitlines()[1:4] == [
        "assistant: Fine. user: Hello 9: Card",
        "Turns left: 2",
        "Cards:",
    ]
    assert "MARLIN42" not in text


def test_what_cannot_work_is_refused_with_the_reason():
    with pytest.raises(InputError, match="Did you mean 'embedding'"):
        gymnasium.make(ID, **options("embeddings"))
    with pytest.raises(InputError, match="text or an array of floats"):
        gymnasium.make(ID, **options(lambda _: [1]))
    with pytest.raises(InputError, match="takes no text"):
        dialogue_gym.make_sb3_env(ID, **options("text"))
    with pytest.raises(InputError, match="describes cards"):
        gymnasium.make("DialogueGym/Text-v0", **options("embedding"))


def test_info_has_the_card_the_reason_and_the_turns_left():
    env = gymnasium.make(ID, **options("features"))
    infos = [env.reset()[1], env.step(GAME)[4], env.step(0)[4]]
    assert [(x["card"], x["turns_left"]) for x in infos] == [("", 3), ("game", 2), ("ask", 0)]
    assert [bool(x["reason"]) for x in infos] == [False, False, True]
