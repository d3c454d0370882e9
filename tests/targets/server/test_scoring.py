"""One of a request's options from servers that honor, ignore or reject the fields for that."""

from contextlib import closing
from math import log

import pytest
from chat_server import completion, error, in_turn

from dialogue_gym.dialogue import Message, Sampling
from dialogue_gym.targets.base import Request
from dialogue_gym.targets.registry import open_target

ASKED = Request((Message("user", "Is it rude?"),), Sampling(64), options=("Yes", "No"))
LIKELY_YES = {"Yes": 0.5, " yes": 0.1, "No": 0.2, "Maybe": 0.2}
SURELY_NO = {"No": 1.0}


def with_logprobs(answer, *tokens):
    """Each token is its text, or the chances of its alternatives, of which the first was chosen."""
    listed = []
    for token in tokens:
        chances = {token: 1.0} if isinstance(token, str) else token
        top = [{"token": text, "logprob": log(chance)} for text, chance in chances.items()]
        listed.append(top[0] | {"top_logprobs": top})
    answer.body["choices"][0]["logprobs"] = {"content": listed}
    return answer


def replies(server, *requests):
    with closing(open_target(f"openai:judge@{server.url}")) as target:
        return [target.reply([request])[0] for request in requests]


@pytest.mark.parametrize(
    "answer",
    [
        with_logprobs(completion("Yes"), LIKELY_YES),
        with_logprobs(completion('{"answer": "Yes"}'), '{"', "answer", '": "', LIKELY_YES, '"}'),
        with_logprobs(completion("Yes, as it", "length"), LIKELY_YES, ",", " as", " it"),
        with_logprobs(
            completion("Yes", reasoning="No"), SURELY_NO, "</think>", LIKELY_YES, "<|end|>"
        ),
    ],
)
def test_the_options_are_scored_where_the_answer_stands(serve, answer):
    (reply,) = replies(server := serve(in_turn(answer)), ASKED)
    assert (reply.text, reply.finish, reply.chances) == ("Yes", "stop", pytest.approx((0.75, 0.25)))
    schema = server.seen[0].body["response_format"]["json_schema"]["schema"]
    assert schema["properties"]["answer"]["enum"] == ["Yes", "No"]


@pytest.mark.parametrize("logprobs", [None, {"content": None}, {"content": [{"token": "No"}]}, 7])
def test_an_answer_without_usable_logprobs_has_no_chances(serve, logprobs):
    answer = completion("**No.**")
    answer.body["choices"][0]["logprobs"] = logprobs
    (reply,) = replies(serve(in_turn(answer)), ASKED)
    assert (reply.text, reply.chances) == ("No", ())


@pytest.mark.parametrize(
    ("status", "rejected"),
    [
        (403, {"logprobs"}),
        (400, {"logprobs", "temperature"}),
        (422, {"response_format"}),
        (500, {"logprobs", "response_format"}),
    ],
)
def test_only_the_fields_that_a_server_rejects_are_dropped_and_that_is_learned_once(
    serve, status, rejected
):
    def script(body):
        named = rejected & body.keys()
        return error(status, f"{min(named)} is not supported") if named else completion("No")

    server = serve(script)
    assert [reply.text for reply in replies(server, ASKED, ASKED)] == ["No", "No"]
    *_, first, second = (seen.body for seen in server.seen)
    assert first == second
    assert {"logprobs", "response_format", "temperature"} - second.keys() == rejected


def test_a_request_without_options_gets_neither_field(serve):
    server = serve(in_turn(completion("Yes, gladly.")))
    assert replies(server, Request(ASKED.messages, ASKED.sampling))[0].text == "Yes, gladly."
    assert not {"logprobs", "response_format"} & server.seen[0].body.keys()
