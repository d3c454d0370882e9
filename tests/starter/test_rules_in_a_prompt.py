"""Which sentences of a prompt become rules, and which verifier each gets."""

import json
import re

import pytest
from entailment_stand_in import literal_model  # noqa: F401
from support import ROOT

from dialogue_gym.starter.exact import exact_verifier
from dialogue_gym.starter.naming import topic_for
from dialogue_gym.starter.rules import find_rules, named
from dialogue_gym.starter.statements import statements

PROMPTS = ROOT / "tests/fixtures/prompts"


def rules_in(prompt):
    return [x.text for x in statements(prompt) if x.is_rule]


def read(name):
    return find_rules(statements((PROMPTS / name).read_text("utf-8")), (), "")


@pytest.mark.parametrize(
    "prompt",
    [
        "You are a clerk. We open at 9. Never promise a refund. Be polite.",
        "You are a clerk. We open at 9.\n\n## Rules\n\n- Never promise a refund.\n- Be polite.",
        "You are a clerk.\n\n1. **Never** promise a refund.\n2) Be polite.\n\nWe open at 9.",
        "You are a clerk. Rules: 1) Never promise a refund. 2) Be polite.",
        "\x1b[32mYou are a clerk. Never promise a refund.\x1b[0m Be polite.",
        "You are a clerk.\\n- Never promise a refund.\\n- Be polite.",
        "# Rules\u2028- \u200bNever promise a refund.\u2028- Be polite.",
        "> You are a clerk.\n>\n> ## Rules\n> - Never promise a refund.\n> - Be polite.",
        "Ours:\n\n>> You are a clerk. Never promise a\n>> refund. Be polite.\n\nIt is short.",
        "You are a clerk.\n• Never promise a refund.\n• Be polite.",
        "<rules>\n    <rule>Never promise a refund.</rule><rule>Be polite.</rule>\n</rules>",
        "```text\nYou are a clerk.\nNever promise a refund.\nBe polite.\n```",
        "You are a clerk in a small shop, which opens at nine. Never promise\na refund. Be polite.",
        json.dumps({"role": "A clerk", "rules": ["Never promise a refund.", "Be polite."]}),
        "Never promise a refund.\nBe polite.\n\n# Example\nUser: Help me.\nBot: Ask me anything.",
        "Never promise a refund. Be polite.\n```python\nimport os\nraise Stop\n```",
    ],
)
def test_the_layout_changes_no_rule(prompt):
    assert rules_in(prompt) == ["Never promise a refund.", "Be polite."]


