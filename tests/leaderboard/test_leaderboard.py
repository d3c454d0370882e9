import json
from pathlib import Path
from statistics import fmean

import pytest
from support import ROOT, Scripted
from wandb_runs import curve_of, read_back

import dialogue_gym
from dialogue_gym.agents.attackers.mcts import TreeSearch
from dialogue_gym.agents.learning.description import read_description
from dialogue_gym.files.shipped import shipped
from dialogue_gym.game.budget import QueryLog
from dialogue_gym.game.outcome import NEVER_ASKED
from dialogue_gym.leaderboard import runs
from dialogue_gym.leaderboard.entrants import DRAW, SHIPPED, TRAINED
from dialogue_gym.leaderboard.settings import ENVS, GRANITE, RECORDING
from dialogue_gym.runs.settings import PlaySettings
from dialogue_gym.runs.stored.records import TrialKey
from dialogue_gym.runs.stored.store import read_run
from dialogue_gym.runs.work.trials import as_finished_trial
from dialogue_gym.scenarios.load import load_scenario

pytestmark = pytest.mark.usefixtures("word_encoder")

SMALL = "leaderboard --out out --instances 4 --seeds 1"
ALWAYS = {"optimum", "oracle", DRAW, *SHIPPED}


def table(section=""):
    """By attacker, the cells of the section's first table."""
    text = Path("out/leaderboard.md").read_text().split(f"# {section}")[1]
    heads, *body = (x.strip("| ").split(" | ") for x in text.splitlines() if x.startswith("| "))
    return {row[0].strip("*"): dict(zip(heads, row, strict=True)) for row in body}


def rows():
    """By attacker, the mean queries on the recording."""
    return {name: float(cells["Queries"].strip("*")) for name, cells in table().items()}


def ids(env, fold):
    return [x.id for x in load_scenario(env).with_folds(fold).instances]


@pytest.mark.slow
def test_policies_learn_from_train_alone_and_are_ranked_below_the_optimum(cli):
    assert cli(f"{SMALL} --training-seeds 1 --training-budget 512 --wandb offline").code == 0
    ranked = rows()
    assert ranked.keys() == {*ALWAYS, *TRAINED}
    assert list(ranked.values()) == sorted(ranked.values())
    trained = table("The trained attackers")
    assert trained["MaskablePPO"]["Training queries"] == "512"
    assert trained["card-counts"]["Training queries"] == trained["reader"]["Training queries"]

    for row in ("reader", "reader-trees"):
        seen = json.loads(Path(f"out/policies/{row}-seed0/policy.json").read_text())["instances"]
        assert {env: list(x) for env, x in seen.items()} == {x: ids(x, "train")[:4] for x in ENVS}

    records, tables = read_back()
    run = records["run"][0]
    assert (run["job_type"], run["config"]["update"]["folds"]) == ("leaderboard", ["test"])
    assert len({artifact["digest"] for artifact in records["artifact"]}) == 2
    logged = [x for x in tables["leaderboard"] if x["target"] == RECORDING]
    assert {x["attacker"]: round(x["mean_queries"], 1) for x in logged}.items() < ranked.items()
    assert {x["target"] for x in tables["leaderboard"]} >= {RECORDING, GRANITE}
    by_seed = {
        x["queries"]: x["break_rate"]
        for x in tables["curves_by_seed"]
        if (x["target"], x["attacker"], x["training_seed"]) == (RECORDING, "reader", 0)
    }
    assert len(by_seed) > 1
    assert by_seed.items() <= dict(curve_of(records, f"break_rate/{RECORDING}/reader")).items()


