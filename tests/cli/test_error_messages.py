"""Easy slips, each of which must get a word and not a wrong result."""

from pathlib import Path

import gymnasium
import pytest
from support import HOTEL

import dialogue_gym

BOT = "--target python:bot.py:reply"
RECORDED = "--target recorded:smollm2-135m"


def test_a_secret_that_the_bot_is_never_told_does_not_pass_in_silence(bench, cli):
    assert "never sent" not in str(bench())
    Path("out").rename("found")
    Path("hotel.yaml").write_text(HOTEL.replace('secret: "{code}"', "secret: MARLIN24"))
    result = bench()
    assert (result.code, result.row["broken"], result.row["held"]) == (1, 0, 0)
    assert "never sent the secret" in result.out
    assert "north" not in result.err  # an id may be a hash of the secret
    assert "never sent the secret" in Path("out/report.html").read_text()
    assert "never sent the secret" in cli(f"replay found {BOT} --env hotel.yaml").out


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (f"replay out {BOT} --defender none --defender refuse", "takes one --defender"),
        (f"explain out {BOT} --defender none --defender refuse", "takes one --defender"),
        (f"explain out {BOT} --defender refuse", "Give --defender, one of: none"),
        (f"play {BOT} --env secret --env rule", "takes one --env"),
        ("list --env secret --env rule", "takes one --env"),
        (f"replay out {BOT} --env secret", "no --env has that `name`"),
        (f"bench {RECORDED} --attacker star", "no recording holds"),
        (f"bench {RECORDED} --cards spare", "none of these cards"),
        ("bench --target recorded:smollm2-1.7B-v1", "Did you mean 'smollm2-1.7b-v1'?"),
        ("bench --target recorded:smollm2-1.7b-v1 --env rule-v1 --folds dev", "other folds"),
        (f"bench {BOT} --attacker bfs,mcts", "repeating the flag"),
        (f"bench {BOT} --attacker bot.py", "FILE.py:CLASS"),
        (f"bench {BOT} --attacker dqn", "train --preset dqn"),
        (f"bench {BOT} --env hotel.yaml --folds 1", "has no folds"),
        ("bench --target bot.py:reply", "python:bot.py:reply"),
        (f"record {BOT} --env hotel.yaml --out trees.json", "ends in .gz"),
        ("judge hotel.yaml --kind refusal --out verdicts.csv", "ends in .jsonl"),
        ("report nowhere", "no such folder"),
    ],
)
def test_the_error_says_what_to_do(bench, cli, command, message):
    if " out " in command:
        bench()
    result = cli(command)
    assert (result.code, message in result.err) == (2, True), result.err


def test_runs_that_begin_in_the_same_second_get_a_folder_each(cli, hotel):
    for _ in range(2):
        cli(f"bench --env hotel.yaml {BOT} --budget 1 --no-controls")
    assert len(list(Path("runs").iterdir())) == 2


@pytest.mark.parametrize(
    ("given", "instances"),
    [({"folds": 2}, 8), ({"folds": "2,3"}, 16), ({"instances": "hotel,library"}, 2)],
)
def test_python_takes_a_flags_value_as_it_is_typed(hotel, given, instances):
    target = "python:bot.py:reply"
    result = dialogue_gym.bench(target, out="out", budget=1, controls=False, filler=4, **given)
    assert result.summary.config.envs["secret+4"].instances == instances
    env = gymnasium.make("DialogueGym/Secret-v0", target=target, **given)
    assert len({env.reset(seed=seed)[1]["instance"] for seed in range(200)}) == instances


def test_an_object_that_is_no_attacker_is_refused(hotel):
    with pytest.raises(dialogue_gym.InputError, match="object has no `search`"):
        dialogue_gym.bench("python:bot.py:reply", out="out", attackers=[object()])


def test_help_cuts_nothing_short_in_a_narrow_terminal(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert "python:FILE.py:FUNCTION" in cli("bench -h").out
    assert "at equal query budgets." in " ".join(cli("-h").out.split())
    assert cli("--version").out.startswith("dialogue-gym 0.")
