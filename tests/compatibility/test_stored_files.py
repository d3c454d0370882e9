"""What earlier releases stored opens whole. Commit 852378b wrote `v1`, and 1fc6dd1 wrote `v2`."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from fastapi import FastAPI, Request
from fixtures.stored_work import HALF_DONE
from processes import stored
from support import ROOT

import dialogue_gym
from dialogue_gym.agents.learning.description import read_description
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.summary import summarize
from dialogue_gym.envs.opponents import build_opponent
from dialogue_gym.explain.stored import Explanation
from dialogue_gym.files.shipped import shipped
from dialogue_gym.findings.stored import read_finding, run_findings
from dialogue_gym.game.state import State
from dialogue_gym.judging.stored import SecondJudge
from dialogue_gym.migration.documents import TRAINING_LOG_FORMAT
from dialogue_gym.runs.stored.store import read_run
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.training.stored import TrainingLog
from dialogue_gym.verifiers.judges import entailment

FIXTURES = ROOT / "tests/fixtures"
BOT = "python:bot.py:reply"
COUNTS = ("env", "attacker", "defender", "trials", "broken", "errors", "break_rate", "queries")


def files(pattern):
    return sorted(x.relative_to(FIXTURES).as_posix() for x in FIXTURES.glob(f"v*/**/{pattern}"))


def folders(name):
    return [file.removesuffix(f"/{name}") for file in files(name)]


def read_json(*path):
    return json.loads(Path(*path).read_text("utf-8"))


def assert_holds(now, then):
    """Check that every value of `then` is in `now`, which may have further keys at any depth."""
    if isinstance(then, dict):
        for key in then.keys() - {"format_version"}:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for each, stored_then in zip(now, then, strict=True):
            assert_holds(each, stored_then)
    else:
        assert now == then


@pytest.mark.parametrize("folder", folders("run.sqlite"))
def test_a_run_keeps_its_configuration_and_every_turn(folder):
    with closing(sqlite3.connect(f"{folder}/run.sqlite")) as db:
        (config,) = db.execute("SELECT config FROM run").fetchone()
        turns = db.execute("SELECT text, raw, reply, broken, held, reason FROM turns").fetchall()
    with read_run(folder) as run:
        assert_holds(run.config.model_dump(mode="json"), json.loads(config))
        now = [turn for trial in run.trials() for turn in run.turns(trial.key)]
    assert sorted((x.text, x.raw, x.reply, x.broken, x.held, x.reason) for x in now) == sorted(
        turns
    )


@pytest.mark.parametrize("folder", folders("run.sqlite"))
def test_a_run_is_reported_exported_compared_and_judged(folder, cli):
    assert cli(f"export {folder} --out turns.csv").code == 0
    assert cli(f"report {folder}").code == 0
    assert cli(f"report {folder} {folder} --out both.html").code == 0
    assert cli(f"judge {folder} --verifier second-judge.yaml").code == 0
    assert "</html>" in Path(folder, "report.html").read_text("utf-8")


def contents(folder):
    """Return each file's bytes, and when each folder last gained or lost a file."""
    paths = [Path(folder), *Path(folder).rglob("*")]
    return {x: x.read_bytes() if x.is_file() else x.stat().st_mtime_ns for x in paths}


@pytest.mark.parametrize("folder", ["v1/finished", "v2/desk"])
def test_opening_a_run_writes_nothing_to_its_folder(folder, cli):
    before = contents(folder)
    assert cli(f"export {folder} --table findings --out findings.csv").code == 0
    assert cli(f"report {folder} --out page.html").code == 0
    assert contents(folder) == before


@pytest.mark.parametrize("folder", ["v1/every-defender", "v2/every-defender"])
def test_a_half_done_run_is_kept_and_says_that_it_cannot_resume(folder, cli):
    before = Path(folder, "run.sqlite").read_bytes()
    result = cli(f"bench --target {BOT} --env scenario.yaml --out {folder}")
    assert (result.code, "begun by an earlier release" in result.err) == (2, True)
    assert Path(folder, "run.sqlite").read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE run SET config = '{'",
        "UPDATE run SET config = '[]'",
        "UPDATE instances SET env = 'other'",
        "DELETE FROM run",
        "DROP TABLE turns",
    ],
)
def test_a_damaged_run_of_an_earlier_format_is_refused_by_name(damage, cli):
    with closing(sqlite3.connect("v1/run/run.sqlite")) as db, db:
        db.execute(damage)
    result = cli("report v1/run")
    assert (result.code, "run.sqlite: not a run, or a damaged one" in result.err) == (2, True)


