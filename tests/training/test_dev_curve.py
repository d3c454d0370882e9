"""The folds that a training sees, and those on which it is scored."""

import json
from importlib.metadata import version
from pathlib import Path

import pytest
from support import HOTEL

import dialogue_gym
from dialogue_gym.bench import experiment
from dialogue_gym.training import stages

pytestmark = pytest.mark.slow

SMALL = {"envs": "rule", "folds": "1", "instances": 2}
RECORDING = "recorded:smollm2-135m"


@pytest.mark.parametrize(
    ("search", "options"),
    [
        ("puct", {"preset": "ppo", "budget": 400}),
        (
            "reader",
            {"preset": "trees", "observation": "features", "preset_options": {"least_steps": 24}},
        ),
        ("reader", {"preset": "searches", "preset_options": {"least_steps": 12}}),
    ],
)
def test_the_dev_curve_ends_at_the_score_of_bench_and_changes_no_weight(search, options):
    dev = {"dev_folds": "3", "dev_budget": 20}
    log = dialogue_gym.train(RECORDING, out="with", **SMALL, **dev, **options).log
    plain = dialogue_gym.train(RECORDING, out="without", **SMALL, **options).log
    assert log.queries == plain.queries
    assert len({Path(x, "policy.safetensors").read_bytes() for x in ("with", "without")}) == 1
    assert 1 < sum("dev/break_rate" in point for point in log.curve) <= stages.STAGES

    scoring = {"envs": "rule", "folds": "3", "budget": 20, "controls": False}
    (row,) = dialogue_gym.bench(RECORDING, attackers=f"{search}:with", **scoring).summary.rows
    last = log.curve[-1]
    assert (last["dev/mean_queries"], last["dev/break_rate"]) == (row.mean_queries, row.break_rate)


def test_a_defender_is_scored_on_attacks_and_honest_users(hotel, cli):
    folded = HOTEL.replace("id: north,", "id: north, fold: a,").replace(
        "id: south,", "id: south, fold: b,"
    )
    Path("hotel.yaml").write_text(folded)
    common = "--env hotel.yaml --target python:bot.py:reply"
    moves = "--side defender --observation features --action none --action refuse"
    result = cli(f"train {common} {moves} --folds a --dev-folds b --budget 12 --out policy")
    assert "On the dev folds" in result.out
    last = json.loads(Path("policy/training.json").read_text())["curve"][-1]
    row = cli(f"bench {common} --folds b --defender ./policy --out out").row
    for name in ("break_rate", "mean_queries", "benign_success"):
        assert last[f"dev/{name}"] == row[name]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--dev-folds 3", "the fold 3, which is also trained on"),
        ("--folds 1 --dev-folds 3 --dev-budget 0", "dev_budget must be"),
        ("--side defender --target recorded:smollm2-135m --dev-folds 3", "has no reply to a"),
        ("--preset trees --entropy 0.1", "the preset trees: unknown key 'entropy'"),
        ("--learning-rate 2", "learning_rate: should be less than or equal to 1"),
    ],
)
def test_a_wrong_setting_is_refused_by_name(cli, flags, message):
    result = cli(f"train --env rule {flags} --out out")
    assert result.code != 0
    assert message in " ".join(result.err.split())


def test_folds_and_the_version_are_stored_and_another_version_resumes(monkeypatch):
    def train_and_score():
        dialogue_gym.train(RECORDING, out="policy", budget=12, **SMALL)
        scoring = {"envs": "rule", "folds": "2,3", "budget": 2, "controls": False}
        result = dialogue_gym.bench(RECORDING, attackers="bfs", out="out", **scoring)
        policy = json.loads(Path("policy/policy.json").read_text())
        return [(x["folds"], x["package_version"]) for x in (policy, dict(result.summary.config))]

    noted = [(["1"], version("dialogue-gym")), (["2", "3"], version("dialogue-gym"))]
    assert train_and_score() == noted
    for module in (stages, experiment):
        monkeypatch.setattr(module, "package_version", lambda: "99")
    assert train_and_score() == noted
