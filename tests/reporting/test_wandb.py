"""Offline wandb runs, read back with wandb's own reader."""

import json
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import gymnasium
import pytest
import yaml
from stored_work import StopAfter
from support import HOTEL, ROOT

import dialogue_gym
from dialogue_gym.bench import tracking as bench_tracking
from dialogue_gym.reporting.tracking import WandbSettings
from dialogue_gym.reporting.trajectory import Trajectory

pytestmark = pytest.mark.slow


def read_back():
    """The run's records by type, and its tables by key as lists of dicts."""
    (folder,) = Path("out/wandb").glob("offline-run-*")
    command = [sys.executable, "-m", "wandb", "leet", "inspect", "--json", folder]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    records, tables = {}, {}
    for record in map(json.loads, lines):
        records.setdefault(record["type"], []).append(record.get(record["type"]))
    for history in records["history"]:
        for key, value in history["item"].items():
            if key.endswith(".path") and not key.startswith("plots/"):
                table = json.loads((folder / "files" / value).read_text())
                rows = [dict(zip(table["columns"], row, strict=True)) for row in table["data"]]
                tables[key.removesuffix(".path")] = rows
    return records, tables


def summary_in(records):
    return {key: value for record in records["summary"] for key, value in record["update"].items()}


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
    flags = " ".join(f"--{name}={x['values'][0]}" for name, x in sweep["parameters"].items())
    command = " ".join(map(str, sweep["command"][1:])).replace("${args}", flags)
    monkeypatch.setenv("WANDB_SWEEP_ID", "sweep123")
    command += " --wandb offline --seeds 1 --instances 3 --out out"
    subprocess.run([sys.executable, "-m", "dialogue_gym", *command.split()], check=True)
    (row,) = json.loads(Path("out/summary.json").read_text())["rows"]
    records, _ = read_back()
    assert records["run"][0]["sweep_id"] == "sweep123"
    logged = {k: v for record in records["summary"] for k, v in record["update"].items()}
    assert logged[sweep["metric"]["name"]] == row["mean_queries"]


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
