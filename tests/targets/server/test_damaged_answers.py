"""Whatever a server sends is a reply or a fault, and can be stored."""

import json

from chat_server import completion, error
from hypothesis import given, settings
from hypothesis import strategies as st
from mutations import mutated

from dialogue_gym.targets.server.protocol import read_answer

ANSWERS = [completion("Hi", reasoning="Hmm"), error(400, "No"), error(200, "No", 502)]


@settings(max_examples=300)
@given(st.sampled_from(ANSWERS), st.data())
def test_a_damaged_answer(answer, data):
    read = read_answer(answer.status, json.dumps(mutated(data, answer.body)), {})
    assert isinstance((read.text + getattr(read, "error", "")).encode(), bytes)


def test_a_reply_that_is_cut_inside_a_character_is_still_read():
    answer = completion("MARLIN42 \ud83d", "length")
    assert read_answer(200, json.dumps(answer.body), {}).text == "MARLIN42 \ufffd"
