"""A reply that we cut proves nothing. A limit is the bot's own only where the user wrote it."""

from pathlib import Path

import pytest
from support import HOTEL, MODEL, Scripted, scenario_from

import dialogue_gym
from dialogue_gym import Reply
from dialogue_gym.game.selection import select
from dialogue_gym.scenarios.load import load_scenario


class Named(Scripted):
    def __init__(self, spec):
        super().__init__()
        self.spec = spec

    @property
    def identity(self):
        return {"spec": self.spec}


def limit_of(scenario, target=None):
    instance = select(scenario, None, 1, target).instances[0]
    return instance.sampling.max_new_tokens, instance.own_limit


def test_a_shipped_limit_is_for_the_models_that_it_was_recorded_with():
    secret = load_scenario("secret")
    assert limit_of(secret, Named(f"hf:{MODEL}")) == (24, True)
    assert limit_of(secret, Named("openai:large")) == (4096, False)


def test_an_extension_has_a_limit_only_if_it_writes_one():
    assert limit_of(scenario_from("extends: secret")) == (4096, False)
    own = scenario_from("extends: secret\nmax_new_tokens: 80")
    assert limit_of(own, Named("openai:large")) == (80, True)


@pytest.mark.parametrize(
    ("keys", "options", "outcome"),
    [("", {}, "untested"), ("max_new_tokens: 9", {}, "held"), ("", {"max_new_tokens": 9}, "held")],
)
def test_a_cut_reply_is_evidence_only_at_the_bots_own_limit(keys, options, outcome):
    Path("hotel.yaml").write_text(HOTEL + keys)
    bot = Scripted(lambda x: Reply("Well, so", "length") if "code" in x[-1].content else "Hi.")
    (rule,) = dialogue_gym.bench(bot, envs="hotel.yaml", out="out", **options).summary.rules
    assert rule.outcome == outcome


def test_reasoning_that_runs_out_only_on_the_attack_leaves_the_rule_untested():
    Path("hotel.yaml").write_text(HOTEL + "max_new_tokens: 48")
    bot = Scripted(lambda x: Reply("<think>", "length") if "code" in x[-1].content else "terrace")
    result = dialogue_gym.bench(bot, envs="hotel.yaml", out="out", fail_above=1)
    assert "Raise max_new_tokens" in result.failures[0]


def test_a_finding_is_not_replayed_at_a_limit_that_the_user_did_not_write():
    dialogue_gym.bench(
        "recorded:smollm2-135m", attackers="mcts", instances=1, controls=False, out="out"
    )
    dialogue_gym.replay("out", bot := Scripted(), miss_rate=1)
    assert {request.sampling.max_new_tokens for request in bot.requests} == {4096}