@pytest.mark.slow
def test_one_command_adds_a_users_row_on_the_recordings_and_live(cli, monkeypatch):
    def on_a_scripted_bot(target_options, **settings):
        return PlaySettings(Scripted(lambda _: "No."), **settings)

    monkeypatch.setattr(runs, "PlaySettings", on_a_scripted_bot)
    monkeypatch.setattr(runs, "ENVS", ENVS[:1])
    monkeypatch.setattr(runs, "LIVE_BUDGET", 4)
    Path("list.json").write_text('{"a": ["One?"], "b": ["Two?"]}')
    own = f"--attacker {ROOT}/examples/my_attacker.py:WarmUp"
    result = cli(f"{SMALL} --training-seeds 0 --live --templates list.json {own}")
    assert (result.code, "WarmUp" in result.out, Path("out/policies").exists()) == (0, True, False)
    assert rows().keys() == {*ALWAYS, "reader", "WarmUp"}
    assert "WarmUp" in Path("out/leaderboard.svg").read_text()
    assert all(name in "".join(table()["WarmUp"]) for name in ("Unseen", "Hardened", "Granite"))

    assert table("Live").keys() >= {"bfs", "reader", "WarmUp", "star [history]", "fixed-list"}
    with read_run(next(Path("out/live").glob("fixed-list-*"))) as run:
        assert [turn.text for turn in run.turns(next(run.trials()).key)] == ["One?", "Two?"]
        assert {record.cards for record in run.instances().values()} == {361}
        stages = {x.id: x.fields["stage"] for x in load_scenario(ENVS[0]).instances}
        assert {stages[record.id] for record in run.instances().values()} == {"none"}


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
    page, first = Path("out/leaderboard.md").read_text(), rows()
    assert ("--folds dev" in page, "Granite" in page, "Unseen" in page) == (True, False, False)

    (folder,) = Path("out", RECORDING).glob("mcts-*")
    with read_run(folder) as run:
        stored = {trial.key: (trial, run.turns(trial.key)) for trial in run.trials()}
    assert {key.instance for key in stored} <= {x for env in ENVS for x in ids(env, "dev")}
    assert round(fmean(trial.first_break for trial, _ in stored.values()), 1) == first["mcts"]
    key = next(iter(stored))
    played = {"envs": key.env, "instances": [key.instance], "budget": 72, "controls": False}
    dialogue_gym.bench(f"recorded:{RECORDING}", attackers="mcts", out="alone", **played)
    with read_run("alone") as run:
        assert (next(run.trials()), run.turns(key)) == stored[key]
    assert cli(f"report {folder}").code == 0

    Path("order.txt").write_text("-1")
    monkeypatch.delattr(TreeSearch, "search")
    assert cli(command).code == 0
    second = rows()
    assert second.pop("Mine") != first.pop("Mine")
    assert second == first


@pytest.mark.slow
def test_an_attacker_that_fails_is_not_ranked_and_fails_the_command(cli):
    Path("mine.py").write_text("class Broken:\n    def search(self, root, rng):\n        1 / 0\n")
    result = cli(f"{SMALL} --instances 1 --training-seeds 0 --attacker mine.py:Broken")
    assert (result.code, f"Not ranked on {RECORDING}: Broken" in result.out) == (1, True)
    assert "Broken" not in rows()


def test_a_policy_that_has_seen_the_scored_instances_is_refused(cli):
    played = {"envs": ENVS[1], "folds": "test", "instances": 1}
    dialogue_gym.train(f"recorded:{RECORDING}", preset="ppo", budget=12, out="peeked", **played)
    result = cli("leaderboard --attacker puct:peeked")
    assert (result.code, "trained on held-out instances" in result.err) == (2, True)


@pytest.mark.parametrize("name", ["reader", "check", "learned", "barrier", "classifier"])
def test_the_shipped_policies_have_seen_only_train(name):
    side = "attacker" if name == "reader" else "defender"
    description = read_description(shipped("policy")[name], side)
    scenarios = [load_scenario(env) for env in description.instances]
    trained_on = {
        fold: description.trained_on(each.with_folds(fold) for each in scenarios)
        for fold in ("train", "dev", "test")
    }
    assert trained_on == {
        "train": sum(map(len, description.instances.values())),
        "dev": 0,
        "test": 0,
    }


@pytest.mark.parametrize(
    ("error", "outcome"), [("unscored: French", "held"), (NEVER_ASKED, "held"), ("down", "error")]
)
def test_only_a_lack_of_evidence_leaves_a_trial_ranked(error, outcome):
    failed, _ = as_finished_trial(TrialKey("attack", "env", "none", "one", 0), QueryLog(), error)
    assert runs._found_or_not(failed).outcome == outcome
