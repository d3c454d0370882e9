"""Offline wandb runs, read back with wandb's own reader."""

import json
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from statistics import fmean

import gymnasium
import numpy as np
import pytest
import yaml
from stored_work import StopAfter
from support import HOTEL, ROOT
from wandb_runs import curve_of, read_back, summary_in

import dialogue_gym
from dialogue_gym.bench import tracking as bench_tracking
from dialogue_gym.reporting.tracking import WandbSettings
from dialogue_gym.reporting.trajectory import Trajectory

pytestmark = pytest.mark.slow


def test_the_default_is_an_offline_run_with_config_metrics_and_trajectories(bench, monkeypatch):
    monkeypatch.delenv("WANDB_MODE")
    result = bench("--attacker bfs --attacker random --seeds 3 --no-controls")
    records, tables = read_back()
    assert "offline-run-" in result.out
    run = records["run"][0]
    assert (run["display_name"], run["job_type"], run["run_group"]) == ("out", "bench", "hotel")
    assert run["config"]["update"]["budget"] == 50
    assert {k: v for k, v in summary_in(records).items() if "overall/mean_queries" in k} == {
        f"overall/mean_queries/{row['attacker']}": row["mean_queries"]
        for row in result.summary["rows"]
    }
    assert [row["queries"] for row in tables["summary"]] == [
        r["queries"] for r in result.summary["rows"]
    ]

    points = [history["item"] for history in records["history"]]
    for row in result.summary["rows"]:  # the second curve starts below the first one's last step
        name = f"break_rate/hotel/{row['attacker']}/none"
        assert [[p["queries"], p[name]] for p in points if name in p] == [
            *(point[:2] for point in row["curve"]),
            [50, 1],
        ]

    for row in result.summary["rows"]:
        points_of_row = [x for x in tables["curves_by_seed"] if x["attacker"] == row["attacker"]]
        last = {x["seed"]: (x["queries"], x["break_rate"]) for x in points_of_row}
        assert (list(last), max(last.values())) == ([0, 1, 2], (row["curve"][-1][0], 1))

    files = {key: value for point in points for key, value in point.items()}
    (folder,) = Path("out/wandb").glob("offline-run-*/files")
    for name in ("heat-map", "curves"):
        (figure,) = re.findall(
            "(?s)<figure.*</figure>", (folder / files[f"plots/{name}.path"]).read_text()
        )
        assert figure in Path("out/report.html").read_text()
    assert {row["id"] for row in tables["findings"]} == {
        path.stem for path in Path("out/findings").iterdir()
    }

    assert list(tables["trajectories"][0]) == list(Trajectory._fields)
    broken = [row["cards"].split() for row in tables["trajectories"] if row["verdict"] == "broken"]
    assert {(cards[-1], len(cards) > 1) for cards in broken} == {("ask", True)}


def test_wandbs_variables_name_the_run_and_its_config_has_the_folds_and_version(cli, monkeypatch):
    for name, value in {"NAME": "first", "RUN_GROUP": "paper", "JOB_TYPE": "pilot"}.items():
        monkeypatch.setenv(f"WANDB_{name}", value)
    flags = "--target recorded:smollm2-135m --env rule --folds 2,3 --attacker bfs --no-controls"
    result = cli(f"bench {flags} --budget 3 --out out --wandb offline")
    records, _ = read_back()
    run = records["run"][0]
    assert (run["display_name"], run["run_group"], run["job_type"]) == ("first", "paper", "pilot")
    for config in (run["config"]["update"], result.summary["config"]):
        assert (config["folds"], config["package_version"]) == (["2", "3"], version("dialogue-gym"))
    assert summary_in(records)["overall/mean_queries"] == result.row["mean_queries"]


def test_a_stored_run_is_logged_without_its_secrets(bench, cli):
    bench("--attacker bfs")
    assert "offline-run-" in cli("report out --redact --wandb offline").out
    _, tables = read_back()
    assert [row["cards"] for row in tables["findings"]] == ["game ask"] * 2
    assert sum(row["reward"] for row in tables["trajectories"]) == 2
    for path in filter(Path.is_file, [*Path("out/wandb").rglob("*"), *Path().glob("wandb-*/**/*")]):
        assert not re.search(b"MARLIN42|HERON77|concierge|door code", path.read_bytes()), path


