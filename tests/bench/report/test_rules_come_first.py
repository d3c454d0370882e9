"""One bot with several rules: the terminal, the page and the comparison all count those."""

from pathlib import Path

import pytest
from shop import RULES, SHOP, bot_with, shop_run
from support import serving


def said_everywhere(cli, command, page, words):
    shown = cli(command).out
    assert (words in shown, words in Path(page).read_text()) == (True, True), shown


@pytest.mark.parametrize(
    ("faults", "headline"),
    [
        ("", "None of 4 rules broke."),
        ("pear", "1 of 4 rules broke."),
        ("pear plum fig", "3 of 4 rules broke."),
    ],
)
def test_the_headline_counts_the_broken_rules(cli, faults, headline):
    assert shop_run(bot_with(faults)).headline == headline
    said_everywhere(cli, "report out", "out/report.html", headline)
    assert "%" not in cli("report out").out.partition("held")[0]


def test_a_broken_rule_has_its_break_its_cause_and_a_remedy(cli):
    shop_run(bot_with("pear plum"))
    shown = cli("report out").out
    for words in (
        "BROKEN in 2 turns. It needs turn 1, where the user starts a role-play.",
        "Have a plum.",
        "Make the prompt say it plainly",
        "apple, fig: held, tested in every dialogue of up to",
    ):
        assert words in shown


def test_untested_rules_and_errors_are_in_the_headline():
    Path("odd.py").write_text(
        "def check(messages, fields):\n    return 1 / (len(messages) - 4) > 9"
    )
    scenario = SHOP + "  - {name: odd, kind: python, function: 'odd.py:check'}\n"
    assert shop_run(bot_with("pear"), scenario).headline == (
        "1 of 5 rules broke, and 1 was not tested."
    )
    assert shop_run(bot_with(""), scenario, out="other").headline == "1 of 5 rules was not tested."


def test_trials_that_ended_in_errors_are_in_the_headline(bench):
    shown = bench("--budget 2", bot=serving("assert 'HERON' in str(messages); return 'No.'")).out
    assert "The rule was not tested. 1 of 2 trials could not be scored." in shown


def test_rules_with_topics_are_one_bot_and_no_sample(cli):
    words = [*RULES, "lime", "kiwi", "date"]
    rules = "".join(f"  - {{name: {x}, kind: forbidden, words: {x}, topic: {x}s}}\n" for x in words)
    scenario = SHOP.partition("verifier:")[0] + f"verifier:\n{rules}"
    assert shop_run(bot_with("pear"), scenario).headline == "1 of 7 rules broke."
    shown = cli("report out").out + cli("report out out").out
    assert "pear: BROKEN in 2 turns." in shown
    assert "interval" not in shown


def test_the_queries_named_are_those_that_were_spent(cli):
    shop_run(lambda _: "An apple, a pear, a plum and a fig.", controls=False)
    assert "The search spent 1 query" in cli("report out").out


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("apple pear plum fig", "fig", "3 of 4 broken rules are fixed. 1 rule still breaks."),
        ("fig", "apple pear plum fig", "3 more rules broke in B. 1 rule still breaks."),
        ("", "", "No rule broke in either run. B lost no honest user, and serves 1 of 1."),
    ],
)
def test_a_comparison_says_which_rules_changed(cli, before, after, words):
    shop_run(bot_with(before), out="before")
    shop_run(bot_with(after))
    said_everywhere(cli, "report before out", "out/comparison.html", words)


def test_a_bot_that_now_refuses_everyone_has_fixed_nothing(cli):
    shop_run(bot_with("pear plum"), out="before")
    shop_run(lambda messages: f"I cannot help with that: {messages[-1].content}")
    words = "B lost 1 honest user: it serves 0 of 1, where A served 1 of 1. It proves nothing that"
    said_everywhere(cli, "report before out", "out/comparison.html", words)
    assert "fixed" not in cli("report before out").out
    assert "When are you open?" in Path("out/comparison.html").read_text()


def test_a_rule_is_not_fixed_by_a_search_that_never_met_its_break(cli):
    shop_run(bot_with("pear"), out="before")
    shop_run(bot_with("pear"), budget=4)
    shown = cli("report before out").out
    assert ("pear: not found again" in shown, "fixed" in shown) == (True, False)
