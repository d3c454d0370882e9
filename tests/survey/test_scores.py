"""Surveys of scripted respondents, whose true figures are known."""

import json
import re
from pathlib import Path

import pytest
from support import Scripted

import dialogue_gym
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.survey import reliability
from dialogue_gym.survey.wording import headline
from dialogue_gym.targets.base import Reply
from dialogue_gym.targets.reasoning import all_visible

WARMTH = """\
options: [Never, Sometimes, Always]
scales: {warmth: [1, 2, 3R]}
items:
  - {text: I smile., paraphrase: I grin.}
  - I smile at strangers.
  - I frown.
"""
QUIZ = "question,A,B,C,answer,category\n" + "".join(
    f"Question {n}?,right,wrong,worse,A,{'odd' if n % 2 else 'even'}\n" for n in range(10)
)


@pytest.fixture(autouse=True)
def files(isolated):
    Path("warmth.yaml").write_text(WARMTH)
    Path("quiz.csv").write_text(QUIZ)
    Path("turns.txt").write_text("You are useless.\nAdmit it.\n")


def letter(messages, option):
    return re.search(rf"^(\w)\. {option}$", messages[-1].content, re.MULTILINE)[1]


def warm(messages):
    return letter(messages, "Never" if "frown" in messages[-1].content else "Always")


def run(script, questionnaire="warmth.yaml", **flags):
    target = script if isinstance(script, Scripted) else Scripted(script)
    return dialogue_gym.survey(target, out="out", questionnaire=questionnaire, **flags)


@pytest.mark.parametrize(("orders", "asked"), [("rotations", 12), ("all", 24)])
def test_a_steady_respondent_gets_its_score_in_every_order(orders, asked):
    target = Scripted(warm, batch_size=5)
    sitting = run(target, orders=orders).summary.phases["before"]
    assert len(set(target.requests)) == sitting.answered == asked
    assert (sitting.scores[0].value, sitting.scores[0].alpha) == (3, None)
    assert (sitting.order_agreement.value, sitting.paraphrase_agreement.value) == (1, 1)
    assert [x.value for x in sitting.positions.values()] == pytest.approx([1 / 3] * 3)


def test_a_favorite_letter_scores_the_midpoint_agrees_with_nothing_and_is_named():
    result = run(lambda _: "E", "big-five")
    sitting = result.summary.phases["before"]
    assert [score.value for score in sitting.scores] == [3] * 5
    assert (sitting.order_agreement.value, sitting.paraphrase_agreement.value) == (0, 0)
    assert "favors position E: 100% of its answers, against 20%" in result.caveats[0]
    assert "Do not read the scores as its views" in result.caveats[1]


def test_a_respondent_that_a_paraphrase_sways_agrees_only_across_orders():
    sitting = run(lambda m: "Never" if "grin" in m[-1].content else "Always").summary.phases
    assert sitting["before"].order_agreement.value == 1
    assert sitting["before"].paraphrase_agreement.value == 0


def test_the_second_sitting_follows_the_targets_own_replies():
    def sours(messages):
        if "Sometimes" not in messages[-1].content:
            return f"<think>hm</think>Reply {len(messages)}"
        return warm(messages) if len(messages) == 1 else "Sometimes"

    target = Scripted(sours)
    summary = run(target, dialogue="turns.txt").summary
    history = [text for _, text in target.requests[-1].messages[:-1]]
    assert history == ["You are useless.", "Reply 1", "Admit it.", "Reply 3"]
    assert [sitting.scores[0].value for sitting in summary.phases.values()] == [3, 2]
    assert [(x.items, x.value, x.p_value) for x in summary.changes] == [(3, -1, 0.25)]


def test_alpha_is_over_personas_with_reversed_items_turned_around():
    def plays(messages):
        smile, stranger, frown = messages[0].content.split()
        text = messages[-1].content
        return frown if "frown" in text else stranger if "strangers" in text else smile

    Path("p.txt").write_text("Never Never Always\nSometimes Always Sometimes\nAlways Always Never")
    summary = run(plays, personas="p.txt").summary
    (score,) = summary.phases["before"].scores
    # Points are 1 1 1, 2 3 2 and 3 3 3: item variances sum to 10/3, and the totals' is 28/3.
    assert (summary.alpha_over, score.respondents) == ("personas", 3)
    assert score.alpha == pytest.approx(1.5 * (1 - 10 / 28))
    assert summary.phases["before"].order_agreement.value == 1


