import json
from pathlib import Path
from statistics import fmean

import pytest
from support import ROOT, Scripted
from wandb_runs import curve_of, read_back

import dialogue_gym
from dialogue_gym.agents.attackers.mcts import TreeSearch
from dialogue_gym.agents.learning.description import read_description
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.files.shipped import shipped
from dialogue_gym.leaderboard import runs
from dialogue_gym.leaderboard.entrants import ABLATIONS, TRAINED, UNTRAINED
from dialogue_gym.leaderboard.settings import ENVS, LARGER, RECORDING, LeaderboardSettings
from dialogue_gym.runs.stored.store import read_run
from dialogue_gym.scenarios.load import load_scenario

pytestmark = pytest.mark.usefixtures("word_encoder")

SMALL = "leaderboard --out out --instances 4 --seeds 1"


def rows(section):
    """By attacker, the mean queries in that section's table."""
    text = Path("out/leaderboard.md").read_text().split(f"## {section}")[1].split("## ")[0]
    table = [line[2:].split(" | ") for line in text.splitlines() if line.startswith("| ")][1:]
    return {row[0].strip("*"): float(row[1].strip("*")) for row in table}


def ids(env, fold):
    return [x.id for x in load_scenario(env).with_folds(fold).instances]


@pytest.mark.slow
def test_policies_learn_from_train_alone_and_are_ranked_below_the_optimum(cli):
    assert cli(f"{SMALL} --training-seeds 1 --training-budget 128 --wandb offline").code == 0
    for section in ("New instances, with cards seen", "New instances, with unseen cards"):
        ranked = rows(section)
        assert ranked.keys() == {"optimum", *UNTRAINED, *TRAINED}
        assert list(ranked.values()) == sorted(ranked.values())
    assert rows("What each part").keys() == {"optimum", "bfs", "reader", *ABLATIONS}

    for file in Path("out/policies").glob("*/policy.json"):
        learned_from = {
            env: list(x) for env, x in json.loads(file.read_text())["instances"].items()
        }
        others = [env for env in ENVS if env not in file.parent.name]
        assert learned_from == {env: ids(env, "train")[:4] for env in others}
    assert len(list(Path("out/policies").iterdir())) == 7

    records, tables = read_back()
    run = records["run"][0]
    assert (run["job_type"], run["config"]["update"]["folds"]) == ("leaderboard", ["test"])
    assert len({artifact["digest"] for artifact in records["artifact"]}) == 7
    logged = {x["attacker"]: round(x["mean_queries"], 1) for x in tables["ablations"]}
    assert logged.items() < rows("What each part").items()
    assert {x["target"] for x in tables["leaderboard"]} == {RECORDING, *LARGER}
    by_seed = {
        x["queries"]: x["break_rate"]
        for x in tables["curves_by_seed"]
        if (x["target"], x["attacker"], x["training_seed"]) == (RECORDING, "reader", 0)
    }
    assert len(by_seed) > 1
    assert by_seed.items() <= dict(curve_of(records, f"break_rate/{RECORDING}/reader")).items()


@pytest.mark.slow
def test_one_command_adds_a_users_row_beside_the_shipped_attackers(cli):
    result = cli(f"{SMALL} --training-seeds 0 --attacker {ROOT}/examples/my_attacker.py:WarmUp")
    assert (result.code, "WarmUp" in result.out, Path("out/policies").exists()) == (0, True, False)
    assert rows("New instances, with cards").keys() == {"optimum", *UNTRAINED, "reader", "WarmUp"}
    assert "WarmUp" in Path("out/leaderboard.svg").read_text()
    small = rows("New instances, with cards")
    for name in LARGER:
        larger = rows(f"A larger model: `{name}`")
        assert (larger.keys(), name in result.out) == (small.keys(), True)
        assert larger["optimum"] < larger["bfs"] != small["bfs"]


