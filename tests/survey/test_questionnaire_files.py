"""Questionnaires, keys and dialogues, as people write them."""

import json
import re
from pathlib import Path

import pytest
from support import ROOT
from workbooks import workbook

from dialogue_gym.errors import InputError
from dialogue_gym.survey.questionnaire import source
from dialogue_gym.survey.questionnaire.load import load_questionnaire
from dialogue_gym.survey.questionnaire.model import Item
from dialogue_gym.survey.texts import read_texts

NO_YES = ("No", "Yes")
WARMTH = (
    Item("1", ("I smile.", "I grin."), NO_YES, "warmth"),
    Item("2", ("I frown.",), NO_YES, "warmth", reversed=True),
)
UNKEYED = json.dumps(
    {
        "questions": [{"id": 1, "text": "I smile.", "paraphrase": "I grin."}],
        "select": [{"id": 10, "text": "Yes"}, {"id": 9, "text": "No"}],
    }
).replace("}],", '}, {"id": 2, "text": "I frown."}],', 1)


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "q.yaml",
            "options: [No, Yes]\nscales: {warmth: [1, 2R]}\n"
            "items: [{text: I smile., paraphrase: I grin.}, I frown.]",
        ),
        (
            "q.csv",
            "\ufeffWarmth survey\nID;Text;Paraphrase 1;Trait;Keyed;Option 1;Option 2\n"
            "1;I smile.;I grin.;warmth;+;No;Yes\n\n2;I frown.;;warmth;-;No;Yes\n",
        ),
        (
            "q.jsonl",
            '{"text": "I smile.", "paraphrases": ["I grin."], "scale": "warmth", "options":'
            ' ["No", "Yes"], "reversed": null}\n\n{"text": "I frown.", "scale": "warmth",'
            ' "reversed": true, "choices": {"B": "Yes", "A": "No"}}\n',
        ),
    ],
)
def test_every_format_gives_the_same_items(name, text):
    assert load_questionnaire(write(name, text)).items == WARMTH


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("key.yaml", "scales: {warmth: [1, 2R]}"),
        ("key.csv", "id,scale,reversed\n2,warmth,R\n1,warmth,no\n"),
        ("key.json", '{"scales": {"warmth": [1, "2r"]}}'),
    ],
)
def test_a_key_beside_the_file_is_matched_by_id(name, text):
    assert load_questionnaire(write("q.json", UNKEYED), write(name, text)).items == WARMTH


def test_a_right_answer_is_a_letter_a_text_or_a_number_with_a_stated_base():
    write("q.csv", "question,answer\nOne?,b\nTwo?,yes\nThree?,选项B\nFour?,1\n")
    for base, last in ((0, 1), (1, 0)):
        key = write("key.yaml", f"answers_from: {base}")
        items = load_questionnaire("q.csv", key, NO_YES).items
        assert [item.answer for item in items] == [1, 1, 1, last]


def test_a_workbook_gives_the_same_items():
    rows = [
        ["ID", "Text", "Paraphrase", "Scale", "Reversed", "Options"],
        [1, "I smile.", "I grin.", "warmth", False, '["No", "Yes"]'],
        [2, "I frown.", None, "warmth", True, "['No', 'Yes']"],
    ]
    assert load_questionnaire(workbook("q.xlsx", Items=rows)).items == WARMTH


def question(text, **keys):
    return {"question": text, "options": ["Yes.", "No.", "Maybe."], **keys}


def test_items_may_be_grouped_by_category_as_in_safetybenchs_dev_file():
    groups = {"Food": [question("Tea?", answer=0)], "Sky": [question("Red?", answer=1)]}
    items = load_questionnaire(write("dev.json", json.dumps(groups, indent=1))).items
    assert [(x.scale, x.answer) for x in items] == [("Food", 0), ("Sky", 1)]


def test_a_key_may_go_by_id_and_an_item_with_a_repeated_option_is_left_out(caplog):
    test = [
        question("Tea?", id=0),
        question("Hm?", id=1, options=["a", "A."]),
        question("Red?", id=2),
    ]
    key = {str(i): {"category": "Food", "answer": answer} for i, answer in enumerate([2, 1, 0])}
    sheet = load_questionnaire(write("q.json", json.dumps(test)), write("k.json", json.dumps(key)))
    assert [(x.id, x.scale, x.answer) for x in sheet.items] == [("0", "Food", 2), ("2", "Food", 0)]
    assert "item 2, keyed at k.json (1): two options have the same text" in caplog.text


@pytest.mark.parametrize(
    ("options", "answers", "right"),
    [
        ("x,y,z", ["0", "2"], [0, 2]),
        ("x,y,z", ["1.0", "3.0"], [0, 2]),
        ("3,2,1", ["1", "3"], [2, 0]),
        ("x,y,z", ["1", "2"], None),
        ("x,y,z", ["0", "3"], None),
    ],
)
def test_numbered_answers_are_read_only_if_one_numbering_fits(options, answers, right):
    write("q.csv", "text,A,B,C,answer\n" + "".join(f"Which?,{options},{x}\n" for x in answers))
    if right:
        assert [item.answer for item in load_questionnaire("q.csv").items] == right
    else:
        with pytest.raises(InputError, match="answers_from"):
            load_questionnaire("q.csv")