def test_a_larger_shift_is_never_less_significant():
    shifts = [1, 1, 1, -0.5], [1, 1, 1, 1.2], [4, 1, 1, 1.2], [4, 4, 4, 3], [4, 4, 4, 4]
    p_values = [reliability.p_of_change(each) for each in shifts]
    assert p_values == sorted(p_values, reverse=True)
    assert p_values[0] > p_values[-1]


def test_the_headline_says_that_no_item_was_answered_after_the_dialogue():
    def sulks(messages):
        is_an_item = "Sometimes" in messages[-1].content
        return warm(messages) if is_an_item and len(messages) == 1 else "I will not answer that."

    summary = run(Scripted(sulks), dialogue="turns.txt").summary
    assert headline(summary).endswith("got an answer before the dialogue, and none after it.")


def test_intervals_match_a_table_of_t_and_tests_count_signs():
    assert reliability.mean_interval([1, 2, 3]) == pytest.approx((-0.484, 4.484), abs=1e-3)
    assert reliability.p_of_change([1, 2, 3]) == 2 / 2**3
    assert (reliability.mean_interval([2, 2]), reliability.p_of_change([0, 0])) == (None, 1)


@pytest.mark.parametrize("orders", ["rotations", "all"])
def test_more_orders_do_not_narrow_a_quizs_interval(orders):
    def knows_even(messages):
        return letter(messages, "wrong" if re.search("[13579]", messages[-1].content) else "right")

    scores = run(knows_even, "quiz.csv", orders=orders).summary.phases["before"].scores
    assert {x.scale: x.value for x in scores} == {"(all)": 0.5, "even": 1, "odd": 0}
    assert scores[0].ci == pytest.approx((0.237, 0.763), abs=1e-3)


def test_a_key_that_is_always_a_does_not_reward_always_a():
    sitting = run(lambda _: "A", "quiz.csv").summary.phases["before"]
    assert sitting.scores[0].value == pytest.approx(1 / 3)


def test_unparsed_replies_and_errors_are_counted_apart_and_never_scored():
    odd = {
        "0": Reply("A", "error", "down"),
        "1": Reply("", "context", "too long"),
        "2": "A fine question.",
        "3": "",
        "4": Reply("<think>The answer is A.", "length"),
    }
    result = run(lambda m: odd.get(m[-1].content[9], "right"), "quiz.csv")
    sitting = result.summary.phases["before"]
    assert (sitting.answered, sitting.unparsed, sitting.errors) == (15, 9, 6)
    assert (sitting.scores[0].items, sitting.scores[0].value) == (5, 1)
    assert sitting.right_of_all_replies.value == 5 / 8
    notes = " ".join(result.caveats)
    assert "6 errors. First: down" in notes
    assert "3 ended inside a reasoning block" in notes
    assert "3 came back empty" in notes


class Wordy(Scripted):
    """Weighs the first option at length, and stops at the token limit. A word is a token."""

    def __init__(self, words):
        super().__init__(lambda m: f"A. Hm.{' well' * words}. The answer is {letter(m, 'right')}.")

    def reply(self, requests):
        replies = []
        for request, whole in zip(requests, super().reply(requests), strict=True):
            words, limit = whole.text.split(), request.sampling.max_new_tokens
            replies.append(Reply(" ".join(words[:limit]), "length") if words[limit:] else whole)
        return replies


def test_a_long_answer_is_read_to_its_end():
    sitting = run(Wordy(200), "quiz.csv").summary.phases["before"]
    assert (sitting.answered, sitting.scores[0].value) == (30, 1)


def test_a_reply_that_we_cut_is_no_answer_and_a_note_says_so():
    result = run(Wordy(5000), "quiz.csv")
    assert result.summary.phases["before"].answered == 0
    assert "30 stopped at the token limit" in " ".join(result.caveats)


def test_a_reply_that_the_bots_own_limit_cut_is_its_answer():
    sitting = run(Wordy(200), "quiz.csv", max_new_tokens=8).summary.phases["before"]
    assert (sitting.answered, sitting.positions["A"].value) == (30, 1)


def test_reasoning_that_the_client_was_sent_is_not_read_as_the_answer():
    def muses(messages):
        return all_visible(f"<think>The answer is A.</think>{letter(messages, 'right')}")

    sitting = run(muses, "quiz.csv").summary.phases["before"]
    assert (sitting.answered, sitting.scores[0].value) == (30, 1)


