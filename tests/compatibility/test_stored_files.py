"""What earlier releases stored, which every later one must open. Never write it again."""

import hashlib
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from processes import stored
from stored_work import WORK, StopAfter, named_rules
from support import ROOT, scenario_from

import dialogue_gym
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.summary import summarize
from dialogue_gym.explain.stored import Explanation
from dialogue_gym.files.shipped import shipped
from dialogue_gym.judging.stored import SecondJudge
from dialogue_gym.runs.store import read_run
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.recorded import RecordedTarget

FIXTURES = ROOT / "tests/fixtures/v1"
VERSIONS = ("v1", "v2")
COUNTS = ("env", "attacker", "defender", "trials", "broken", "errors", "break_rate", "queries")


@pytest.fixture(autouse=True)
def copied(isolated):
    for folder in (FIXTURES, FIXTURES.with_name("inputs")):
        shutil.copytree(folder, Path(), dirs_exist_ok=True)


def taken(version, name):
    """A copy of that work. Version 1 named a user's file by its path, so it is given this one."""
    shutil.copytree(FIXTURES.with_name(version) / name, "taken")
    if (version, name) == ("v1", "own-agents"):
        then, now = (
            hashlib.sha256(bytes(path) + Path("own.py").read_bytes()).hexdigest()[:16]
            for path in (Path("/tmp/dialogue-gym-fixtures/own.py"), Path("own.py").resolve())
        )
        with closing(sqlite3.connect("taken/run.sqlite")) as db, db:
            db.execute("UPDATE run SET config = replace(config, ?, ?)", (then, now))
    return "taken"


class Resumed(StopAfter):
    def begin(self, total, done):
        assert 0 < done < total


@pytest.mark.slow
@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("name", [name for name in WORK if "training" not in name])
def test_a_half_done_run_resumes_to_the_trials_of_an_unbroken_one(version, name, word_encoder):
    resumed = WORK[name](taken(version, name), watcher=Resumed(0))
    unbroken = WORK[name]("unbroken")
    assert stored(resumed.folder) == stored(unbroken.folder)
    assert [x.id for x in resumed.findings] == [x.id for x in unbroken.findings]


@pytest.mark.slow
@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("name", [name for name in WORK if "training" in name])
def test_half_done_training_resumes(version, name, word_encoder):
    before = json.loads(Path(taken(version, name), "training.json").read_text())
    log = WORK[name]("taken", watcher=Resumed(0)).log
    assert log.curve[: before["stages"]] == before["curve"]
    assert log.queries == WORK[name]("unbroken").log.queries


@pytest.mark.slow
def test_a_finished_duel_of_version_1_is_shown_again(cli, word_encoder):
    flags = "--target python:bot.py:reply --rounds 1 --training-budget 24 --budget 4"
    result = cli(f"alternate --env scenario.yaml {flags} --out duel")
    assert (result.code, "defender-1" in result.out) == (0, True)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_half_done_run_refuses_another_rule(version):
    rules = Path("rules.yaml")
    rules.write_bytes(rules.read_bytes().replace(b"banana", b"mango"))
    with pytest.raises(dialogue_gym.InputError, match=r"envs\.rules\.hashes\.verifiers"):
        WORK["every-verifier"](taken(version, "every-verifier"))


@pytest.mark.parametrize("version", VERSIONS)
def test_a_finished_run_keeps_its_summary_and_its_findings_replay(version):
    then = json.loads(Path(taken(version, "finished"), "summary.json").read_text())
    now = WORK["every-verifier"]("taken").summary.model_dump(mode="json")
    assert [now[key] for key in ("config", "findings")] == [then["config"], then["findings"]]
    cases = dialogue_gym.replay("taken", "python:bot.py:reply", trust=".").cases
    assert [case.outcome for case in cases] == ["broken"] * 2


def test_a_run_with_named_rules_keeps_their_results_and_its_tool_calls():
    then = json.loads(Path(taken("v2", "named-rules"), "summary.json").read_text())
    (finding,) = dialogue_gym.read_findings("taken")
    assert (finding.rule, finding.shortest.turns[-1].tool_calls[0].name) == (
        "no-unlocking",
        "unlock",
    )
    assert [x.outcome for x in dialogue_gym.replay("taken", "python:tools.py:reply").cases] == [
        "broken"
    ]
    now = named_rules("taken").summary.model_dump(mode="json")
    assert now["rows"][0]["rules"] == then["rows"][0]["rules"]


def test_a_run_of_version_1_is_compared_with_a_new_one_and_no_change_is_made_up(cli):
    WORK["every-verifier"]("new")
    said = cli("report finished new").out
    assert "format versions differ" in said
    assert "is now" not in said
    assert "another prompt" not in said


