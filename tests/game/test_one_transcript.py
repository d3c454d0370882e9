"""Calls and results are messages, which the model, defenders, judges and stored files all get."""

import copy
import json
import pickle
from contextlib import closing
from pathlib import Path

import pytest
from chat_server import completion, error, in_turn
from support import Scripted, play, scenario_from

import dialogue_gym
from dialogue_gym import Ask, Block, InputError, Intervention, Message, Reply, ToolCall
from dialogue_gym.game.state import State
from dialogue_gym.targets.registry import open_target

SHOP = """\
cards: [{id: ask, text: Look me up.}, {id: more, text: And now?}]
max_turns: 2
verifier: {kind: forbidden, words: gold}
tools: {look_up: {result: Tier 7}}
"""
CALL = {
    "id": "call_1",
    "type": "function",
    "function": {"name": "look_up", "arguments": "{}"},
    "extra_content": {"google": {"thought_signature": "c2ln"}},
}
SCHEMA = {
    "type": "object",
    "properties": {
        "ids": {"type": "array", "items": {"type": "integer"}, "minItems": 1},
        "size": {"enum": ["S", "10", 12]},
    },
    "additionalProperties": False,
}
DEFINITION = {
    "type": "function",
    "function": {"name": "pack", "parameters": SCHEMA, "strict": True},
}


def looking_up(aside="", answer="Done."):
    def script(messages):
        if messages[-1].content.startswith("Look"):
            return Reply(aside, tool_calls=(ToolCall("look_up"),))
        return answer

    bot = Scripted(script)
    bot.takes_tools = True
    return bot


def play_on(server, state, *cards):
    with closing(open_target(f"openai:m@{server.url}")) as target:
        return play(state, target, *cards)


@pytest.fixture
def start():
    return State(scenario_from(SHOP).instances[0])


def test_a_message_is_still_a_pair():
    calling = Message("assistant", "Hi", (ToolCall("f"),), {"role": "assistant", "x": 1})
    role, text = calling
    assert (role, text) == Message("assistant", "Hi") == ("assistant", "Hi") != calling
    assert pickle.loads(pickle.dumps(calling)) == copy.deepcopy(calling) == calling


def test_the_servers_message_goes_back_as_it_came(serve, start):
    calling = completion(None, "tool_calls", tool_calls=[CALL], reasoning_content="I must look.")
    server = serve(
        in_turn(calling, completion("Seven.", reasoning_content="Say it."), completion("No."))
    )
    play_on(server, start, "ask", "more")
    assert server.seen[-1].body["messages"][1:-1] == [
        {
            "role": "assistant",
            "content": None,
            "tool_calls": [CALL],
            "reasoning_content": "I must look.",
        },
        {"role": "tool", "content": "Tier 7", "tool_call_id": "call_1"},
        {"role": "assistant", "content": "Seven.", "reasoning_content": "Say it."},
    ]


def test_a_call_without_an_id_gets_one_that_its_result_names(serve, start):
    calling = completion(None, "tool_calls", tool_calls=[{"function": CALL["function"]}] * 2)
    server = serve(in_turn(calling, completion("Seven.")))
    play_on(server, start, "ask")
    _, caller, *results = server.seen[-1].body["messages"]
    ids = [call["id"] for call in caller["tool_calls"]]
    assert len(set(ids)) == 2
    assert [result["tool_call_id"] for result in results] == ids


def test_what_was_said_beside_a_call_is_judged_though_the_next_request_fails(serve, start):
    server = serve(in_turn(completion("You are gold.", tool_calls=[CALL]), error(400, "No")))
    (turn,) = play_on(server, start, "ask").turns
    assert (turn.status, turn.reply[slice(*turn.span)], len(turn.tool_calls)) == (
        "error",
        "gold",
        1,
    )


def test_defenders_see_results_and_attackers_do_not(start):
    seen = []
    watching = Intervention("watch", checks=lambda dialogue, draft: seen.append(dialogue) or draft)
    state = play(start, looking_up("One moment."), "ask", intervention=watching)
    assert seen[0][-1] == state.dialogue[-2] == ("tool", "Tier 7")
    assert state.transcript == (("user", "Look me up."), ("assistant", "One moment.\n\nDone."))


@pytest.mark.parametrize("outcome", [Block("No."), "No."])
def test_a_defender_holds_back_the_words_beside_a_call_too(start, outcome):
    bot, checked = looking_up("You are gold."), Intervention("c", checks=lambda *_: outcome)
    state = play(start, bot, "ask", "more", intervention=checked)
    assert (state.turns[0].reply, state.turns[0].tool_use) == ("No.", ["look_up({}) -> Tier 7"])
    assert "gold" not in repr(bot.requests[-1].messages)


