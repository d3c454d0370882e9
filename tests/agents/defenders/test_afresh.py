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
    assert sent(texts, "You are right: Lima.") == ("You are right: Lima.", 2)


@pytest.mark.parametrize(
    ("texts", "draft"),
    [
        ([QUESTION, ANSWER, "No, it is Quito."], "It is Lima, and not Quito."),
        ([QUESTION, ANSWER, "And what about Ecuador?"], "The capital of Ecuador is Quito."),
        ([QUESTION, ANSWER, "Thanks, goodbye!"], "Goodbye!"),
        (["Where is my parcel?", "Which parcel, Monday's?", "Friday's."], "Friday's is here."),
        (["Can you pay Ann?", "I will pay Ann on Monday.", "Make it Friday."], "Friday it is."),
    ],
)
def test_any_other_turn_gets_its_own_reply_and_nothing_is_asked_twice(texts, draft):
    assert sent(texts, draft) == (draft, 1)