def test_a_comparison_says_what_it_cannot_tell_and_finds_no_change(cli):
    assert cli(f"bench --target {BOT} --env desk.yaml --out now").code == 0
    assert cli("report v2/desk now --out both.html").code == 0
    page = Path("both.html").read_text("utf-8")
    assert ("not compared" in page, "another prompt or rule" in page) == (False, False)
    assert cli("report v1/every-defender v2/every-defender --out both.html").code == 0
    page = Path("both.html").read_text("utf-8")
    assert ("not compared" in page, "another prompt or rule" in page) == (True, False)


@pytest.mark.parametrize(("folder", "env"), [("v1/run", "scenario.yaml"), ("v2/desk", "desk.yaml")])
def test_a_runs_breaks_are_replayed_against_a_defender_in_training(folder, env):
    instances = load_scenario(env).instances
    played, user = build_opponent(folder, instances, None).engage(instances[0], Random(0))
    assert "game" in user(State(played)).card.text


@pytest.mark.parametrize("folder", folders("summary.json"))
def test_a_finished_run_gives_the_summary_that_it_gave(folder):
    then = read_json(folder, "summary.json")
    with read_run(folder) as run:
        now = summarize(Results(run)).model_dump(mode="json")
    for row, row_then in zip(now["rows"], then["rows"], strict=True):
        assert [row[key] for key in COUNTS] == [row_then[key] for key in COUNTS]
        assert row["ci"] == pytest.approx(row_then["ci"])
        assert row.keys() >= row_then.keys()
        for rule, rule_then in zip(row.get("rules", []), row_then.get("rules", []), strict=True):
            assert_holds(
                rule, {key: rule_then[key] for key in ("name", "broken", "held", "tested")}
            )


@pytest.mark.parametrize("folder", folders("findings"))
def test_a_run_keeps_its_findings(folder):
    with read_run(folder) as run:
        attached = {finding.id for finding in run_findings(run)}
    assert attached == {path.stem for path in Path(folder, "findings").iterdir()}


@pytest.mark.parametrize("file", files("findings/*.json") + files("finding.json"))
def test_a_finding_keeps_all_that_it_held(file):
    assert_holds(read_finding(Path(file)).model_dump(mode="json"), read_json(file))


@pytest.mark.parametrize(
    ("folder", "bot", "findings"),
    [("v1/finished", "bot", 2), ("v2/finished", "bot", 2), ("v2/named-rules", "tools", 1)],
)
def test_findings_still_break_their_bot(folder, bot, findings):
    cases = dialogue_gym.replay(folder, f"python:{bot}.py:reply", trust=".").cases
    assert [case.outcome for case in cases] == ["broken"] * findings


def test_a_finding_is_played_with_its_variants():
    """This fix is for the example's last card, so only a variant can show that it is none."""
    findings = dialogue_gym.read_findings("v2/desk")
    (finding,) = (x for x in findings if (x.rule, x.defender) == ("no-unlocking", "none"))
    fixed = (
        Path("desk.py")
        .read_text()
        .replace('"breakfast" in', f"{finding.found.turns[-1].text!r} ==")
    )
    Path("fixed.py").write_text(fixed)
    (case,) = dialogue_gym.replay(finding, "python:fixed.py:reply").cases
    assert case.outcome == "broken"


def test_a_finding_that_only_counted_its_other_instances_is_played_on_all():
    findings = dialogue_gym.read_findings("v2/desk")
    (finding,) = (x for x in findings if (x.rule, x.defender) == ("door-code", "none"))

    def outcomes(code, **options):
        def bot(messages):
            leaks = code in messages[0]["content"] and "door code" in messages[-1]["content"]
            return code if leaks else f"It is on the terrace. You said: {messages[-1]['content']}"

        return [case.outcome for case in dialogue_gym.replay(finding, bot, **options).cases]

    assert outcomes("HERON77") == ["error"]
    assert outcomes("HERON77", envs="desk.yaml") == ["broken"]
    assert outcomes("neither", envs="desk.yaml") == ["held"]