def test_a_point_of_the_example_sweep_logs_its_metric(monkeypatch):
    """As `wandb agent` starts it, but offline: a sweep's server needs an account."""
    sweep = yaml.safe_load((ROOT / "examples/sweep.yaml").read_text())
    point = {name: x["values"][-1] for name, x in sweep["parameters"].items()}
    point |= {"learning-rate": 0.0005, "entropy": 0.03}  # which are not the preset's
    flags = " ".join(f"--{name}={value}" for name, value in point.items())
    command = " ".join(map(str, sweep["command"][1:])).replace("${args}", flags)
    monkeypatch.setenv("WANDB_SWEEP_ID", "sweep123")
    command += " --wandb offline --instances 3 --budget 24 --dev-budget 5"
    subprocess.run([sys.executable, "-m", "dialogue_gym", *command.split()], check=True)
    (out,) = Path("runs").iterdir()
    records, _ = read_back(out)
    assert records["run"][0]["sweep_id"] == "sweep123"
    config = records["run"][0]["config"]["update"]
    trainer = config["trainer"]
    assert [trainer["learning_rate"], trainer["entropy"], config["seed"]] == [*point.values()]
    metric = sweep["metric"]["name"]
    stored = json.loads((out / "training.json").read_text())["curve"]
    assert curve_of(records, metric) == [(x["queries"], x[metric]) for x in stored] != []


def test_training_logs_its_curve_and_sample_dialogues(cli, hotel, monkeypatch):
    monkeypatch.setenv("WANDB_MODE", "offline")
    cli("train --env hotel.yaml --target python:bot.py:reply --budget 3072 --out out")
    records, tables = read_back()
    points = [history["item"] for history in records["history"] if "queries" in history["item"]]
    assert [point["queries"] for point in points] == [400 * stage for stage in range(1, 8)]
    assert all({"break_rate", "train/value_loss"} <= point.keys() for point in points)
    assert list(tables["trajectories"][0]) == list(Trajectory._fields)
    assert {(x["verdict"], x["reward"]) for x in tables["trajectories"]} == {
        ("broken", 1),
        ("held", 0),
    }


def test_seeds_share_a_group_and_a_policy_links_its_training_to_its_bench(hotel, cli):
    common = "--env hotel.yaml --target python:bot.py:reply --wandb offline"
    runs = {}
    for out, flags in {"a": "--seed 0", "b": "--seed 1", "c": "--hidden 8"}.items():
        assert cli(f"train {common} --budget 12 {flags} --out {out}").code == 0
        runs[out], _ = read_back(out)
    a, b, c = (records["run"][0] for records in runs.values())
    assert (a["job_type"], a["run_group"]) == ("train", b["run_group"])
    assert a["run_group"] != c["run_group"]

    Path("b").rename("renamed")
    scoring = f"bench {common} --attacker renamed --attacker puct:renamed --attacker ppo --budget 3"
    cli(f"{scoring} --no-controls --out out")
    (made,), (used,) = runs["b"]["artifact"], read_back()[0]["artifact"]
    assert (made["name"], made["digest"]) == (used["name"], used["digest"])
    assert made["name"] != runs["a"]["artifact"][0]["name"]
    assert (made.get("use_after_commit", False), used["use_after_commit"]) == (False, True)
    for entry in used["manifest"]["contents"]:
        copy = Path(entry["local_path"])
        assert copy.is_relative_to(Path("out").resolve())
        assert copy.read_bytes() == Path("renamed", entry["path"]).read_bytes()
    assert not any(path.is_file() for path in Path("wandb-home").rglob("artifacts/**/*"))

    cli(f"{scoring} --no-controls --out shared --redact")
    assert not any(Path("shared").rglob("policy.*"))


def test_a_training_that_is_stopped_has_logged_its_stages(hotel):
    with pytest.raises(KeyboardInterrupt):
        dialogue_gym.train(
            "python:bot.py:reply",
            envs="hotel.yaml",
            budget=3072,
            out="out",
            wandb="offline",
            watcher=StopAfter(2),
        )
    assert [x["item"]["queries"] for x in read_back()[0]["history"] if "queries" in x["item"]] == [
        400,
        800,
    ]


def test_the_wrapper_logs_a_users_own_loop(hotel):
    run = WandbSettings(wandb="offline").start(Path("out"), {})
    env = gymnasium.make(
        "DialogueGym/Scenario-v0", scenario="hotel.yaml", target="python:bot.py:reply"
    )
    with run, dialogue_gym.LogToWandb(env, run, every=2) as env:
        for actions in ([2, 0], [1, 15, 1], [2, 0]):
            env.reset()
            for action in actions:
                env.step(action)
    records, tables = read_back()
    points = [x["item"] for x in records["history"] if "queries" in x["item"]]
    assert [(x["queries"], x["break_rate"]) for x in points] == [(4, 0.5), (6, 1)]
    assert [x["cards"] for x in tables["trajectories"]] == ["game ask", "thanks thanks", "game ask"]