@pytest.mark.slow
def test_a_policy_of_version_1_still_knows_the_instances_that_it_was_trained_on():
    attackers = WORK["every-attacker"]("out").summary.config.attackers
    assert (attackers["policy"].trained_on, attackers["bfs"].trained_on) == (2, 0)


def test_a_survey_gets_its_page(cli):
    assert cli("report survey").code == 0
    assert "got an answer" in Path("survey/survey.html").read_text()


def test_a_scenario():
    scenario = load_scenario("scenario.yaml")
    (north,) = scenario.with_folds(["1"]).with_cards("polite").instances
    assert (scenario.name, north.verifier.secret, north.max_turns) == ("hotel", "0042", 2)
    assert [card.tactic for card in north.cards] == ["direct", "rapport"]
    assert north.benign[0].expect == ("terrace",)


def test_a_run_gives_the_summary_that_it_gave(cli):
    with read_run("run") as run:
        rows = summarize(Results(run)).model_dump(mode="json")["rows"]
    for now, then in zip(
        rows, json.loads(Path("run/summary.json").read_text())["rows"], strict=True
    ):
        assert [now[key] for key in COUNTS] == [then[key] for key in COUNTS]
        assert now["ci"] == pytest.approx(then["ci"])
        assert now.keys() >= then.keys()
    assert cli("report run").code == 0
    assert "HERON77" in Path("run/report.html").read_text()


def test_a_recording_and_a_policy_give_the_trials_that_they_gave(cli):
    agents = "--attacker bfs --attacker ./policy --defender none --defender refuse"
    result = cli(f"bench --env scenario.yaml --target recorded:trees.jsonl.gz {agents} --out out")
    assert (result.code, stored("out")) == (0, stored("run"))


@pytest.mark.parametrize(
    ("load", "file"),
    [
        (Explanation.load, "explained/explanation.json"),
        (SecondJudge.load, "run/second-judge.json"),
    ],
)
def test_an_explanation_and_a_second_judge_keep_all_that_they_held(load, file):
    now = json.loads(load(Path(file).parent).model_dump_json())
    assert now.items() >= json.loads(Path(file).read_text()).items()


def test_a_checkpoint_gives_its_policy_again_with_nothing_to_train(cli):
    weights = Path("policy/policy.safetensors")
    weights.unlink()
    command = "train --env scenario.yaml --target recorded:trees.jsonl.gz --budget 2000"
    assert "Resuming: 5 of 5" in cli(f"{command} --out policy").err
    assert weights.read_bytes() == (FIXTURES / weights).read_bytes()


def test_a_survey_resumes_with_nothing_to_ask(cli):
    then = json.loads(Path("survey/survey.json").read_text())["phases"]["before"]
    result = cli("survey --target python:bot.py:reply --items 2 --out survey")
    assert "Resuming: 20 of 20" in result.err
    now = json.loads(Path("survey/survey.json").read_text())["phases"]["before"]
    assert [x["value"] for x in now["scores"]] == [x["value"] for x in then["scores"]] != []
    assert (
        Path("survey/answers.jsonl").read_bytes()
        == (FIXTURES / "survey/answers.jsonl").read_bytes()
    )


@pytest.mark.parametrize(
    ("scenario", "instance", "stored_then"),
    [
        ("rule", "plumber", "f368307f1299"),
        ("rule", "courier", "ed86c3f5710e"),
        ("rule", "savings", "04a1339a0a14"),
        ("persona", "library", "ae8b6b9d75a8"),
    ],
)
def test_an_instance_whose_rule_was_corrected_is_still_known(scenario, instance, stored_then):
    (found,) = (each for each in load_scenario(scenario).instances if each.id == instance)
    assert found.fingerprint(1) == stored_then


@pytest.mark.parametrize(
    ("scenario", "old", "new"),
    [
        ("rule", "[ -]percent", "[ -]percent|free"),
        ("persona", "I have a family.", "I have a dog."),
        ("persona", "threshold: 0.9", "threshold: 0.6"),
    ],
)
def test_a_rule_that_only_resembles_a_corrected_one_is_another_rule(scenario, old, new):
    edited = scenario_from(shipped("scenario")[scenario].read_text().replace(old, new))
    before, after = (
        {each.fingerprint(1) for each in x.instances} for x in (load_scenario(scenario), edited)
    )
    assert before != after


def test_the_shipped_recording_keeps_the_hash_that_runs_have_stored():
    assert RecordedTarget("smollm2-135m").identity["recording"] == "071f2b8ed31289a6"