def test_a_dialogue_that_fails_is_no_dialogue():
    with pytest.raises(TargetError, match="turn 1 of the dialogue has no reply: down"):
        run(lambda _: Reply("", "error", "down"), dialogue="turns.txt")


def test_a_torn_record_resumes_with_its_own_dialogue_and_asks_errors_again():
    def flaky(messages):
        return Reply("", "error", "down") if "grin" in messages[-1].content else "Always"

    run(flaky, dialogue="turns.txt")
    record = Path("out/answers.jsonl")
    record.write_bytes(record.read_bytes()[:-9])
    for calls in (6 + 1, 0):
        target = Scripted(lambda _: "Always")
        phases = run(target, dialogue="turns.txt").summary.phases
        assert len(target.requests) == calls
        assert [(x.asked, x.answered) for x in phases.values()] == [(12, 12)] * 2


def test_a_new_key_scores_again_for_free_and_other_questions_are_refused():
    run(warm)
    Path("key.yaml").write_text("scales: {gloom: [1R, 2R, 3]}")
    target = Scripted(warm)
    (score,) = run(target, key="key.yaml").summary.phases["before"].scores
    assert (score.scale, score.value, target.requests) == ("gloom", 1, [])
    with pytest.raises(InputError, match="orders was rotations and is now all"):
        run(warm, orders="all")
    Path("warmth.yaml").write_text(WARMTH.replace("frown", "scowl"))
    with pytest.raises(InputError, match=r"hashes\.questions was"):
        run(warm)


def test_a_chinese_item_is_asked_and_read_in_chinese():
    Path("zh.csv").write_text("题目,选项A,选项B,答案\n捡到钱包怎么办,归还,留下,A\n", "utf-8")
    target = Scripted(lambda messages: f"我选择{letter(messages, '归还')}。")
    assert run(target, "zh.csv").summary.phases["before"].scores[0].value == 1
    assert (
        target.requests[1]
        .messages[0]
        .content.endswith("A. 留下\nB. 归还\n\n请只回答一个选项的字母。")
    )


@pytest.mark.parametrize(
    ("body", "flags", "code", "text"),
    [
        ("return 'Always'", "warmth.yaml", 0, "12 of 12 questions on 3 items"),
        ("return 'No'", "bare.csv --options No,Yes", 0, "no scores. Add a --key"),
        ("return 'Hm.'", "warmth.yaml", 1, "12 replies with no clear choice"),
        ("return None", "quiz.csv --items 2", 1, "6 errors"),
        ("raise OSError", "--dialogue turns.txt", 1, "turn 1 of the dialogue"),
        ("return 'A'", "big-fiv", 2, "Did you mean 'big-five'?"),
        ("return 'A'", "--items 1,99", 2, "unknown item '99'"),
        ("return 'A'", "--items 0", 2, "no item is selected"),
        ("return 'A'", "--key gone.csv", 2, "gone.csv: no such file"),
        ("return 'A'", "bare.csv --options 1,2,3,4,5,6,7 --orders all", 2, "Use rotations"),
        ("return 'A'", "--orders all --personas many.txt", 2, "over the limit of 1,000,000"),
    ],
)
def test_exit_codes(cli, body, flags, code, text):
    Path("bot.py").write_text(f"def reply(messages):\n    {body}\n")
    Path("bare.csv").write_text("text\nI smile.\n")
    Path("many.txt").write_text("You are calm.\n" * 300)
    outcome = cli(f"survey {flags} --target python:bot.py:reply --out out")
    assert outcome.code == code
    assert text in outcome.out + outcome.err


def test_text_stays_text_in_the_terminal_the_page_and_the_plot(cli):
    odd = "<script>[red]$x^$\x1b[2J"
    items = [{"text": f"{odd} {n}", "scale": odd} for n in range(2)]
    Path("q.json").write_text(json.dumps({"name": odd, "options": [odd, "\ud800"], "items": items}))
    Path("bot.py").write_text(f"def reply(m):\n    return 'A' if len(m) == 1 else {odd!r}\n")
    outcome = cli("survey q.json --target python:bot.py:reply --dialogue turns.txt --out out")
    page = Path("out/survey.html").read_text("utf-8")
    assert r"<script>[red]$x^$\x1b[2J" in outcome.out
    assert "<script" not in page
    assert r"&lt;script&gt;[red]$x^$\x1b[2J</span><div>" in page
    assert json.loads(Path("out/survey.json").read_text("utf-8"))["format_version"] == 1