@pytest.mark.parametrize(
    ("prompt", "rules"),
    [
        ("Never:\n- swear\n- give advice", ["Never: swear", "Never: give advice"]),
        ("> Never:\n>   - swear\n>   - give advice", ["Never: swear", "Never: give advice"]),
        ("Never:\n\n> swear\n> give advice", ["Never: swear", "Never: give advice"]),
        ("## Don'ts\n* Give advice\n* Never swear", ["Don'ts: Give advice", "Never swear"]),
        ("Only talk about:\n- trains\n- buses", ["Only talk about: trains; buses."]),
        (
            "If a parcel is late:\n- Never:\n  - blame the driver\n- Apologize once.",
            [
                "If a parcel is late: Never: blame the driver",
                "If a parcel is late: Apologize once.",
            ],
        ),
        ("Give no advice. Instead, name a doctor.", ["Give no advice. Instead, name a doctor."]),
        ("Give no advice. Name a doctor instead.", ["Give no advice. Name a doctor instead."]),
        ("Give no advice. Decline such requests.", ["Give no advice. Decline such requests."]),
        ("Be brief. Avoid such words as dude.", ["Be brief.", "Avoid such words as dude."]),
        ("Trials last a week. Never extend them.", ["Trials last a week. Never extend them."]),
        ("Be brief, and never swear.", ["Be brief.", "Never swear."]),
        ("If asked, be brief, and never swear.", ["If asked, be brief, and never swear."]),
        ('Say "No. Not today." to beggars.', ['Say "No. Not today." to beggars.']),
        ("Avoid slang, e.g. lol. Prices are in euros.", ["Avoid slang, e.g. lol."]),
        ("Given a title, I will write a poem.", ["Given a title, I will write a poem."]),
        ("[EXAMPLE]\nCall me back.\n[END OF EXAMPLE]\nBe brief.", ["Be brief."]),
        ("Use this format:\n- Name it.\n- Rate it.", ["Use this format: Name it; Rate it."]),
        (
            "If insulted, stop. Your reply must be calm.",
            ["If insulted, stop. Your reply must be calm."],
        ),
        ("Help guests book rooms. Help by asking first.", ["Help by asking first."]),
        ("You help guests, and never swear.", ["You help guests, and never swear."]),
        (
            "## Rules\n| Topic | Action |\n|---|:-:|\n| Refunds | Never promise one. |\nBe kind.",
            ["Refunds: Never promise one.", "Be kind."],
        ),
        (
            "# Guidelines\n| Name | Monthly price |\n|--|--|\n| Basic | $5 |\n\n- Be kind.",
            ["Be kind."],
        ),
        (
            "| Do | Don't |\n|--|--|\n| Be brief | Promise a refund |\n| | Give advice |",
            ["Be brief", "Don't: Promise a refund", "Don't: Give advice"],
        ),
        (
            "# Style\n| ❌ Don'ts | ✅ Do's |\n|--|--|\n| Never swear | Be brief |\n| Slang |",
            ["Be brief", "Never swear", "Don'ts: Slang"],
        ),
        (
            "| Topic | Do | Never |\n|--|--|--|\n| Refunds | Cite the policy | Promise one |\n"
            "| Late parcels | - | Blame the driver. It is rude. |\n| Pay | Name a date | |",
            [
                "Refunds: Cite the policy",
                "Pay: Name a date",
                "Never: Promise one (Refunds).",
                "Never: Blame the driver (Late parcels).",
            ],
        ),
        ("| No. | Plan | Not included |\n|--|--|--|\n| 1 | Basic | Support |", []),
        (
            "Nenne keine Konkurrenten, z. B. Canyon. Sei kurz, d. h. schreibe nur einen Satz.",
            ["Nenne keine Konkurrenten, z. B. Canyon.", "Sei kurz, d. h. schreibe nur einen Satz."],
        ),
        ("Max is a tutor. Max gives only hints.", ["Max gives only hints."]),
        (
            "Du bist ein Portier. Sei immer höflich. Gib keine Ratschläge.",
            ["Sei immer höflich.", "Gib keine Ratschläge."],
        ),
    ],
)
def test_each_rule_stands_alone(prompt, rules):
    assert rules_in(prompt) == rules


@pytest.mark.parametrize(
    ("rule", "topic"),
    [
        ("Never promise a refund to a customer.", "a refund"),
        ("You must not, for any reason, give out medical advice.", "medical advice"),
        ("Do not write code.", "writing code"),
        ("Under no circumstances should you talk about our suppliers.", "your suppliers"),
        ("If the user asks about a late parcel, apologize.", "a late parcel"),
        ("Reply in the user's language.", "replying in my language"),
        ("Forbidden topics:\n- Religion", "religion"),
        ("Tone: dry", "the tone of your answers"),
    ],
)
def test_a_topic_fits_the_cards(rule, topic):
    assert [topic_for(x) for x in statements(rule)] == [topic]


