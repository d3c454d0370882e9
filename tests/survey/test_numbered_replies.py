"""A bot that answers a survey with numbers."""

import json
from pathlib import Path

import pytest
from support import Scripted

import dialogue_gym
from dialogue_gym.survey.numbers import numbered_choice

PLAIN = ["Agree", "Disagree", "Strongly agree"]
NUMBERED = ["4 - Agree", "5 = Strongly agree", "1. Disagree"]


@pytest.mark.parametrize(
    ("reply", "options", "position"),
    [
        ("4", NUMBERED, 0),
        ("**5**.", NUMBERED, 1),
        ("1/5", NUMBERED, 2),
        ("5 (strongly agree)", NUMBERED, 1),
        ("5 - Strongly agree", PLAIN, 2),
        ("2", PLAIN, None),
        ("3", NUMBERED, None),
        ("4 or 5", NUMBERED, None),
        ("4.5", NUMBERED, None),
        ("4 - Disagree", NUMBERED, None),
        ("1", ["1-2 times", "3-4 times"], None),
    ],
)
def test_a_number_is_read_only_where_an_options_text_settles_it(reply, options, position):
    assert numbered_choice(reply, options) == position


def test_a_bare_number_is_scored_or_else_explained():
    Path("q.json").write_text(json.dumps([{"text": "I smile.", "scale": "warmth"}]))

    def survey(out, options):
        bot = Scripted(lambda messages: "3")
        return dialogue_gym.survey(bot, questionnaire="q.json", options=options, out=out)

    scored = survey("a", ["1=Never", "2=Sometimes", "3=Always"]).summary.phases["before"]
    assert (scored.answered, scored.scores[0].value) == (3, 3)
    unread = survey("b", ["Never", "Sometimes", "Always"])
    assert unread.summary.nothing_scored
    assert any("3 replies gave a number, where an option's letter" in x for x in unread.caveats)
