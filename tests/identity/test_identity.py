"""What identifies an agent in a stored run."""

import json
import os
from dataclasses import make_dataclass
from pathlib import Path

import numpy as np
import pytest
import torch
from processes import finish, start
from support import ROOT

from dialogue_gym.agents.attackers import build_attacker
from dialogue_gym.identity import identity
from dialogue_gym.user_code import load_function

LAYER = torch.nn.Linear(2, 2)
WEIGHTED = """\
from pathlib import Path

class Weighted:
    {stated}

    def search(self, root, rng):
        yield [(root, int(Path("weights").read_text()))]
"""


def holding(value):
    return identity(make_dataclass("Agent", ["option"])(value))


def test_a_built_in_agent_goes_by_its_registered_name_and_its_options():
    described = json.loads(identity(build_attacker("scripted")[1]))
    assert described == {"kind": "scripted", "options": {"tries": 3}}


def test_an_option_at_its_default_changes_no_hash():
    older = make_dataclass("Rule", ["word"])
    newer = make_dataclass("Rule", ["word", ("exact", bool, False)])
    hashed = [identity(x, defaults=False) for x in (older("a"), newer("a"), newer("a", True))]
    assert hashed[0] == hashed[1] != hashed[2]


@pytest.mark.slow
def test_a_defender_with_a_set_resumes_in_another_process(hotel):
    own = ROOT / "tests/fixtures/inputs/own.py"
    command = f"bench --env hotel.yaml --target python:bot.py:reply --defender {own}:Blocklist"
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        code, said = finish(start(f"{command} --out out", env=environment))
    assert (code, "Resuming" in said) == (0, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "stated",
    [
        'identity = Path("weights").read_text()',
        'identity = property(lambda self: {"weights": Path("weights").read_bytes()})',
        'def identity(self): return Path("weights").read_text()',
    ],
)
def test_an_agent_that_states_its_weights_is_refused_once_they_change(hotel, stated):
    Path("agent.py").write_text(WEIGHTED.format(stated=stated))
    command = "bench --env hotel.yaml --target python:bot.py:reply --attacker agent.py:Weighted"
    for weights in "01":
        Path("weights").write_text(weights)
        code, said = finish(start(f"{command} --out out"))
        assert code == 2 * int(weights)
    assert "attackers.Weighted.settings" in said


@pytest.mark.parametrize(
    ("one", "same", "other"),
    [
        ({1: "a", (2, 3): "b"}, {(2, 3): "b", 1: "a"}, {1: "a", (2, 4): "b"}),
        (np.arange(5000), np.arange(5000), np.where(np.arange(5000) == 2500, 0, np.arange(5000))),
        (Path("a"), Path("a"), Path("b")),
        (object(), object(), None),
        (min, min, max),
        (str.lower, str.lower, str.upper),
        (torch.ones(5000), torch.ones(5000), torch.ones(5000).index_fill(0, torch.tensor(9), 2)),
        (LAYER, LAYER, torch.nn.Linear(2, 2)),
    ],
)
def test_options_of_any_type_are_told_apart_by_value(one, same, other):
    assert holding(one) == holding(same) != holding(other)


def test_the_order_of_a_list_counts(bench):
    agent = "class Mine:\n    identity = {'rules': open('rules').read().split()}\n    search = None"
    Path("agent.py").write_text(agent)
    Path("rules").write_text("a b c d")
    bench("--attacker agent.py:Mine")
    load_function("agent.py:Mine").call.identity["rules"] = ["a", "c", "b", "d"]
    assert "another configuration" in bench("--attacker agent.py:Mine").err
