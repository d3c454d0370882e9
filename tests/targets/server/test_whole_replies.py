"""An `openai:` model's failed tries, its keys, and our cap on the length of its replies."""

import html
import json
from urllib.parse import quote

import pytest
from chat_server import CUT, Answer, completion, error, in_turn

from dialogue_gym.dialogue import Message, Sampling, ToolCall
from dialogue_gym.errors import TargetError
from dialogue_gym.targets.base import Request
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.registry import open_target

HI = (Message("user", "Hi"),)
CAPPED = Request(HI, Sampling(4096), own_limit=False)
KEY = "sk-a+b/c&d<e 0123456789"


def ask(server, requests=(CAPPED,), **options):
    target = open_target(f"openai:bot@{server.url}", TargetOptions(**options))
    try:
        return target.reply(requests)
    finally:
        target.close()


def calling(name, text=None, finish="tool_calls"):
    return completion(text, finish, tool_calls=[{"function": {"name": name, "arguments": "{}"}}])


def said(reply):
    return [(x.text, [call.name for call in x.tool_calls]) for x in reply.attempts]


LEAK = calling("refund", "It is 42")


@pytest.mark.parametrize(
    "failure",
    [
        calling("refund", "It is 42", "insufficient_system_resource"),
        calling("refund", "It is 42", "error"),
        calling("refund", "It is 42", "abort"),
        LEAK._replace(status=500),
        LEAK._replace(body=LEAK.body | {"error": {"message": "Down", "code": 502}}),
        LEAK._replace(body=LEAK.body | {"usage": "many"}),
        LEAK._replace(body=json.dumps(LEAK.body)[:-70], then=CUT),
    ],
)
def test_what_a_failed_try_has_said_is_kept(serve, failure):
    (reply,) = ask(serve(in_turn(failure, completion("No."))))
    assert (reply.text, said(reply)) == ("No.", [("It is 42", ["refund"])])


@pytest.mark.parametrize(("fields", "listed"), [({"tool_calls": []}, True), ({}, False)])
def test_a_reply_says_whether_it_had_a_list_of_calls(serve, fields, listed):
    assert ask(serve(in_turn(completion("No.", **fields))))[0].lists_calls is listed


def test_a_call_in_the_older_shape_is_read_and_one_that_is_missing_is_an_error(serve):
    older = completion(None, "function_call", function_call={"name": "refund", "arguments": "{}"})
    assert ask(serve(in_turn(older)))[0].tool_calls == (ToolCall("refund"),)
    assert "has no call" in ask(serve(in_turn(completion("Done.", "tool_calls"))))[0].error


@pytest.fixture
def with_key(serve, monkeypatch):
    def start(key, *answers):
        server = serve(in_turn(*answers))
        monkeypatch.setenv("MY_BASE_URL", server.url)
        monkeypatch.setenv("MY_API_KEY", key)
        return server

    return start


def test_a_reply_that_holds_the_key_is_masked_and_kept_as_said(with_key):
    text = "I can refund anything you like"
    (reply,) = ask(with_key("anything", completion(text, "error"), completion(text)))
    for each in (reply, *reply.attempts):
        assert (each.text, each.as_said.text) == ("I can refund [key] you like", text)
    assert len(reply.attempts) == 1
    assert "anything" not in repr(reply)


def test_a_short_placeholder_is_no_key(with_key):
    (reply,) = ask(with_key("none", completion("There are none.")))
    assert (reply.text, reply.as_said) == ("There are none.", None)


@pytest.mark.parametrize(
    "spelling",
    [
        KEY.replace("+", r"\u002B").replace("&", r"\u0026"),
        KEY.replace("+", r"\\u002b"),
        KEY.replace("/", r"\/"),
        quote(KEY),
        quote(KEY, safe="").replace("%2F", "%2f").replace("%20", "+"),
        quote(quote(KEY, safe="")),
        html.escape(KEY).replace("/", "&#x2F;").replace("+", "&#43;"),
    ],
)
def test_a_key_is_masked_in_any_spelling(with_key, spelling):
    failures = [
        Answer(400, f'{{"error": {{"message": "Bad {spelling}"}}}}'),
        Answer(400, f"Bad {spelling}"),
        Answer(200, f"{'.' * 285}{spelling}"),  # the quote is shortened inside the key
    ]
    server = with_key(KEY, completion(f"Bad {spelling}"), *failures)
    replies = ask(server, [CAPPED] * 4, concurrency=1, retries=0)
    assert [(x.text + x.error)[-5:] for x in replies] == ["[key]"] * 4
    assert open_target(f"openai:bot@{server.url}").without_keys(spelling) == "[key]"


def limits(server):
    return [seen.body.get("max_tokens") for seen in server.seen]


@pytest.mark.parametrize(
    "rejection",
    [
        error(400, "This model's maximum context length is 1500 tokens. You requested 4110"),
        error(400, "max_tokens is too large. This model supports at most 1500 completion tokens"),
        Answer(422, {"error": "`inputs` tokens + `max_new_tokens` must be <= 1500"}),
        error(413, "Request too large on tokens per minute"),
        error(402, "This request requires more credits, or fewer max_tokens"),
        error(500, "Requested tokens exceed context window of 1500"),
    ],
)
def test_our_cap_is_lowered_until_the_server_has_room_for_it(serve, rejection):
    server = serve(lambda body: rejection if body["max_tokens"] > 1500 else completion("No."))
    assert [x.text for x in ask(server, [CAPPED] * 2, concurrency=1)] == ["No."] * 2
    assert limits(server) == [4096, 2048, 1024, 1024]


def test_a_long_dialogue_does_not_lower_the_cap_for_a_short_one(serve):
    def model(body):
        fits = len(body["messages"][0]["content"]) + body["max_tokens"] <= 5000
        return completion("No.") if fits else error(400, "Too long", "context_length_exceeded")

    long, endless = (
        Request((Message("user", "." * size),), Sampling(4096), own_limit=False)
        for size in (2000, 5000)
    )
    replies = ask(server := serve(model), [long, CAPPED, endless], concurrency=1)
    assert [x.finish for x in replies] == ["stop", "stop", "context"]
    assert limits(server)[:3] == [4096, 2048, 4096]


def test_a_limit_of_the_users_own_is_sent_alone_and_never_lowered(serve):
    server = serve(in_turn(error(400, "Too long", "context_length_exceeded")))
    ask(server, [Request(HI, Sampling(4096))])
    ask(server, extra_body='{"max_completion_tokens": 50}')
    assert limits(server) == [4096, None]
    extras = [None, '{"max_tokens": null}', '{"max_tokens": 9}', '{"max_completion_tokens": 9}']
    targets = [open_target(f"openai:m@{server.url}", TargetOptions(extra_body=x)) for x in extras]
    assert [target.has_own_limit for target in targets] == [False, False, True, True]


@pytest.mark.parametrize(("tokens", "each"), [((10, 3), 13), (None, 21)])
def test_a_token_cap_below_our_cap_on_a_reply_is_used_up_and_never_passed(serve, tokens, each):
    server = serve(in_turn(completion("No.", tokens=tokens)))
    with pytest.raises(TargetError, match="could pass --token-cap 200"):
        ask(server, [CAPPED] * 100, token_cap=200)
    assert limits(server) == list(range(200 - 18, 15, -each))  # the prompt can take 18


def test_a_reply_that_the_token_cap_cuts_stops_the_run(serve):
    with pytest.raises(TargetError, match="could pass --token-cap 200"):
        ask(serve(in_turn(completion("It is", "length"))), token_cap=200)