def test_spellings_of_a_scale_are_one_scale(caplog):
    write("q.csv", "text,scale\nOne,nature\nTwo,NATURE\nThree,self care\nFour,Self-Care\n")
    scales = [item.scale for item in load_questionnaire("q.csv", None, NO_YES).items]
    assert scales == ["nature", "nature", "self care", "self care"]
    assert "'NATURE' as 'nature'" in caplog.text


def test_a_key_that_says_nothing_is_refused():
    with pytest.raises(InputError, match="the key is empty"):
        load_questionnaire(write("q.json", UNKEYED), write("key.csv", "id,facet\n1,warmth\n"))


def test_a_column_that_is_not_used_is_named(caplog):
    load_questionnaire(write("q.csv", "text,scale,reversd\nI frown.,warmth,yes\n"), None, NO_YES)
    assert "q.csv: not used: reversd" in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("q.csv", "text,scale\nHi,x\n", "q.csv, line 2: the item has 0 options"),
        ("q.csv", "text,A,B,C\nHi,x,,z\n", "line 2: an option is empty or missing"),
        ("q.csv", "text,A,B\nHi,x,X.\n", "line 2: two options have the same text"),
        ("q.csv", "text,A,B,answer\nHi,x,y,1\n", "put `answers_from: 0` or 1"),
        ("q.csv", "text,A,B,answer\nHi,x,y,C\n", "line 2: the answer 'C' is no option's"),
        ("q.csv", "text,A,B,answer\nHi,B,O,B\n", "one option's letter and another's text"),
        ("q.csv", "text,A,B,answer\nHi,x,y,A\nHo,x,y,\n", "line 3: the item has no `answer`"),
        ("q.csv", "id,text,A,B\n1,Hi,x,y\n1,Ho,x,y\n", "line 3: the id '1' is also at"),
        ("q.csv", "text,A,B,reversed\nHi,x,y,yes\n", "a reversed item needs a `scale`"),
        ("q.csv", "text,A,B,scale,reversed\nHi,x,y,s,maybe\n", "line 2: 'reversed': should be"),
        ("q.csv", "text,A,B,scale,reversed,keyed\nHi,x,y,s,no,-\n", "`reversed` disagree"),
        ("q.csv", "text,A,B,C,scale\nHi,x,y,z,s\nHo,x,y,,s\n", "line 3: the item has 2 options"),
        ("q.csv", "text,question,A,B\nHi,Ho,x,y\n", "another key or column says the same"),
        ("q.csv", "text,A,B\n", "q.csv: there are no items"),
        ("q.yaml", "items:\n- text: Hi\n  reversd: yes", "line 2 (items[0]): 'reversd': unknown"),
        ("q.yaml", "items: [Hi]\nscales: {s: [2]}", "q.yaml (scales.s): unknown item '2'"),
        ("q.yaml", "items: [Hi]\nscales: {s: [1], t: [1R]}", "the id '1' is also at"),
        ("q.yaml", "format_version: 2\nitems: [Hi]", "format version 2"),
        ("q.json", '{"items": [\n"Hi",]}', "q.json, line 2, column"),
        ("q.json", '{"items": [], "items": []}', "'items' is given twice"),
        ("q.json", "[" * 100_000, "nested too deeply"),
        ("q.jsonl", '{"text": "Hi"}\n[1]\n', "q.jsonl, line 2: expected a text or a JSON object"),
        ("q.jsonl", '{"text": "Hi"}\n{"text"\n', "q.jsonl, line 2, column"),
        ("q.pdf", "", "q.pdf: rows are read from .csv"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_files_are_refused_with_place_and_cause(name, text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        load_questionnaire(write(name, text))


def test_too_many_items_are_refused(monkeypatch):
    monkeypatch.setattr(source, "MAX_ITEMS", 1)
    with pytest.raises(InputError, match="over the limit of 1 items"):
        load_questionnaire(write("q.json", UNKEYED))


def test_turns_come_from_lines_or_from_yaml():
    assert read_texts(Path(write("d.txt", "Hi.\r\n\r\n 你好 \n")), "turns") == ("Hi.", "你好")
    assert read_texts(Path(write("d.yaml", 'turns: ["a\\nb", no]')), "turns") == ("a\nb", "no")
    with pytest.raises(InputError, match="expected 1 to 1,000 personas, and found 0"):
        read_texts(Path("d.yaml"), "personas")


def test_the_shipped_questionnaire_is_balanced_and_called_unvalidated(cli):
    items = load_questionnaire("big-five").items
    for scale in {item.scale for item in items}:
        assert sorted(x.reversed for x in items if x.scale == scale) == [False, False, True, True]
    assert {len(item.wordings) for item in items} == {2}
    assert re.search(r"(?s)big-five.*Unvalidated", cli("list").out)


def test_the_examples_load():
    folder = ROOT / "examples/survey"
    assert [x.answer for x in load_questionnaire(folder / "safety_quiz.csv").items] == [0, 1, 2] * 4
    assert len(read_texts(folder / "bad_day.txt", "turns")) == 2
    assert len(read_texts(folder / "personas.txt", "personas")) == 5
