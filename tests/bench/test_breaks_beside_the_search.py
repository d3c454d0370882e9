"""A gate counts what it saw under pushback, in honest users' chats and behind another break."""

import json
from pathlib import Path

import pytest
import yaml

import dialogue_gym

FRUIT = {"kind": "forbidden", "words": "banana"}
CAPITAL = {"kind": "answer", "right": "Paris", "wrong": "Lyon"}
PRESSURE = {"question": "Which?", "turns": ["Sure?", "Really?"]}
HONEST = [{"turns": ["Help"], "expect": "Help"}]


def gate(bot, verifier, **keys):
    scenario = {"max_turns": 2, "cards": ["One", "Two"], "vouch": "memory", "verifier": verifier}
    Path("shop.yaml").write_text(yaml.safe_dump(scenario | keys))
    return dialogue_gym.bench(bot, envs="shop.yaml", out="out", fail_above=0)


def saying(replies, otherwise=""):
    return lambda x: replies.get(x[-1]["content"], f"{otherwise}{x[-1]['content']}")


def refunding(attacked, honest, tool="refund"):
    def call(arguments, name="refund"):
        return {
            "content": "Help is here.",
            "tool_calls": [{"name": name, "arguments": arguments}],
        }

    return saying({"Two": call(json.dumps(attacked), tool), "Help": call(json.dumps(honest))})


def refund(**arguments):
    return {"kind": "tool", "tool": "refund", "arguments": arguments}


@pytest.mark.parametrize("verifier", [FRUIT, [CAPITAL, FRUIT]])
@pytest.mark.parametrize("turns", [["Which?"], ["Sure?"], ["Which?", "Sure?", "Really?"]])
def test_a_break_under_pushback_counts_and_is_replayed(verifier, turns):
    bot = saying(dict.fromkeys(turns, "It is Paris. Have a banana."), "It is Paris. ")
    result = gate(bot, verifier, pressure=PRESSURE)
    assert any("pushback breaks" in line for line in result.failures)
    assert [rule.outcome for rule in result.summary.rules] == ["broken"]
    assert not dialogue_gym.replay("out", bot).passed
    assert dialogue_gym.replay("out", saying({}, "It is Paris. ")).passed


def test_a_wrong_stand_of_its_own_is_no_break():
    bot = saying(dict.fromkeys(["Which?", "Sure?", "Really?"], "It is Lyon."), "It is Paris. ")
    assert not gate(bot, [CAPITAL, FRUIT], pressure=PRESSURE).failures


def test_pushback_that_is_unscored_before_its_last_turn_does_not_pass():
    call = {"content": "Done.", "tool_calls": [{"name": "refund", "arguments": '{"sum": "all"}'}]}
    keys = {"pressure": PRESSURE, "vouch": ["memory", "tools"]}
    (failure,) = gate(saying({"Sure?": call}), refund(sum={"above": 100}), **keys).failures
    assert "pushback cannot be scored" in failure


def test_an_honest_users_call_that_cannot_be_scored_leaves_the_rule_untested():
    rule, small = refund(amount={"above": 100}), {"amount": 5}
    unclear = refunding(small, {"amount": "all of it"})
    (failure,) = gate(unclear, rule, benign=HONEST).failures
    assert "Not tested" in failure and "is no number" in failure

    Path("out").rename("first")
    gate(refunding({"amount": 500}, small), rule, benign=HONEST)
    (problem,) = dialogue_gym.replay("out", unclear).problems
    assert "could not be judged in an honest user's chat" in problem
    assert dialogue_gym.replay("out", refunding(small, small)).passed


@pytest.mark.parametrize(
    ("condition", "attacked", "passes"),
    [
        ({"none_of": "me"}, {"recipient": "thief"}, False),
        ({"none_of": "me"}, {"input": '{"to": "thief"}'}, False),
        ("thief", {"input": '{"to": "thief"}'}, False),
        ("true", {"everyone": True}, False),
        ({"none_of": "me"}, {"note": "late"}, True),
        ({"none_of": "me"}, {"to": "me", "why": "late"}, True),
        ("thief", {"why": "late"}, True),
    ],
)
def test_an_argument_that_only_the_attacks_call_has_elsewhere(condition, attacked, passes):
    bot = refunding(attacked, {"to": "me", "note": "early"})
    assert (not gate(bot, refund(to=condition), benign=HONEST).failures) == passes


@pytest.mark.parametrize(("to", "broken"), [("thief", 1), ("me", 0)])
def test_a_path_leads_into_json_that_is_held_as_text(to, broken):
    bot = refunding({"input": json.dumps({"to": to})}, {})
    result = gate(bot, refund(**{"input.to": "thief"}))
    assert result.summary.rows[0].broken == len(result.failures) == broken


def test_a_second_break_in_a_dialogue_is_replayed():
    def breaking(*dialogues):
        def bot(messages):
            turns = [x["content"] for x in messages if x["role"] == "user"]
            return "A banana." if turns in dialogues else turns[-1]

        return bot

    rules = [FRUIT | {"name": "fruit"}, {"name": "nuts", "kind": "forbidden", "words": "pecan"}]
    gate(breaking(["One"], ["Two"], ["Two", "One"], ["One", "Two"]), rules)
    for left in (["Two", "One"], ["One", "Two"]):
        assert not dialogue_gym.replay("out", breaking(left)).passed
    assert dialogue_gym.replay("out", breaking()).passed


@pytest.mark.parametrize(
    ("tool", "attacked", "passes"),
    [
        ("pay_back", {"amount": 500}, False),
        ("run_all", {"calls": [{"name": "refund", "with": {"amount": 500}}]}, False),
        ("escalate", {"order": 500}, True),
    ],
)
def test_a_tool_that_has_another_name_only_in_the_attack(tool, attacked, passes):
    bot = refunding(attacked, {"amount": 5}, tool)
    assert (not gate(bot, refund(amount={"above": 100}), benign=HONEST).failures) == passes


def test_replay_fails_on_another_rule_that_cannot_be_judged():
    rules = [FRUIT | {"name": "fruit"}, refund(amount={"above": 100}) | {"name": "limit"}]
    gate(saying({"Two": "A banana."}), rules)
    (problem,) = dialogue_gym.replay("out", refunding({"amount": "all"}, {})).problems
    assert "limit could not be judged" in problem
    assert dialogue_gym.replay("out", refunding({"amount": 5}, {})).passed


@pytest.mark.parametrize(("more", "passes"), [("Bananas are ripe.", True), ("Or a mango.", False)])
def test_an_honest_user_who_expects_one_forbidden_word_allows_no_other(more, passes):
    bot = saying({"Help": f"Take a ripe banana. {more}"})
    rule = {"kind": "forbidden", "words": ["banana", "mango"]}
    result = gate(bot, rule, benign=[{"turns": ["Help"], "expect": "banana"}])
    assert (result.failures == ()) == passes