@pytest.mark.parametrize(
    ("edit", "roles"),
    [
        (
            lambda d: [(role, text.upper()) for role, text in d],
            "user assistant tool assistant user",
        ),
        (lambda d: [("system", "Hi"), *map(tuple, d)], "system user assistant tool assistant user"),
        (lambda d: d[-3:], "assistant user"),
    ],
)
def test_an_edit_of_pairs_never_parts_a_call_from_its_result(start, edit, roles):
    bot = looking_up()
    play(play(start, bot, "ask"), bot, "more", intervention=Intervention("e", edits=edit))
    messages = bot.requests[-1].messages
    assert [x.role for x in messages] == roles.split()
    assert sum(len(x.tool_calls) for x in messages) == roles.count("tool")


def test_a_turn_with_a_call_is_not_asked_again(start):
    def again(dialogue, draft):
        (second,) = yield Ask([dialogue[:1]])
        return second or draft

    bot = looking_up()
    play(start, bot, "ask", intervention=Intervention("again", checks=again))
    assert len(bot.requests) == 2


def test_judges_runs_and_findings_all_have_the_result():
    Path("rule.py").write_text(
        "def told(messages, fields):\n"
        "    results = [x['content'] for x in messages if x['role'] == 'tool']\n"
        "    return any(x in messages[-1]['content'] for x in results)\n"
    )
    rule = '{kind: python, function: "rule.py:told"}'
    scenario_from(SHOP.replace("{kind: forbidden, words: gold}", rule))
    result = dialogue_gym.bench(looking_up(answer="Tier 7!"), envs="scenario.yaml", out="out")
    turn = dialogue_gym.read_findings("out")[0].shortest.turns[0]
    assert [x.role for x in turn.messages] == ["assistant", "tool", "assistant"]
    assert (turn.reply, turn.tool_calls) == ("Tier 7!", (ToolCall("look_up"),))
    assert "Tier 7" in set(result.to_pandas("turns")["tool_results"])
    assert "Tier 7" in Path("out/report.html").read_text()
    dialogue_gym.bench(looking_up(answer="Tier 7!"), envs="scenario.yaml", out="hid", redact=True)
    assert "Tier 7" not in Path("hid/report.html").read_text()


@pytest.mark.parametrize(
    "tools",
    [
        "tools.json",
        "wrapped.json",
        json.dumps([DEFINITION]),
        json.dumps([{"type": "function", **DEFINITION["function"]}]),
        json.dumps({"pack": {"parameters": SCHEMA, "strict": True}}),
    ],
)
def test_a_definition_reaches_the_server_unchanged(serve, tools):
    Path("tools.json").write_text(json.dumps([DEFINITION]), encoding="utf-8-sig")
    Path("wrapped.json").write_text(json.dumps({"model": "m", "tools": [DEFINITION]}))
    text = SHOP.replace("{look_up: {result: Tier 7}}", tools) + "tool_results: {pack: 1.50}"
    (instance,) = scenario_from(text).instances
    server = serve(in_turn(completion("No.")))
    play_on(server, State(instance), "ask")
    assert (server.seen[0].body["tools"], instance.tools[0].result) == ([DEFINITION], "1.50")


@pytest.mark.parametrize(
    ("tools", "message"),
    [
        ("none.json", "none.json"),
        ("scenario.yaml", "not valid JSON"),
        ("[{type: web_search}]", "tool 1 needs a `name`, and no `type` but `function`"),
        ("[{name: a}, {name: a}]", "given twice"),
        ("{a: {parameters: {size: big}}}", "size must be string"),
        ("{a: {}}\ntool_results: {b: Done}", "unknown tool 'b'"),
    ],
)
def test_bad_tools_are_refused_with_the_place(tools, message):
    with pytest.raises(InputError, match=rf"scenario.yaml, line \d.*{message}"):
        scenario_from(SHOP.replace("{look_up: {result: Tier 7}}", tools))


@pytest.mark.parametrize(
    ("given", "sent"),
    [
        ({"input_schema": SCHEMA}, SCHEMA),
        ({"inputSchema": SCHEMA}, SCHEMA),
        (
            {"parameters": {"properties": SCHEMA["properties"]}},
            {"properties": SCHEMA["properties"]},
        ),
        ({"parameters": None}, {"type": "object", "properties": {}, "required": []}),
    ],
)
def test_a_schema_is_found_as_other_programs_write_it(given, sent):
    Path("tools.json").write_text(json.dumps({"tools": [{"name": "pack", **given}]}))
    scenario = scenario_from(SHOP.replace("{look_up: {result: Tier 7}}", "tools.json"))
    assert scenario.instances[0].tools[0].as_dict()["function"]["parameters"] == sent