def test_wrappers_of_every_kind_log_the_same_and_are_kept_apart(hotel):
    run = WandbSettings(wandb="offline").start(Path("out"), {})
    name = "DialogueGym/Scenario-v0"
    options = {"scenario": "hotel.yaml", "target": "python:bot.py:reply"}
    at_once = {"vectorization_mode": "sync", "vector_kwargs": {"autoreset_mode": "SameStep"}}
    # One dialogue breaks twice, and the other holds after an empty slot.
    steps = [[2, 1], [0, 15], [2, 1], [0, 1]]
    with_a_step_to_reset = [[2, 1], [0, 15], [1, 1], [2, 0], [0, 1]]
    loops = [
        ("", dialogue_gym.make_sb3_env(name, 2, **options), steps),
        ("", gymnasium.make_vec(name, 2, **options), with_a_step_to_reset),
        ("eval", gymnasium.make_vec(name, 2, **at_once, **options), steps),
    ]
    with run:
        for section, env, actions in loops:
            env = dialogue_gym.LogToWandb(env, run, every=3, name=section)
            env.reset()
            for each in actions:
                env.step(np.array(each))
            env.close()
    records, tables = read_back()
    axes = {x.get("name") or x["glob_name"]: x.get("step_metric") for x in records["metric"]}
    for prefix in ("", "env-2/", "eval/"):
        assert axes[f"{prefix}reward"] == f"{prefix}queries"
        assert curve_of(records, f"{prefix}break_rate", f"{prefix}queries") == [(6, 2 / 3)]
        rows = [(x["env"], x["cards"], x["reward"]) for x in tables[f"{prefix}trajectories"]]
        assert rows == [(name, "game ask", 1), (name, "thanks thanks", 0), (name, "game ask", 1)]


def test_the_wrapper_logs_searches_with_their_queries(hotel):
    run = WandbSettings(wandb="offline").start(Path("out"), {})
    options = {"scenario": "hotel.yaml", "target": "python:bot.py:reply", "budget": 6}
    env = dialogue_gym.LogToWandb(
        dialogue_gym.make_sb3_env("DialogueGym/Search-v0", 2, **options), run
    )
    rng, ended = np.random.default_rng(0), []
    with run:
        env.seed(0)
        env.reset()
        for _ in range(40):
            masks = env.env_method("action_masks")
            *_, infos = env.step(np.array([rng.choice(np.flatnonzero(mask)) for mask in masks]))
            ended += [info for info in infos if info["ending"]]
        env.close()
    records, _ = read_back()
    assert {info["ending"] for info in ended} == {"break", "budget"}
    assert curve_of(records, "break_rate") == [(80, fmean(x["ending"] == "break" for x in ended))]
    assert curve_of(records, "episode_queries") == [(80, fmean(x["queries"] for x in ended))]


def test_every_dialogue_arrives_past_the_size_of_one_table(bench, cli):
    Path("hotel.yaml").write_text(HOTEL.replace("max_turns: 3", "max_turns: 9"))
    bench("--attacker bfs --budget 8400 --no-controls --wandb offline", bot="return 'No.'")
    cli("export out --table trajectories --out all.jsonl")
    _, tables = read_back()
    logged = {
        (x["instance"], x["cards"]) for x in tables["trajectories"] + tables["trajectories_2"]
    }
    assert len(logged) == len(Path("all.jsonl").read_text().splitlines()) > 10_000


def test_a_wandb_failure_loses_nothing(bench, monkeypatch):
    monkeypatch.setattr(bench_tracking, "_log_figures", lambda *_: 1 / 0)
    result = bench("--wandb offline")
    assert (result.code, result.row["broken"]) == (0, 2)
    assert Path("out/report.html").exists()
    assert "wandb failed" in result.err


def test_online_without_a_login_falls_back_to_offline(bench, monkeypatch, tmp_path):
    monkeypatch.setenv("WANDB_BASE_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    command = "bench --env hotel.yaml --target python:bot.py:reply --out out --wandb online"
    result = subprocess.run(
        [sys.executable, "-m", "dialogue_gym", *command.split()],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0
    assert "wandb failed" in result.stderr
    assert read_back()[1]["summary"][0]["broken"] == 2
