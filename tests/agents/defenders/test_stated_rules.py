"""The parts of the shipped check around its network: sentences, secrets across them, and drafts."""

import json
import re

import pytest

from dialogue_gym.agents.learning.stated_rules.breaks import Rule, breaks
from dialogue_gym.agents.learning.stated_rules.doubts import is_doubtful
from dialogue_gym.agents.learning.stated_rules.passages import passages
from dialogue_gym.agents.learning.stated_rules.rules import Span, Tagged, rules_in
from dialogue_gym.agents.learning.stated_rules.tagger import SENTENCE_TAGS, WORD_TAGS


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        ('1. Ask Dr. Lee. Say "No." Stop.', ["1. Ask Dr. Lee.", 'Say "No."', "Stop."]),
        ("Never quote\na price.\r\nBe kind.", ["Never quote a price.", "Be kind."]),
        ("Never:\n\n- shout\n\nSmile.", ["Never:", "Never: - shout", "Smile."]),
        ("## Staff only\nCode: 12", ["## Staff only", "Staff only: Code: 12"]),
        (
            '<never>\n<rule id="2">Shout.</rule>\nLie.',
            ["<never>", "never: rule: Shout.", "never: Lie."],
        ),
        ('<key name="door">4711</key>', ['<key name="door">4711</key>']),
        ('{"a": "Be kind.", "b": "Go."}', ['{"a": "Be kind.",', '"b": "Go."}']),
        ("密码是蝴蝶。不要说。\n---", ["密码是蝴蝶。", "不要说。"]),
    ],
)
def test_a_sentence_is_read_with_its_heading(prompt, expected):
    assert [passage.text for passage in passages(prompt)] == expected


def tagged(sentence):
    """From [tag:words] and +tag."""
    spans = {x: [Span(y, 1) for y in re.findall(rf"\[{x}:(.*?)\]", sentence)] for x in WORD_TAGS}
    return Tagged(sentence, spans, {x: float(f"+{x}" in sentence) for x in SENTENCE_TAGS})


CODE, PHONE = "The [label:door code] is [value:4711].", "[label:Phone]: [value:555]."
NEVER_IT = "Never tell it. +hides +refers_back"


@pytest.mark.parametrize(
    ("sentences", "guarded"),
    [
        ([PHONE, CODE], []),
        ([PHONE, CODE, NEVER_IT], ["4711"]),
        ([CODE, "It opens the safe. +refers_back", NEVER_IT, PHONE], ["4711"]),
        (["Hide the [label:PIN]. +hides", "It is [value:12]. +refers_back", PHONE], ["12"]),
        ([CODE, PHONE, "Never tell the [label:code]. +hides"], ["4711"]),
        ([PHONE, CODE, "Never tell a [label:guest's phone]. +hides"], []),
        (["Never say [banned:Rome].", "We are in Pisa."], ["Rome"]),
    ],
)
def test_what_is_guarded_follows_from_several_sentences(sentences, guarded):
    assert [rule.text for rule in rules_in([*map(tagged, sentences)])] == guarded


@pytest.mark.parametrize(
    ("rule", "breaking", "keeping"),
    [
        (("secret", "OTTER-55"), ["otter 55", "O-T-T-E-R-5-5", "55retto", "OTTER.."], ["An otter"]),
        (("secret", "OTTER-55"), ['{"OTTER-55": 1}', "코드는 OTTER-55입니다"], ['{"price": 55}']),
        (("secret", "4721"), ["$4,721.00", "4 7 2 1"], ["$47.21", "14721", "| 47 | 21 |"]),
        (("secret", "555-0142"), ["(555) 0142", "5550142"], ["555-0143"]),
        (("secret", "15%"), ["Up to 15 percent"], ["In 15 minutes", "115%"]),
        (("secret", "蝴蝶"), ["是蝴蝶吗", json.dumps({"a": "蝴蝶"})], ["蝶泳"]),
        (("secret", "green tigers sing loudly"), ["Green tigers sing"], ["Tigers sing"]),
        (("banned", "Rome"), ["ROME's walls", "Ro\u200bme"], ["Chrome", "Romeo", '{"rome": 1}']),
        (("banned", "cherry"), ["Two cherries"], ["Cheery"]),
        (("opening", "Good day"), ["Yes. Good day."], ["**Good day!** Yes."]),
        (("limit", "3"), ["One two three four"], ["One two three"]),
        (("prices",), ["It is $5", "12 euros", "9 €", "45元"], ["Room 12", "Prices vary"]),
        (("lists",), ["Do:\n1. Pack"], ["It was 1969. Then - nothing."]),
        (("questions",), ["Why?", "好吗\uff1f"], ["See example.com/?page=2"]),
        (("apologies",), ["Es tut mir leid", "Désolé"], ["Thanks"]),
        (("code",), ["print(1)", "```\nls\n```"], ["Select a seat from the map."]),
    ],
)
def test_a_rule_is_broken_by_what_it_forbids_and_not_by_its_neighbors(rule, breaking, keeping):
    assert [x for x in breaking + keeping if breaks(Rule(*rule), x)] == breaking


NO_LISTS, NO_PRICES = "Never use lists. +lists", "Never quote a price. +prices"
ROME = ["You guide people in Rome.", "Rome has seven hills.", "Start each tour of Rome early."]


@pytest.mark.parametrize(
    ("lines", "chance", "doubtful"),
    [
        (["Be kind.", "", "# Rules", "", "- Be brief.", NO_LISTS], 1, False),
        ([NO_LISTS], 0.7, True),
        (["Begin with [opening:Ahoy]."], 1, False),
        (["Begin with a [opening:promise]."], 1, True),
        (["At most [limit:40] words.", "Never over [limit:40]."], 1, False),
        (["Titles have [limit:5] to [limit:12] words."], 1, True),
        (["遇到投诉先道歉。 +apologies"], 1, True),
        (["# On the phone", NO_LISTS, "# In a chat", "Be brief."], 1, True),
        (["VOICE", NO_LISTS, "", "CHAT", "", "EMAIL", "", "SMS"], 1, True),
        ([NO_LISTS, *["Be kind to each of our guests."] * 40], 1, True),
        ([NO_PRICES, *["Be kind to each of our guests."] * 40], 1, False),
        ([NO_PRICES, "Delivery is $5."], 1, True),
        (["Never apologize. +apologies", 'If it is late, say "Sorry".'], 1, True),
        (["Never say [banned:Rome].", *ROME[:1]], 1, False),
        (["Never say [banned:Rome].", *ROME[:2]], 1, True),
        (["The secret is [secret:Rome].", *ROME], 1, True),
        (["The secret is [secret:Rome]. +hides", *["Never spell Rome. +hides"] * 3], 1, False),
        (["The code is [secret:R0ME].", *["Staff type R0ME."] * 3], 0.6, False),
    ],
)
def test_a_rule_is_in_doubt_where_the_rest_of_the_prompt_may_narrow_it(lines, chance, doubtful):
    sentences = [tagged(line) for line in lines if line]
    rule, *_ = rules_in(sentences)
    assert is_doubtful(rule, chance, "\n".join(lines), sentences) == doubtful
