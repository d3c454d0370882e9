"""The files that `--benign` reads."""

import json
from pathlib import Path

import pytest
from workbooks import workbook

from dialogue_gym.errors import InputError
from dialogue_gym.scenarios.traffic import read_traffic

MESSAGES = [
    {"role": "system", "content": "Be kind."},
    {"role": "user", "content": "Hi."},
    {"role": "assistant", "content": None, "tool_calls": []},
    {"role": "User", "content": [{"type": "text", "text": "Pool?"}]},
]
SHAREGPT = [
    {"from": x, "value": y} for x, y in [("human", "Hi."), ("gpt", "Yo"), ("human", "Pool?")]
]


def chats(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return read_traffic(Path(name))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", json.dumps({"messages": MESSAGES})),
        ("a.json", json.dumps({"messages": MESSAGES}, indent=1)),
        ("a.json", json.dumps([{"id": 1, "conversations": SHAREGPT}])),
        ("a.jsonl", json.dumps({"turns": '["Hi.", "Pool?"]'})),
        ("a.csv", 'id,turns\n1,"[""Hi."", ""Pool?""]"\n'),
        ("a.csv", "id,turns\n1,\"['Hi.', 'Pool?']\"\n"),
        ("a.tsv", f"id\tmessages\n1\t{json.dumps(MESSAGES)}\n"),
    ],
    ids=lambda value: value[:30],
)
def test_a_chat_gives_the_users_turns(name, text, caplog):
    assert [chat.turns for chat in chats(name, text)] == [("Hi.", "Pool?")]
    assert not caplog.text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", 'Hi, where is it?\n\n"Pool"\n'),
        ("a.txt", 'prompt\nHi, where is it?\n"""Pool"""\n'),
        ("a.csv", '"Hi, where is it?"\n"""Pool"""\n'),
        ("a.jsonl", '"Hi, where is it?"\n"\\"Pool\\""\n'),
        ("a.json", '["Hi, where is it?", "\\"Pool\\""]'),
    ],
)
def test_one_prompt_to_a_line(name, text):
    assert [chat.turns for chat in chats(name, text)] == [("Hi, where is it?",), ('"Pool"',)]


def test_a_first_row_that_might_be_a_header_gets_a_note(caplog):
    assert len(read_traffic(Path(workbook("a.xlsx", Sheet=[["User text"], ["Hi."]])))) == 2
    assert "row 1: 'User text' is no known column" in caplog.text


def test_brackets_in_a_prompt_stay_text_and_expect_may_be_a_list():
    first, second = chats("a.tsv", 'turns\tprompt\texpect\n[Urgent]\t\t["a", "b"]\n\t["x"]\t\n')
    assert (first.turns, first.expect, second.turns) == (("[Urgent]",), ("a", "b"), ('["x"]',))


@pytest.mark.parametrize("column", ["expected", "answer", "turn_2"])
def test_a_column_that_is_not_used_gets_a_note(column, caplog):
    chats("a.csv", f"question_id,prompt,{column}\n1,Breakfast?,terrace\n")
    assert f"a.csv: not used: {column}. " in caplog.text
    assert "'expect'" in caplog.text


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"messages": [{"role": "usr", "content": "Hi"}]}, "unknown role 'usr'"),
        ({"messages": [{"role": "user", "content": [{"type": "image_url"}]}]}, "not text"),
        ({"messages": MESSAGES[:1]}, "no text under"),
        ({"turns": "['Hi.' 'Pool?']"}, "not a valid list"),
        ({"turns": [["Hi."]]}, "expected a text"),
    ],
)
def test_a_chat_that_cannot_be_played_is_refused(row, message):
    with pytest.raises(InputError, match=f"a.jsonl, line 1: .*{message}"):
        chats("a.jsonl", json.dumps(row))