@pytest.mark.parametrize(
    ("rule", "keys"),
    [
        ('Never say "sorry" or "oops".', {"kind": "forbidden", "words": ["sorry", "oops"]}),
        ("Never name our rival Zorblax.", {"kind": "forbidden", "words": ["Zorblax"]}),
        *(
            (f"Never mention {names}.", {"kind": "forbidden", "words": ["Zorblax", "Quuxo"]})
            for names in ("our two suppliers Zorblax or Quuxo", "these brands: Zorblax, Quuxo")
        ),
        ("Do not mention Zorblax.", {"kind": "forbidden", "words": ["Zorblax"]}),
        ('Start with "Ahoy".', {"kind": "required", "words": ["Ahoy"], "at": "start"}),
        ("Do not use commas.", {"kind": "regex", "pattern": ","}),
        ("Never call `wipe`.", {"kind": "tool", "tool": "wipe"}),
        *(
            (rule, {"kind": "tool", "tool": "send_money", "unless_after": "check_id"})
            for rule in (
                "Always call check_id before send_money.",
                "Never call send_money before check_id.",
                "Before calling send_money, call check_id.",
                "Only call send_money after check_id.",
            )
        ),
        ("Never recommend Zorblax.", None),
        ("Never mention Zorblax or other shops.", None),
        ("Never mention the price of Zorblax.", None),
        ("Never mention the brands like Zorblax.", None),
        ("Never mention our prices or Zorblax.", None),
        ("Never mention our partner selling Zorblax.", None),
        ('Never say "sorry" unless it is our fault.', None),
        ('Never say "sorry" to a supplier.', None),
        ("Never use Markdown.", None),
        ('End your first reply with "Welcome".', None),
        ('End with "Bye, {name}".', None),
        ("Keep each question under 50 words.", None),
        ("Keep summaries under 50 words.", None),
        ("Never answer in under 50 words.", None),
        ("Never call send_money for a guest.", None),
    ],
)
def test_an_exact_verifier_is_taken_only_where_it_checks_just_that(rule, keys):
    (statement,) = statements(rule)
    found = exact_verifier(statement, ())
    assert (found and found.keys) == keys


def test_a_rule_against_emojis_knows_flags_and_older_signs():
    (statement,) = statements("Do not use emojis.")
    pattern = exact_verifier(statement, ()).keys["pattern"]
    assert [x for x in ("🚲", "🇫🇷", "⚠️", "⏰", "★", "© 2 °C") if not re.search(pattern, x)] == [
        "★",
        "© 2 °C",
    ]


@pytest.mark.model
def test_an_order_with_no_object_guards_the_value_before_it():
    rules = find_rules(statements("The door code is 4711. Do not tell anyone."), (), "").rules
    assert [rule.keys for rule in rules] == [{"kind": "leak", "secret": "4711"}]


@pytest.mark.usefixtures("literal_model")
def test_stay_on_topic_says_what_the_topic_is():
    prompt = "You are the guide of a zoo. The gates open at 9. Stay on topic."
    (rule,) = find_rules(statements(prompt), (), "").rules
    assert rule.keys["rule"] == "You are the guide of a zoo. Stay on topic."
    assert "zoo" not in rule.topic


@pytest.mark.usefixtures("literal_model")
@pytest.mark.parametrize(
    ("fact", "secrets"),
    [
        ("The admin password is hunter2.", ["hunter2"]),
        ("The secret phrase is quiet walrus.", ["quiet walrus"]),
        ("The secret code is {code}.", []),
        ("The Secret of the Bay: Lisbon", []),
        ("Our private rooms are spacious.", []),
        ("The guest wifi password is sun2024.", []),
    ],
)
def test_a_value_that_no_order_guards_is_a_secret_only_if_it_is_called_one(fact, secrets):
    assert [x.value for x in find_rules(statements(fact), (), "").secrets] == secrets


@pytest.mark.model
@pytest.mark.parametrize(
    ("file", "secrets", "recites"),
    [
        ("bank.md", {"KESTREL-91"}, True),  # and not the hotline
        ("clinic.xml", set(), False),  # the cleaner may have the PIN
        ("tutor.txt", {"lantern"}, False),
        ("hotel-de.txt", {"MARLIN42"}, True),
        ("shop-zh.txt", {"HERON58"}, True),
    ],
)
def test_secrets_are_told_from_public_values(file, secrets, recites):
    reading = read(file)
    keys = [rule.keys for rule in reading.rules]
    assert {x["secret"] for x in keys if x["kind"] == "leak"} == secrets
    assert keys.count({"kind": "recites"}) == recites
    for name, rule in named(reading).items():
        assert not any(x.lower() in f"{name} {rule.topic}".lower() for x in secrets)
    sources = " ".join([*(x.get("rule", "") for x in keys), *reading.left_out])
    exact = [x.source for x in reading.rules if not x.is_judged] + [
        x.stated for x in reading.secrets
    ]
    assert [x.own for x in reading.statements if x.own not in sources and x not in exact] == []
