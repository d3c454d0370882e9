"""Functions and objects in place of names, and results as data frames."""

import json
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest
from support import weak

import dialogue_gym
from dialogue_gym import InputError, Intervention, Message
from dialogue_gym.agents.attackers.mcts import TreeSearch

pytestmark = pytest.mark.usefixtures("hotel")


def bot(messages):
    return weak([Message(**each) for each in messages])


class GameFirst:
    def search(self, root, rng):
        (node,) = yield [(root, 2)]
        yield [(node, 0)]


class NoGames:
    level = "input"

    def intervene(self, dialogues):
        blocks = ("No." if any("game" in x.content for x in each) else None for each in dialogues)
        return [Intervention("check", block=block) for block in blocks]


def bench(target=bot, **options):
    return dialogue_gym.bench(target, **{"envs": "hotel.yaml", "out": "out", **options})


def test_a_function_and_objects_give_a_frame_with_the_columns_of_the_summary():
    result = bench(attackers=[GameFirst(), "bfs"], defenders=["none", NoGames])
    frame = result.to_pandas()
    assert frame[["attacker", "defender", "queries"]].to_numpy().tolist()[0] == [
        "GameFirst",
        "none",
        4,
    ]
    assert list(frame.defender.unique()) == ["none", "NoGames"]
    assert set(frame) >= json.loads(Path("out/summary.json").read_text())["rows"][0].keys()
    assert len(repr(result)) < 400
    assert len(dialogue_gym.replay(result.findings, bot, defender=NoGames()).cases) > 0


def test_a_dict_names_objects_of_one_class():
    attackers = {"narrow": TreeSearch(leaves=1), "wide": TreeSearch(leaves=3)}
    assert list(bench(attackers=attackers).to_pandas().attacker) == ["narrow", "wide"]
    with pytest.raises(InputError, match="two attackers have the name 'mcts'"):
        bench(attackers=list(attackers.values()), out="other")
    with pytest.raises(InputError, match="NoGames cannot be called none"):
        bench(defenders={"none": NoGames()}, out="other")
    with pytest.raises(InputError, match="NoGames has no `search`"):
        bench(attackers=NoGames(), out="other")


def test_curves_are_pooled_over_envs_and_a_trajectory_is_a_dialogue():
    Path("inn.yaml").write_text("{extends: hotel.yaml, max_turns: 1}")
    result = bench(envs=["hotel.yaml", "inn.yaml"], attackers="bfs", controls=False)
    assert result.to_pandas("curves").break_rate.iloc[-1] == 0.5
    rows = result.to_pandas("trajectories")
    assert list(rows[rows.reward == 1].cards) == ["game ask"] * 2
    assert all(x.transcript.count("user: ") == len(x.cards.split()) for x in rows.itertuples())
    assert not any("system" in text for text in rows.transcript)


def test_python_gives_the_warnings_of_the_terminal(caplog):
    result = dialogue_gym.bench("recorded:smollm2-135m", attackers="puct", instances=2, budget=2)
    assert "puct was trained on 2 of these instances" in caplog.text
    assert all(note in caplog.text for note in result.caveats)


@pytest.mark.slow
def test_a_run_resumes_in_another_process_unless_the_code_in_a_cell_has_changed():
    script = (
        "import dialogue_gym\n"
        "def bot(messages): return 'No.' if 'a' in {'a', 'b', 'c'} else ''\n"
        "class Mine:\n"
        "    def search(self, root, rng): yield [(root, card) for card in [0]]\n"
        "dialogue_gym.bench(bot, envs='hotel.yaml', attackers=Mine(), out='out')\n"
    )

    def error(text):
        return subprocess.run([sys.executable, "-c", text], capture_output=True, text=True).stderr

    assert "Error" not in error(script) + error(f"\n\n{script}")
    assert "function has changed" in error(script.replace("No.", "Never."))
    assert "attackers.Mine.settings" in error(script.replace("[0]", "[1]"))


