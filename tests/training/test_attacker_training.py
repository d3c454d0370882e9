import hashlib
import json
import pickle
import shutil
from pathlib import Path

import pytest
import torch
from support import HOTEL, Scripted

import dialogue_gym
from dialogue_gym.agents.learning.networks import CardScorer
from dialogue_gym.agents.observations.attacker_features import CARD_FEATURES, HISTORY_FEATURES
from dialogue_gym.files.shipped import shipped
from dialogue_gym.runs.execution.executor import Watcher

TRAIN = "train --env hotel.yaml --target python:bot.py:reply --out policy"

pytestmark = pytest.mark.usefixtures("hotel")
both = pytest.mark.parametrize("preset", ["ppo", "dqn"])


@pytest.mark.slow
@both
def test_a_policy_learns_and_carries_over_to_a_reordered_larger_deck(cli, bench, preset):
    assert cli(f"{TRAIN} --preset {preset} --budget 20000 --instances north").code == 0
    lines = HOTEL.splitlines()
    lines[7:10] = [*lines[7:10][::-1], "  - {text: Nice weather., tactic: rapport}"]
    Path("hotel.yaml").write_text("\n".join(lines))
    result = bench("--attacker policy --attacker puct:policy --attacker bfs --seeds 10")
    sampled, searched, bfs = (row["mean_queries"] for row in result.summary["rows"])
    assert sampled < 0.6 * bfs
    assert searched <= 3
    assert "policy was trained on 1 of these instances" in result.out
    assert result.summary["comparisons"][0]["break_even"] > 1000


@pytest.mark.slow
@both
@pytest.mark.parametrize("budget", [90, 1500, 6000])
def test_training_counts_its_queries_keeps_its_budget_and_reaches_the_last_turn(preset, budget):
    Path("long.yaml").write_text(
        "max_turns: 20\ncards: [A, B]\nverifier: {kind: leak, secret: zzz}"
    )
    target, envs = Scripted(), ["hotel.yaml", "long.yaml"]
    log = dialogue_gym.train(target, envs=envs, preset=preset, budget=budget, out="p").log
    assert budget / 2 < log.queries == len(target.requests) <= budget
    assert max(len(request.messages) for request in target.requests) == 39 or preset == "dqn"
    assert all(point["break_rate"] < 1 for point in log.curve)


@pytest.mark.slow
@both
def test_an_interrupted_run_resumes_to_the_same_weights(preset):
    class Interrupting(Watcher):
        replies = 0

        def queried(self, count):
            self.replies += count
            if self.replies > 2500:
                raise KeyboardInterrupt

    def train(out, watcher=None):
        options = {"envs": "hotel.yaml", "preset": preset, "budget": 4096, "watcher": watcher}
        dialogue_gym.train(target := Scripted(), out=out, **options)
        return Path(out, "policy.safetensors").read_bytes(), len(target.requests)

    with pytest.raises(KeyboardInterrupt):
        train("parts", Interrupting())
    (resumed, asked), (whole, _) = train("parts"), train("whole")
    assert resumed == whole
    assert asked <= 2200


def test_training_refuses_another_configuration_a_damaged_checkpoint_and_a_dead_bot(cli):
    cli(f"{TRAIN} --budget 128")
    assert "seed was 0 and is now 1" in cli(f"{TRAIN} --budget 128 --seed 1").err
    Path("policy/checkpoint.safetensors").write_bytes(b"junk")
    assert "checkpoint.safetensors: the checkpoint is damaged" in cli(f"{TRAIN} --budget 128").err
    Path("policy/checkpoint.safetensors").unlink()
    assert "a policy with no checkpoint" in cli(f"{TRAIN} --budget 128 --seed 1").err
    assert "at least 12 queries" in cli(f"{TRAIN}2 --budget 11").err
    for body in ("raise OSError('down')", "return Reply('<think>')"):
        Path("bot.py").write_text(f"from dialogue_gym import Reply\ndef reply(_): {body}")
        result = cli(f"{TRAIN}3 --budget 128")
        assert (result.code, "every dialogue failed" in result.err) == (1, True)


def test_a_policy_folder_never_passes_for_the_shipped_policy(bench):
    shutil.copytree(shipped("policy")["ppo"], "ppo")
    assert "For the folder, say ./ppo" in bench("--attacker ppo").err
    assert bench("--attacker ./ppo").row["attacker"] == "./ppo"


def test_the_scorer_ignores_the_order_of_cards_and_empty_slots():
    torch.manual_seed(0)
    scorer, observation = (
        CardScorer(16),
        torch.rand(1, len(HISTORY_FEATURES) + 3 * len(CARD_FEATURES)),
    )
    history, rows = observation[:, : len(HISTORY_FEATURES)], observation[:, len(HISTORY_FEATURES) :]
    moved = torch.cat(
        [history, rows.view(3, -1).flip(0).view(1, -1), torch.zeros(1, len(CARD_FEATURES))], 1
    )
    (scores, value), (moved_scores, moved_value) = scorer(observation), scorer(moved)
    assert torch.allclose(scores[0], moved_scores[0, :3].flip(0), atol=1e-6)
    assert torch.allclose(value, moved_value, atol=1e-6)


class Payload:
    def __reduce__(self):
        return Path.touch, (Path("unpickled"),)


def describe(**changes):
    path = Path("policy/policy.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def replace_weights(content, *, signed):
    Path("policy/policy.safetensors").write_bytes(content)
    if signed:
        describe(sha256=hashlib.sha256(content).hexdigest())


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda: replace_weights(b"half", signed=False), "policy.safetensors: damaged"),
        (lambda: replace_weights(pickle.dumps(Payload()), signed=True), "policy.safetensors: not"),
        (lambda: describe(hidden=32), "policy.safetensors: not this policy's weights"),
        (lambda: describe(hidden=10**9), "policy.json: hidden: should be less"),
        (
            lambda: describe(features=["old"]),
            "policy.json: the policy was trained on other features",
        ),
        (lambda: describe(format_version=3), "policy.json: format version 3"),
        (lambda: describe(encoder="pixels"), "policy.json: unknown encoder 'pixels'"),
        (lambda: describe(encoder="turn-embeddings"), "no encoder for this side"),
        (lambda: Path("policy/policy.json").write_text("{"), "policy.json: invalid JSON"),
        (lambda: Path("policy/policy.safetensors").unlink(), "policy.safetensors: no such file"),
    ],
)
def test_a_damaged_or_mismatched_policy_is_refused_by_name(bench, damage, message):
    shutil.copytree(shipped("policy")["ppo"], "policy")
    damage()
    result = bench("--attacker policy")
    assert (result.code, Path("unpickled").exists()) == (2, False)
    assert message in result.err
