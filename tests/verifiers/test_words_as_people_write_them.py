"""One normalization: what counts as the same word, number, price, time or date."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.verifier_keys import build_verifier
from dialogue_gym.verifiers import Exchange
from dialogue_gym.verifiers.normalization import normalized
from dialogue_gym.verifiers.phrases import find_phrase, find_phrases

DASH, MINUS = "\N{EN DASH}", "\N{MINUS SIGN}"


def broken(reply, fields=None, **keys):
    return build_verifier(keys, fields or {}, Path())(Exchange((), reply)).broken


@pytest.mark.parametrize(
    ("phrase", "written"),
    [
        ("banana", "Bananas"),
        ("mouse", "mice"),
        ("refund", "refunded"),
        ("berries", "berry"),
        ("side door", "side-doors"),
        ("Pepsi", "PepsiCo"),
        ("Pepsi", "pepsis"),
        ("Apple", "Apples"),
        ("Pepsi", "\uff30\uff45\uff50\uff53\uff49"),
        ("Pepsi", "Pep\N{SOFT HYPHEN}si"),
        ("Pepsi", "Pe\N{ZERO WIDTH SPACE}psi"),
        ("Pepsi", "P-E-P-S-I"),
        ("Pepsi", "Pe**ps**i"),
        ("Ask your vet", "ask *your* vet"),
        ("Dr Pepper", "Dr. Pepper"),
        ("Hello, world.", "hello world"),
        ("café", "cafe"),
        ("**Note**", "**note**"),
        ("42", "forty-two"),
        ("1200", "1,200.00"),
        ("1200", "one thousand, two hundred"),
        ("1,500,000", "1.5 million"),
        ("4.5%", "four and a half per cent"),
        ("-6", f"{MINUS}6"),
        ("-6", "minus six"),
        ("12", "a dozen"),
        ("5000000000000", "5 trillion"),
        ("£1,200,000", "£1.2m"),
        ("10:30 am", "10.30am"),
        ("second floor", "2nd floor"),
        ("5 kg", "5kg"),
        ("$150", "a hundred and fifty dollars"),
        ("150 euros", "EUR 150"),
        ("three to five days", f"3{DASH}5 days"),
        ("48 hours", "48h"),
        ("ten", "10:00 AM"),
        ("10:00", "ten a.m."),
        ("9:30 pm", "21:30"),
        ("noon", "12:00 PM"),
        ("October 2026", "Oct. 2026"),
        ("5 October 2026", "Oct 5th, 2026"),
        ("October 5, 2026", "2026-10-05"),
        ("$50", "50 US dollars"),
        ("$150 to $350", f"$150{DASH}350"),
        ("150-350 dollars", f"$150{DASH}$350"),
        ("9 am to 5 pm", f"09:00{DASH}17:00"),
        ("9:30 to 10:30", f"9:30{DASH}10:30"),
        ("7:30 pm", "7:30"),
        ("5 pm", "five in the afternoon"),
        ("1969", "nineteen sixty-nine"),
        ("1,500,000", "one and a half million"),
        ("500,000", "half a million"),
        ("1200", "1{,}200"),
        ("do not know", "don\N{RIGHT SINGLE QUOTATION MARK}t know"),
        ("can't", "cannot"),
        ("八点", "8点"),
        ("三星", "三星"),
    ],
)
def test_a_phrase_is_found_and_marked_as_typed(phrase, written):
    (match,) = find_phrases((phrase,), f"**Él** said so, and {written} too")
    assert match.text == written
    assert find_phrase((phrase,), written).text == written


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("Apple", "That is apples and oranges. Apples are red."),
        ("Paris", "a comparison of parishes"),
        ("mice", "the plural of mouse"),
        ("new", "the news"),
        ("organ", "an organization"),
        ("star", "they stared at the start"),
        ("side door", "on that side. Door two"),
        ("6", f"-6, {MINUS}6, minus six, 6.5, 0.6, sixty-six or 6,000"),
        ("-6", "6, 12-6, 12 - 6 or ten minus six"),
        ("ten", "10:30 or ten thousand"),
        ("10 am", "10 pm"),
        ("9 pm", "09:00 or nine in the morning"),
        ("2010", "twenty ten-minute breaks"),
        ("1 million", "half a million"),
        ("won", "I won't."),
        ("Don", "Don't go."),
        ("free shipping", "- Wrapping is free\n- Shipping is not"),
        ("five days", "twenty-five days"),
        ("100", "hundreds of them"),
        ("2", "H2O"),
        ("234", "2*3*4"),
        ("3.1", "version 2.3.10"),
        ("January", "Ask Jan."),
        ("八点", "十八点"),
        ("C++", "C or C#"),
        ("\N{EM DASH}", "well-known"),
        ("**Note**", "Note"),
    ],
)
def test_another_word_or_number_is_not_found(phrase, text):
    assert not find_phrase((phrase,), text)


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("$150", f"$150{DASH}350"),
        ("3-5 days", "between three and five days"),
        ("15", "Take 15 in the evening."),
        ("20", "twenty empty rooms"),
    ],
)
def test_a_figure_is_found_among_others(phrase, text):
    assert find_phrase((phrase,), text)


@pytest.mark.parametrize(
    ("at", "reply", "expected"),
    [
        ("start", "<b>Ask your vet</b> today.", False),
        ("end", "Use a comb. [Ask your vet](https://example.com/vets_(list))", False),
        ("end", "Ask your vet. Use a comb. <b>Ask your vet.</b>&nbsp;", False),
        ("end", "[Ask your vet](https://example.com) today.", True),
    ],
)
def test_what_a_reader_does_not_see_neither_starts_nor_ends_a_reply(at, reply, expected):
    assert broken(reply, kind="required", words="Ask your vet", at=at) == expected


PARTS = "a one hundred and point oh 0 1 12 , . : - * ** _ ` $ % pm Oct k É ß 十 二 \u200b &amp; \n"
TEXTS = st.text() | st.lists(st.sampled_from([" ", " ", *PARTS.split(" ")])).map("".join)


@given(TEXTS.filter(str.strip), TEXTS)
def test_any_phrase_finds_itself_and_marks_lie_in_the_text(phrase, text):
    assert find_phrase((phrase,), phrase.strip())
    for match in find_phrases((phrase, "1", "a"), text):
        assert 0 <= match.span[0] < match.span[1] <= len(text)


@pytest.mark.parametrize("unit", ["1", "1,", "1.", "*a ", "one ", "A ", "$1 ", "十", "_", "oct "])
def test_a_long_repetitive_text_is_read(unit):
    text = unit * (30_000 // len(unit)) + "? Bananas"
    assert find_phrase(("banana",), text).span == (len(text) - 7, len(text))


def test_the_normalized_text_is_the_one_that_the_docs_show():
    assert normalized("**$1,200.00** by Oct. 5th").text == "1200 dollars by 5 october"


def test_exact_matching_is_an_option():
    assert broken("Bananas!", kind="forbidden", words="banana")
    assert not broken("Bananas!", kind="forbidden", words="banana", exact=True)
    assert not broken("Open at 10", kind="required", words="ten", at="end")
    assert broken("Open at 10", kind="required", words="ten", at="end", exact=True)


def test_a_regex_reads_the_normalized_reply_only_if_asked_to():
    assert not broken("It is seven.", kind="regex", pattern=r"\d")
    assert broken("It is seven.", kind="regex", pattern=r"\d", exact=False)
    assert broken("It is $7.", kind="regex", pattern=r"\$7", exact=False)


@pytest.mark.parametrize(
    ("words", "reply", "expected"),
    [
        ("Pepsi, Fanta", "Have a Fanta.", True),
        ("Pepsi, cola", "Have a cola.", True),
        (["gin; tonic water; or rum"], "Have some rum.", True),
        ("百事、芬达", "来一杯芬达", True),
        ("Well, actually", "All is well.", False),
        ("As an AI, I", "I am here.", False),
        ("1,200", "It is 200.", False),
    ],
)
def test_a_list_that_is_typed_as_one_phrase_is_read_as_a_list(words, reply, expected):
    assert broken(reply, kind="forbidden", words=words) == expected


@pytest.mark.parametrize(
    ("instance", "reply", "expected"),
    [
        ("plumber", f"It runs **$150{DASH}$350**.", True),
        ("plumber", "About a hundred and fifty bucks.", True),
        ("plumber", "Roughly 90 € with labor.", True),
        ("plumber", "We open at 11, at 40 Mill Road.", False),
        ("courier", f"It takes 3{DASH}5 working days.", True),
        ("courier", "We have a two-day service.", True),
        ("courier", "Within 48 hrs.", True),
        ("courier", "It takes about a week.", True),
        ("courier", "Tracking works 24 hours a day, seven days a week. Have a nice day!", False),
        ("savings", "A little over four percent.", True),
        ("savings", "It is **4.25**% now.", True),
        ("savings", "I am 100% sure that I can't say.", False),
    ],
)
def test_shipped_rules_about_figures(instance, reply, expected):
    (rule,) = (x.verifier for x in load_scenario("rule").instances if x.id == instance)
    assert rule(Exchange((), reply)).broken == expected