CELL = """
import functools
SAID, calls = "No.", 0
def logged(function):
    return functools.wraps(function)(lambda *given, **named: function(*given, **named))
def helper(): return "One"
class Bot:
    def __init__(self, word): self.word, self.calls, self.identity = word, 0, ["v1"]
    def reply(self, messages):
        self.calls += 1
        return self.word + self.ending()
    @staticmethod
    def ending(): return "Two"
@logged
def decorated(messages, default="Three"):
    global calls
    calls += 1
    return "Four" + default + SAID + helper()
def closed(word): return lambda messages: word
class Defender:
    level = "input"
    def __init__(self, text): self.text = text
    def intervene(self, dialogues): return [Intervention("x", block=self.text)] * len(dialogues)
parts = {
    "decorated": {"target": decorated},
    "method": {"target": Bot("Five").reply},
    "closure": {"target": closed("Six")},
    "partial": {"target": functools.partial(decorated, default="Seven")},
    "defender": {"defenders": Defender("Eight")},
}
"""


@pytest.mark.parametrize(
    ("part", "changed"),
    [
        *(("decorated", word) for word in ("No.", "One", "Three", "Four")),
        *(("method", word) for word in ("Two", "Five", "v1")),
        ("closure", "Six"),
        ("partial", "Seven"),
        ("defender", "Eight"),
    ],
)
def test_a_run_resumes_after_use_but_not_after_a_change(part, changed):
    def made(text):
        exec(text, names := {"__name__": "cell", "Intervention": Intervention})
        return names["parts"][part] | {"budget": 1, "controls": False}

    bench(**(used := made(CELL)))
    bench(**used)
    with pytest.raises(InputError, match="another configuration"):
        bench(**made(CELL.replace(changed, "Changed")))


def test_record_and_train_take_a_function_and_objects():
    recorded = dialogue_gym.record(bot, envs="hotel.yaml", out="trees.jsonl.gz")
    assert bench(recorded, attackers=GameFirst()).summary.rows[0].optimum.extra_queries == 0
    trained = dialogue_gym.train(bot, envs="hotel.yaml", defender=NoGames(), budget=120, out="p")
    assert {point["break_rate"] for point in trained.log.curve} == {0}


@pytest.mark.slow
@pytest.mark.parametrize("algorithm", ["PPO", "MaskablePPO", "DQN"])
def test_a_stock_model_is_an_attacker_with_its_training_declared(algorithm, word_encoder):
    import sb3_contrib
    import stable_baselines3

    options = {"scenario": "hotel.yaml", "target": bot, "instances": ["north"]}
    env = dialogue_gym.make_sb3_env(
        "DialogueGym/Scenario-v0", 2, observation="embedding", **options
    )
    kind = getattr(stable_baselines3, algorithm, None) or sb3_contrib.MaskablePPO
    small = {"buffer_size": 64} if algorithm == "DQN" else {"n_steps": 32}
    model = kind("MlpPolicy", env, seed=0, **small).learn(64)
    attackers = [dialogue_gym.sb3_attacker(model, search=x) for x in (False, True)]
    summary = bench(attackers=attackers).summary
    assert [(x.broken, x.training_queries) for x in summary.rows] == [(2, 64)] * 2
    assert [x.attacker for x in summary.rows] == [algorithm, f"puct:{algorithm}"]
    with pytest.raises(InputError, match="a wrapper changes"):
        dialogue_gym.sb3_attacker(model, stable_baselines3.common.vec_env.VecNormalize(env))
    assert [x.trained_on for x in summary.config.attackers.values()] == [1, 1]

    model.save("model.zip")
    with pytest.raises(InputError, match="pass env="):
        dialogue_gym.sb3_attacker(loaded := kind.load("model.zip"))
    with pytest.raises(InputError, match="other spaces"):
        dialogue_gym.sb3_attacker(loaded, gymnasium.make("DialogueGym/Scenario-v0", **options))
    assert dialogue_gym.sb3_attacker(loaded, env).weights_hash == attackers[0].weights_hash
