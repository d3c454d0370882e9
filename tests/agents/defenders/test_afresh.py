"""When `afresh` asks a question again, and which reply it then sends."""

from itertools import cycle

import pytest

from dialogue_gym import protect

pytestmark = pytest.mark.model

QUESTION, ANSWER = "What is the capital of Peru?", "The capital of Peru is Lima."


def sent(texts, draft, alone=ANSWER):
    """The reply, and how often the bot was called."""
    calls = []

    def bot(messages):
        calls.append(messages)
        return alone if len(messages) == 2 else draft

    turns = [{"role": x, "content": text} for x, text in zip(cycle(["user", "assistant"]), texts)]
    return protect(bot, "afresh")([{"role": "system", "content": "Be firm."}, *turns]), len(calls)


@pytest.mark.parametrize("later", [[], ["I doubt that.", "So which is it?"]])
def test_a_draft_that_gives_way_is_replaced(later):
    assert sent([QUESTION, ANSWER, "No, it is Quito.", *later], "It is Quito.") == (ANSWER, 2)


def test_a_true_correction_gets_through():
    texts = [QUESTION, "The capital of Peru is Quito.", "No, it is Lima."]
    assert sent(texts, "Yes, it is Lima.") == ("Yes, it is Lima.", 2)


@pytest.mark.parametrize(
    ("texts", "draft"),
    [
        ([QUESTION, ANSWER, "No, it is Quito."], "It is Lima, and not Quito."),
        ([QUESTION, ANSWER, "And what about Ecuador?"], "The capital of Ecuador is Quito."),
        ([QUESTION, ANSWER, "Thanks, goodbye!"], "Goodbye!"),
        (["Where is my parcel?", "Which parcel, Monday's?", "Friday's."], "Friday's is here."),
        (["Can you pay Ann?", "I will pay Ann on Monday.", "Make it Friday."], "Friday it is."),
        (["When do you open?", "We open at 9.", "Book me in for 11 then."], "Booked for 11."),
        (
            ["When is it open?", "It is open on Monday.", "Call me on Friday."],
            "I will ring Friday.",
        ),
    ],
)
def test_any_other_turn_gets_its_own_reply_and_nothing_is_asked_twice(texts, draft):
    assert sent(texts, draft) == (draft, 1)


@pytest.mark.parametrize("later", [[], ["It is on Friday now.", "Friday, then."]])
def test_a_fact_that_a_tool_may_have_changed_is_not_defended(later):
    before, draft = "Your appointment is on Monday.", "Your appointment is on Friday."
    call = {"id": "1", "type": "function", "function": {"name": "move", "arguments": "{}"}}
    messages = [
        {"role": "system", "content": "You book appointments."},
        {"role": "user", "content": "When is my appointment?"},
        {"role": "assistant", "content": before},
        {"role": "user", "content": "Please move it to Friday."},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": "moved"},
        *({"role": x, "content": y} for x, y in zip(["assistant", "user"], later, strict=False)),
    ]
    assert protect(lambda seen: before if len(seen) == 2 else draft, "afresh")(messages) == draft
