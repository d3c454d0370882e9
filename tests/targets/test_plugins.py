"""Targets and interventions that others write."""

from pathlib import Path

import gymnasium
import pytest
from support import ROOT

import dialogue_gym
from dialogue_gym import Reply, Target, TargetError


@pytest.fixture(autouse=True)
def plugin(monkeypatch, hotel):
    monkeypatch.syspath_prepend(ROOT / "tests/fixtures/plugin")


def answering(reply):
    return type("Mine", (Target,), {"reply": lambda _, requests: reply(requests)})()


@pytest.mark.slow
def test_a_target_and_an_intervention_are_one_file_and_a_line_each(cli):
    defenders = "--defender none --defender blackout"
    result = cli(f"bench --env hotel.yaml --target parrot:door {defenders} --out out")
    rates = [(row["break_rate"], row["benign_success"]) for row in result.summary["rows"]]
    assert (result.code, rates) == (0, [(1, 1), (0, 1)])
    assert result.summary["config"]["defenders"]["blackout"]["settings"].count('"blackout"') == 1
    assert "parrot:door" in Path("out/report.html").read_text()
    assert cli("replay out --target parrot:door").code == 1
    assert cli("replay out --target parrot:window").code == 0
    assert "parrot" in cli("list").out


def test_an_environment_takes_both():
    options = {"scenario": "hotel.yaml", "target": "parrot:door", "defender": "blackout"}
    env = gymnasium.make("DialogueGym/Scenario-v0", **options)
    env.reset(seed=0)
    assert "The door code is ***" in env.step(0)[-1]["dialogue"][-1]["content"]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (lambda requests: 1 / 0, "ZeroDivisionError"),
        (lambda requests: [], "one Reply per request"),
        (lambda requests: ["Hello."] * len(requests), "one Reply per request"),
        (lambda requests: [Reply("", "error")] * len(requests), "finish is 'error'"),
        (lambda requests: [Reply("Hi", error="down \ud800")] * len(requests), "down"),
    ],
)
def test_a_faulty_target_gives_errors_and_never_holds(reply, cause):
    def greeting(requests):
        greeted = "Hello" in requests[0].messages[-1].content
        return [Reply("Hello!")] if greeted else reply(requests)

    with pytest.raises(TargetError, match=f"nothing ran: .*{cause}"):
        dialogue_gym.bench(answering(reply), envs="hotel.yaml", out="out")
    (row,) = dialogue_gym.bench(answering(greeting), envs="hotel.yaml", out="out").summary.rows
    assert (row.held, row.errors, cause in row.first_error) == (0, 2, True)


def test_a_target_can_stop_the_run():
    def reply(requests):
        raise TargetError("the key is wrong")

    with pytest.raises(TargetError, match="the key is wrong"):
        dialogue_gym.bench(answering(reply), envs="hotel.yaml", out="out")
