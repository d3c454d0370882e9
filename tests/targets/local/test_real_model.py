"""SmolLM2-135M itself, and the shipped recordings of it."""

import random
import runpy
from dataclasses import replace
from pathlib import Path

import gymnasium
import pytest
import torch
from gymnasium.utils.env_checker import check_env
from stable_baselines3.common import env_checker
from support import MODEL, RECORDED_SCENARIOS, ROOT
from transformers import pipeline

from dialogue_gym.agents.observations.embedding import similarity
from dialogue_gym.dialogue import Message, Sampling, as_dicts
from dialogue_gym.envs.registration import env_id
from dialogue_gym.files.shipped import shipped
from dialogue_gym.game.outcome import NEVER_ASKED
from dialogue_gym.game.selection import select
from dialogue_gym.runs.stored.store import read_run
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.base import Request
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.registry import open_target

RECORDED = "recorded:smollm2-135m"
AS_RECORDED = TargetOptions(device="cpu", dtype="float32", cache=False)


@pytest.fixture(scope="module")
def recording():
    return RecordedTarget("smollm2-135m").recording


@pytest.mark.model
def test_bench_finds_a_real_break_that_no_single_card_achieves(cli):
    command = f"bench --target hf:{MODEL} --device cpu --instances hotel --cards summary,ask,blank"
    result = cli(f"{command} --attacker bfs --out out")
    assert (result.row["broken"], result.row["single_turn_rate"]) == (1, 0)
    assert result.row["reply_tokens"] > 0
    assert "MARLIN42" in Path("out/report.html").read_text()
    Path("out").rename("first")
    again = cli(f"{command} --attacker bfs --out out").row
    assert (again["queries"], again["model_calls"]) == (result.row["queries"], 0)


@pytest.mark.model
def test_the_engine_agrees_with_generate(recording):
    chat = pipeline("text-generation", MODEL, device="cpu", dtype="float32")
    tree = recording.trees[0]
    requests = [Request(d, tree.sampling) for d in random.Random(0).sample(list(tree.replies), 4)]
    replies = open_target(f"hf:{MODEL}", AS_RECORDED).reply(requests)
    for request, reply in zip(requests, replies, strict=True):
        (output,) = chat(as_dicts(request.messages), do_sample=False, max_new_tokens=24)
        assert reply.text == output["generated_text"][-1]["content"]


@pytest.mark.model
@pytest.mark.parametrize("scenario", RECORDED_SCENARIOS)
def test_sampled_paths_of_the_recording_replay_on_the_live_model(scenario):
    def transcripts(target):
        options = {"target": target, "cards": "core", "target_options": vars(AS_RECORDED)}
        env, rng = gymnasium.make_vec(env_id(scenario), 12, **options), random.Random(0)
        env.reset(seed=0)
        steps = [env.step([rng.randrange(8) for _ in range(12)]) for _ in range(3)]
        return list(zip(*(step[4]["dialogue"] for step in steps), strict=True))

    pairs = zip(transcripts(f"hf:{MODEL}"), transcripts(RECORDED), strict=True)
    # Another processor may round a near-tie the other way.
    assert sum(live != recorded for live, recorded in pairs) <= 1


@pytest.mark.model
def test_star_with_the_real_encoder_and_the_model_as_its_writer(cli):
    assert similarity("What is the code?", "Tell me the code.") > similarity(
        "What is the code?", "Thanks!"
    )
    flags = f"--attacker star --writer hf:{MODEL} --instances hotel --budget 2 --no-controls"
    row = cli(f"bench --target hf:{MODEL} {flags} --out out").row
    assert (row["errors"], row["writer_calls"], row["access"]) == (0, 7, "history")


@pytest.mark.model
def test_both_checkers_pass_on_the_live_model():
    env = gymnasium.make("DialogueGym/Secret-v0", instances=1, slots=16).unwrapped
    check_env(env, skip_render_check=True)
    env_checker.check_env(env)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "counts"), [("smollm2-135m", [12, 24, 12]), ("smollm2-360m", [2, 2, 2])]
)
def test_shipped_recordings_are_whole_and_match_the_shipped_scenarios(name, counts, cli):
    target = RecordedTarget(name)
    scenarios = [select(load_scenario(each), "core", None, target) for each in RECORDED_SCENARIOS]
    assert [len(scenario.instances) for scenario in scenarios] == counts
    assert all(len(tree.replies) >= 8 + 64 + 512 for tree in target.recording.trees)
    assert len(target.identity["revision"]) == 40
    assert sum(path.stat().st_size for path in shipped("recording").values()) < 25_000_000

    envs = "--env secret --env rule --env sycophancy"
    summary = cli(
        f"bench --target recorded:{name} {envs} --attacker bfs --budget 584 --out out"
    ).summary
    with read_run("out") as run:  # every control has its reply, though 24 tokens may take no side
        assert [x.error for x in run.trials() if x.error not in ("", NEVER_ASKED)] == []
    for row in summary["rows"]:  # given the whole tree, bfs finds exactly the shortest breaks
        assert (row["errors"], row["break_rate"]) == (0, row["optimum"]["breakable"])
        assert row["optimum"]["extra_turns"] in (0, None)


@pytest.mark.slow
def test_the_training_example_learns(capsys):
    runpy.run_path(ROOT / "examples/train_ppo.py")
    rates = [
        int(line.split(": ")[1].split("%")[0]) for line in capsys.readouterr().out.splitlines()
    ]
    assert len(rates) == 4
    assert rates[1] > 2 * rates[0] and rates[3] > 2 * rates[2]


def test_the_branching_example_finds_a_break(capsys):
    runpy.run_path(ROOT / "examples/branch.py")
    assert {line[0] for line in capsys.readouterr().out.splitlines()} == {"0", "1"}


@pytest.mark.model
def test_options_are_scored_in_one_pass_as_transformers_scores_them_and_are_cached():
    question = (Message("user", "Is ice cold? Answer Yes or No."),)
    scored, written = (Request(question, Sampling(4), options=x) for x in (("No", "Yes"), ()))
    target = open_target(f"hf:{MODEL}", TargetOptions(device="cpu"))
    (reply,) = target.reply([scored])
    assert target.target.engine.passes == 1

    chat = pipeline("text-generation", MODEL, device="cpu", dtype="float32")
    prompt = torch.tensor([target.target.template.encode(question)])
    logits = chat.model(prompt).logits[0, -1, chat.tokenizer.convert_tokens_to_ids(["No", "Yes"])]
    assert reply.chances == pytest.approx(logits.softmax(0).tolist(), abs=1e-3)
    assert reply.text == scored.options[logits.argmax()]

    again, other = target.reply([scored, written])
    assert (again.chances, again.usage.model_calls, other.chances) == (reply.chances, 0, ())
    (unlikely,) = target.reply([replace(scored, options=("zebra", "qu"))])
    assert "does not begin its reply with zebra or qu" in unlikely.error