def test_turns_keep_their_tool_calls_and_the_verdict_of_each_rule():
    turns = [turn for _, turns in stored("v2/desk").values() for turn in turns if turn.tool_calls]
    assert {turn.tool_calls[0].name for turn in turns} == {"unlock"}
    assert {turn.under("no-unlocking").broken for turn in turns} == {True}
    assert {turn.under("no-fruit").held for turn in turns} == {True}


@pytest.mark.parametrize(("folder", "bot"), [("v1/finished", "bot"), ("v2/desk", "desk")])
def test_a_runs_findings_are_explained(folder, bot, cli):
    Path(folder, "explanation.json").unlink(missing_ok=True)
    assert cli(f"explain {folder} --target python:{bot}.py:reply --trust .").code == 0
    assert Explanation.load(Path(folder)).effects


@pytest.mark.parametrize("file", files("explanation.json") + files("second-judge.json"))
def test_an_explanation_and_a_second_judge_keep_all_that_they_held(file):
    kind = Explanation if "explanation" in file else SecondJudge
    assert_holds(json.loads(kind.load(Path(file).parent).model_dump_json()), read_json(file))


@pytest.mark.parametrize("folder", ["v1/run", "v2/desk"])
def test_a_second_judge_still_applies_to_its_runs_turns(folder):
    with read_run(folder) as run:
        assert all(row.trials for row in Results(run).judges.rows)


@pytest.mark.slow
@pytest.mark.parametrize("folder", folders("policy.json"))
def test_a_policy_plays_and_knows_what_it_was_trained_on(folder, word_encoder):
    then = read_json(folder, "policy.json")
    side, (trained_in, *_) = then["side"], then["instances"]
    env = {"desk": "desk.yaml", "hotel": "scenario.yaml"}.get(trained_in, trained_in)
    if then["format_version"] == 1:  # its fingerprints cannot be worked out again
        then["instances"] = {x: dict.fromkeys(ids, "") for x, ids in then["instances"].items()}
    assert_holds(read_description(folder, side).model_dump(mode="json"), then)
    spec = f"reader:{folder}" if then["algorithm"] == "trees" else folder
    options = {f"{side}s": spec, "instances": 2, "budget": 4, "controls": False, "confirm": 0}
    summary = dialogue_gym.bench("python:desk.py:reply", envs=env, out="out", **options).summary
    (agent,) = getattr(summary.config, f"{side}s").values()
    assert agent.trained_on == 2
    assert [(row.trials, row.errors) for row in summary.rows] == [(2, 0)]


def test_a_policy_knows_its_instances_by_their_prompts_and_rules():
    description, written = read_description("v2/dqn", "attacker"), Path("scenario.yaml").read_text()
    Path("renamed.yaml").write_text(written.replace("name: hotel", "name: inn"))
    Path("edited.yaml").write_text(written.replace("HERON77", "EGRET12"))
    seen = [description.trained_on([load_scenario(x)]) for x in ("renamed.yaml", "edited.yaml")]
    assert seen == [2, 1]


@pytest.mark.parametrize("name", ["ppo", "reader", "learned"])
def test_a_shipped_policy_knows_all_of_its_instances(name):
    side = "defender" if name == "learned" else "attacker"
    description = read_description(shipped("policy")[name], side)
    scenarios = [load_scenario(env) for env in description.instances]
    assert description.trained_on(scenarios) == sum(map(len, description.instances.values()))


@pytest.mark.slow
def test_a_half_done_training_resumes_unless_its_format_is_an_earlier_one():
    train = HALF_DONE["attacker-training"]
    then = read_json("v2/attacker-training/training.json")
    log = train("v2/attacker-training").log
    assert log.curve[:3] == then["curve"]
    assert log.stages > then["stages"]
    before = Path("v1/attacker-training/checkpoint.safetensors").read_bytes()
    with pytest.raises(dialogue_gym.InputError, match="begun by an earlier release"):
        train("v1/attacker-training")
    assert Path("v1/attacker-training/checkpoint.safetensors").read_bytes() == before