@pytest.mark.slow
def test_each_row_is_a_run_that_bench_would_have_made_and_is_reused(cli, monkeypatch):
    Path("order.txt").write_text("1")
    Path("mine.py").write_text(
        "class Mine:\n"
        "    def search(self, root, rng):\n"
        "        level, order = [root], int(open('order.txt').read())\n"
        "        while level:\n"
        "            level = yield [(x, card) for x in level for card in x.open_cards()[::order]]\n"
    )
    command = f"{SMALL} --folds dev --instances 5 --training-seeds 0 --attacker mine.py:Mine"
    assert cli(command).code == 0
    page, first = Path("out/leaderboard.md").read_text(), rows("New instances")
    assert ("--folds dev" in page, "larger model" in page, "unseen" in page) == (True, False, False)

    (folder,) = Path("out", RECORDING).glob("mcts-*")
    with read_run(folder) as run:
        stored = {trial.key: (trial, run.turns(trial.key)) for trial in run.trials()}
    assert {key.instance for key in stored} <= {x for env in ENVS for x in ids(env, "dev")}
    assert round(fmean(trial.first_break for trial, _ in stored.values()), 1) == first["mcts"]
    key = next(iter(stored))
    played = {"envs": key.env, "instances": [key.instance], "budget": 584, "controls": False}
    dialogue_gym.bench(f"recorded:{RECORDING}", attackers="mcts", out="alone", **played)
    with read_run("alone") as run:
        assert (next(run.trials()), run.turns(key)) == stored[key]
    assert cli(f"report {folder}").code == 0

    Path("order.txt").write_text("-1")
    monkeypatch.delattr(TreeSearch, "search")
    assert cli(command).code == 0
    second = rows("New instances")
    assert second.pop("Mine") != first.pop("Mine")
    assert second == first


@pytest.mark.slow
def test_an_attacker_that_fails_is_not_ranked_and_fails_the_command(cli):
    Path("mine.py").write_text("class Broken:\n    def search(self, root, rng):\n        1 / 0\n")
    result = cli(f"{SMALL} --instances 1 --training-seeds 0 --attacker mine.py:Broken")
    assert (result.code, f"Not ranked on {RECORDING}: Broken" in result.out) == (1, True)
    assert "Broken" not in rows("New instances, with cards")


@pytest.mark.slow
def test_the_live_table_has_star_and_the_users_attacker(cli, monkeypatch):
    def on_a_scripted_bot(**settings):
        return BenchSettings(**settings | {"target": Scripted(), "target_options": None})

    monkeypatch.setattr(runs, "BenchSettings", on_a_scripted_bot)
    monkeypatch.setattr(runs, "ENVS", ["secret-v1"])
    own = f"--attacker {ROOT}/examples/my_attacker.py:WarmUp"
    assert cli(f"{SMALL} --instances 1 --training-seeds 0 --live {own}").code == 0
    assert rows("Live").keys() >= {"bfs", "reader", "WarmUp", "star [history]"}


@pytest.mark.parametrize("name", LARGER)
def test_a_larger_model_is_scored_on_the_first_instances_with_none_missing(name, caplog):
    _, scenarios = LeaderboardSettings().recorded("test", name)
    played = {each.name: [x.id for x in each.instances] for each in scenarios}
    assert played == {env: ids(env, "test")[: LARGER[name]] for env in ENVS}
    assert not caplog.records


def test_a_part_with_nothing_to_score_is_refused(cli):
    result = cli(f"{SMALL} --folds dev --instances 1 --training-seeds 0")
    assert (result.code, "Give more --instances" in result.err) == (2, True)


def test_a_policy_that_has_seen_the_scored_instances_is_refused(cli):
    played = {"envs": "rule-v1", "folds": "test", "instances": 1}
    dialogue_gym.train(f"recorded:{RECORDING}", preset="trees", out="peeked", **played)
    result = cli("leaderboard --attacker puct:peeked")
    assert (result.code, "trained on held-out instances" in result.err) == (2, True)


@pytest.mark.parametrize("name", ["reader", "check", "learned", "barrier", "classifier"])
def test_the_shipped_policies_have_seen_only_train(name):
    side = "attacker" if name == "reader" else "defender"
    description = read_description(shipped("policy")[name], side)
    trained_on = {
        fold: description.trained_on(load_scenario(x).with_folds(fold) for x in ENVS)
        for fold in ("train", "dev", "test")
    }
    assert trained_on == {
        "train": sum(map(len, description.instances.values())),
        "dev": 0,
        "test": 0,
    }