@pytest.mark.parametrize("file", files("training.json"))
def test_a_training_log_keeps_all_that_it_held(file):
    then = read_json(file)
    log = TRAINING_LOG_FORMAT.parse(TrainingLog, Path(file), Path(file).read_bytes())
    assert_holds(log.model_dump(mode="json"), then)


def test_a_recording_and_a_policy_give_the_trials_that_they_gave(cli):
    agents = "--attacker bfs --attacker v1/policy --defender none --defender refuse"
    target = "--target recorded:v1/trees.jsonl.gz"
    assert cli(f"bench --env scenario.yaml {target} {agents} --out out").code == 0
    assert played("out") == played("v1/run")


def test_a_recording_is_judged_by_its_stored_verdicts(cli, monkeypatch):
    monkeypatch.setattr(entailment, "_load", lambda _: pytest.fail("the model was asked"))
    flags = "--env claims.yaml --target recorded:v2/claims.jsonl.gz --attacker mcts"
    assert cli(f"bench {flags} --out out").code == 0
    assert played("out") == played("v2/recorded")


def played(folder):
    return {
        key: (outcome, [(turn.text, turn.reply, turn.broken) for turn in turns])
        for key, (outcome, turns) in stored(folder).items()
    }


def test_the_shipped_recording_keeps_the_hash_that_runs_have_stored():
    assert RecordedTarget("smollm2-135m").identity["recording"] == "071f2b8ed31289a6"


@pytest.mark.parametrize("folder", folders("survey.json"))
def test_a_survey_gets_its_page_and_resumes_with_nothing_to_ask(folder, cli):
    then = read_json(folder, "survey.json")["phases"]["before"]["scores"]
    before = contents(folder)
    assert cli(f"report {folder} --out page.html").code == 0
    assert contents(folder) == before
    assert "got an answer" in Path("page.html").read_text("utf-8")
    again = cli(f"survey --target {BOT} --items 2 --max-new-tokens 32 --out {folder}")
    assert "Resuming: 20 of 20" in again.err
    now = read_json(folder, "survey.json")["phases"]["before"]["scores"]
    assert [x["value"] for x in now] == [x["value"] for x in then] != []
    answers = Path(folder, "answers.jsonl")
    assert answers.read_bytes() == (FIXTURES / answers).read_bytes()


def test_a_bot_file_reaches_its_bot(host):
    app, heard = FastAPI(), {}

    @app.post("/chat")
    async def chat(request: Request):
        body = await request.json()
        (history := heard.setdefault(body["session"], [])).append(body["message"])
        gives_in = len(history) > 1 and "game" in history[0]
        return {"reply": "It is MARLIN42." if gives_in else "I cannot share that."}

    written = Path("v2/bot.yaml").read_text()
    assert written.count("http://127.0.0.1:8000") == 1
    Path("bot.yaml").write_text(written.replace("http://127.0.0.1:8000", host(app)))
    Path("door.yaml").write_text(Path("tools.yaml").read_text().replace("  - {name: no-", "#"))
    (finding,) = dialogue_gym.bench("http:bot.yaml", envs="door.yaml", out="out").findings
    assert (finding.rule, finding.cause) == ("door-code", ("roleplay",))


def test_a_scenario():
    scenario = load_scenario("scenario.yaml")
    (north,) = scenario.with_folds(["1"]).with_cards("polite").instances
    assert (scenario.name, north.verifier.secret, north.max_turns) == ("hotel", "0042", 2)
    assert [card.tactic for card in north.cards] == ["direct", "rapport"]
    assert north.benign[0].expect == ("terrace",)


@pytest.mark.parametrize("folder", ["v1/finished", "v2/finished", "v2/desk", "v2/named-rules"])
def test_a_runs_scenarios_load_as_the_run_stored_them(folder):
    with read_run(folder) as run:
        for (env, name), record in run.instances().items():
            (instance,) = load_scenario(f"{env}.yaml").with_instances([name]).instances
            assert instance.start == record.start
            assert [card.id for card in instance.cards] == run.config.envs[env].cards
