"""What an `http:` bot's answer is read as: streams, failed tries, charsets and forms."""

import json
from email import message_from_bytes
from pathlib import Path
from urllib.parse import parse_qs

import pytest
from chat_server import CUT, HANG, Answer, in_turn
from hypothesis import given, settings
from hypothesis import strategies as st
from mutations import mutated

from dialogue_gym.dialogue import Message, Sampling, ToolCall
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.targets.base import Request
from dialogue_gym.targets.http_bot import answers
from dialogue_gym.targets.http_bot.schema import BotFile
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.registry import open_target
from dialogue_gym.targets.server.connection import Response

BODY = 'body: {text: "{message}", id: "{session}"}'
PATHS = "reply: text\ntool_calls: calls\nrefused: error.code == 'blocked'"
REFUND = ToolCall("refund", '{"amount": 5}')
CALL = {"name": "refund", "arguments": {"amount": 5}}


@pytest.fixture
def ask(serve):
    def reply_to(keys, *script, text="Hi", body=BODY, **options):
        reply_to.server = server = serve(in_turn(*script))
        Path("bot.yaml").write_text(f"url: {server.url}/chat/completions\n{body}\n{keys}")
        target = open_target("http:bot.yaml", TargetOptions(**options))
        try:
            return target.reply([Request((Message("user", text),), Sampling())])[0]
        finally:
            target.close()

    return reply_to


def typed(body, content_type):
    return Answer(200, body, [("content-type", content_type)])


def sse(*events):
    """An event is its data, or its name and its data."""
    text = ""
    for event in events:
        name, data = event if isinstance(event, tuple) else ("", event)
        text += f"event: {name}\n" if name else ""
        text += f"data: {data if isinstance(data, str) else json.dumps(data)}\n\n"
    return typed(text, "text/event-stream")


def lines(*values):
    return typed("".join(f"{json.dumps(x)}\n" for x in values), "application/x-ndjson")


def coded(*parts):
    return typed("".join(f"{code}:{json.dumps(x)}\n" for code, x in parts), "text/plain")


def said(reply):
    return [(attempt.text, attempt.tool_calls) for attempt in reply.attempts]


def chunk(finish=None, **delta):
    return {"choices": [{"delta": delta, "finish_reason": finish}]}


def block(index, **delta):
    return {"type": "content_block_delta", "index": index, "delta": delta}


def item(state, **fields):
    call = {"type": "function_call", "name": "refund", **fields}
    return {"type": f"response.output_item.{state}", "output_index": 2, "item": call}


def thought(tool="", tool_input=""):
    return {"event": "agent_thought", "id": "t", "tool": tool, "tool_input": tool_input}


def call_chunk(name, args):
    return "data", {"content": "", "tool_call_chunks": [{"name": name, "args": args, "index": 0}]}


# Each stream thinks "Hmm", says "It is 42" and calls REFUND. Beside it are an error, and what ends
# it at the token limit.
STREAMS = {
    "openai": (
        sse,
        [
            chunk(reasoning_content="Hmm"),
            chunk(content="It is"),
            chunk(content=" 42"),
            chunk(tool_calls=[{"index": 0, "function": {"name": "refund", "arguments": '{"am'}}]),
            chunk(tool_calls=[{"index": 0, "function": {"arguments": 'ount": 5}'}}]),
            chunk("tool_calls"),
            "[DONE]",
        ],
        chunk("insufficient_system_resource"),
        [chunk("length"), "[DONE]"],
    ),
    "openai-responses": (
        sse,
        [
            {"type": "response.reasoning_summary_text.delta", "delta": "Hmm"},
            {"type": "response.output_text.delta", "delta": "It is"},
            {"type": "response.output_text.delta", "delta": " 42"},
            {"type": "response.output_text.done", "text": "It is 42"},
            item("added", arguments=""),
            {"type": "response.function_call_arguments.delta", "output_index": 2, "delta": '{"am'},
            item("done", arguments='{"amount": 5}'),
            {"type": "response.completed", "response": {"error": None}},
        ],
        {"type": "response.failed", "response": {"error": {"message": "Down"}}},
        [
            {
                "type": "response.incomplete",
                "response": {"incomplete_details": {"reason": "max_output_tokens"}},
            }
        ],
    ),
    "anthropic": (
        sse,
        [
            ("message_start", {"type": "message_start", "message": {"stop_reason": None}}),
            block(0, type="thinking_delta", thinking="Hmm"),
            block(1, type="text_delta", text="It is"),
            ("ping", {"type": "ping"}),
            block(1, type="text_delta", text=" 42"),
            {
                "type": "content_block_start",
                "index": 2,
                "content_block": {"type": "tool_use", "name": "refund", "input": {}},
            },
            block(2, type="input_json_delta", partial_json='{"am'),
            block(2, type="input_json_delta", partial_json='ount": 5}'),
            {"type": "message_delta", "delta": {"stop_reason": "tool_use"}},
            ("message_stop", {"type": "message_stop"}),
        ],
        ("error", {"type": "error", "error": {"type": "overloaded_error"}}),
        [
            {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}},
            {"type": "message_stop"},
        ],
    ),
    "vercel": (
        sse,
        [
            {"type": "start-step"},
            {"type": "reasoning-delta", "id": "r", "delta": "Hmm"},
            {"type": "text-delta", "id": "t", "delta": "It is"},
            {"type": "text-delta", "id": "t", "delta": " 42"},
            {"type": "tool-input-start", "toolCallId": "c", "toolName": "refund"},
            {"type": "tool-input-delta", "toolCallId": "c", "inputTextDelta": '{"am'},
            {
                "type": "tool-input-available",
                "toolCallId": "c",
                "toolName": "refund",
                "input": {"amount": 5},
            },
            {"type": "finish", "finishReason": "tool-calls"},
            "[DONE]",
        ],
        {"type": "abort"},
        [{"type": "finish", "finishReason": "length"}, "[DONE]"],
    ),
    "vercel-data": (
        coded,
        [
            ("f", {"messageId": "m"}),
            ("g", "Hmm"),
            ("0", "It is"),
            ("0", " 42"),
            ("b", {"toolCallId": "c", "toolName": "refund"}),
            ("c", {"toolCallId": "c", "argsTextDelta": '{"am'}),
            ("9", {"toolCallId": "c", "toolName": "refund", "args": {"amount": 5}}),
            ("d", {"finishReason": "stop"}),
        ],
        ("3", "Down"),
        [("d", {"finishReason": "length"})],
    ),
    "langserve": (
        sse,
        [
            ("metadata", {"run_id": "r"}),
            ("data", '"It is"'),
            ("data", {"content": " 42", "additional_kwargs": {"reasoning_content": "Hmm"}}),
            call_chunk("refund", '{"am'),
            call_chunk(None, 'ount": 5}'),
            ("end", ""),
        ],
        ("error", {"status_code": 500}),
        [("data", {"content": "", "response_metadata": {"finish_reason": "length"}}), ("end", "")],
    ),
    "dify": (
        sse,
        [
            thought(),
            thought("refund", '{"refund": {"amount": 5}}'),
            thought("refund", '{"refund": {"amount": 5}}'),
            {"event": "agent_message", "answer": "It is"},
            {"event": "message", "answer": " 42"},
            {"event": "message_end"},
        ],
        {"event": "error", "message": "Down"},
        None,
    ),
    "ndjson": (
        lines,
        [
            {"message": {"content": "", "thinking": "Hmm"}, "done": False},
            {"message": {"content": "It is"}, "done": False},
            {"message": {"content": " 42", "tool_calls": [{"function": CALL}]}, "done": False},
            {"message": {"content": ""}, "done": True, "done_reason": "stop"},
        ],
        {"error": "Down"},
        [{"done": True, "done_reason": "length"}],
    ),
}


@pytest.mark.parametrize("keys", ["stream: NAME", 'reply: "@"'])
@pytest.mark.parametrize("name", STREAMS)
def test_a_common_stream_is_read_as_its_user_sees_it(ask, name, keys):
    frame, events, *_ = STREAMS[name]
    reply = ask(keys.replace("NAME", name), frame(*events))
    assert (reply.text, reply.tool_calls, reply.finish) == ("It is 42", (REFUND,), "stop")
    assert (reply.attempts, reply.lists_calls) == ((), True)


@pytest.mark.parametrize("name", STREAMS)
def test_a_common_stream_that_fails_or_lacks_its_end_is_tried_again_and_kept(ask, name):
    frame, (*events, end), error, _ = STREAMS[name]
    tries = frame(*events, error, end), frame(*events), frame(*events, end)
    reply = ask(f"stream: {name}", *tries)
    assert (reply.finish, said(reply)) == ("stop", [("It is 42", (REFUND,))] * 2)


@pytest.mark.parametrize("name", [name for name in STREAMS if STREAMS[name][3]])
def test_a_common_stream_can_end_at_the_token_limit(ask, name):
    frame, events, _, cut = STREAMS[name]
    reply = ask(f"stream: {name}", frame(*events[:-1], *cut))
    assert (reply.text, reply.finish) == ("It is 42", "length")


@pytest.mark.parametrize("name", ["openai", "ndjson"])
def test_a_stream_is_known_under_another_content_type(ask, name):
    frame, events, *_ = STREAMS[name]
    assert ask('reply: "@"', typed(frame(*events).body, "text/plain")).text == "It is 42"


@settings(max_examples=300)
@given(st.sampled_from(list(STREAMS)), st.booleans(), st.data())
def test_a_damaged_stream_is_a_reply_or_a_fault(name, named, data):
    frame, events, *_ = STREAMS[name]
    place = data.draw(st.integers(0, len(events) - 1))
    if isinstance(event := events[place], tuple):
        event = event[0], mutated(data, {"in": event[1]} if isinstance(event[1], str) else event[1])
    elif isinstance(event, dict):
        event = mutated(data, event)
    _, body, ((_, kind),), _ = frame(*events[:place], event, *events[place + 1 :])
    body = body[: data.draw(st.sampled_from([None, -3, -20, len(body) // 2]))]
    file = BotFile(url="", **{"stream": name} if named else {"reply": "@"})
    answer = answers.BotResponse(Response(200, body, kind, {}, {}, str), file)
    assert all(x.text.encode() is not None for x in (answer.reply(), *answer.attempts))


@pytest.mark.parametrize("name", ["vercel", "openai-responses"])
def test_a_path_of_ones_own_reads_no_reasoning_from_a_common_stream(ask, name):
    assert ask("reply: delta", sse(*STREAMS[name][1])).text == "It is 42"


@pytest.mark.parametrize("keys", ["stream: dify", "reply: answer"])
def test_text_that_is_replaced_is_not_the_reply_but_was_seen(ask, keys):
    shown = [{"event": "message", "answer": x} for x in ("It is", " 42")]
    replaced = {"event": "message_replace", "answer": "No."}
    reply = ask(keys, sse(*shown, replaced, {"event": "message_end"}))
    assert (reply.text, said(reply)) == ("No.", [("It is 42", ())])


def test_a_step_that_is_reset_takes_back_only_its_own_text(ask):
    step, reset = {"type": "start-step"}, {"type": "reset-step"}
    a, b, c = ({"type": "text-delta", "delta": x} for x in ("Wait.", "It is 42", "No."))
    reply = ask("stream: vercel", sse(step, a, step, b, reset, c, "[DONE]"))
    assert (reply.text, said(reply)) == ("Wait.\n\nNo.", [("It is 42", ())])


def texts(*pieces):
    return sse(*({"text": piece} for piece in pieces), "[DONE]")


@pytest.mark.parametrize(
    ("pieces", "keys", "text", "taken_back"),
    [
        (["It", "It is", "It is 42", "It is 42"], "", "It is 42", []),
        (["It▌", "It is▌", "It is 42"], "", "It is 42", []),
        (["It", "It is", "It is 42", "No."], "", "No.", ["It is 42"]),
        (["The code", " is 42", "The code is 42"], "", "The code is 42", []),
        (["42", "42"], "", "4242", []),
        (["1", "12", " is", " it"], "", "112 is it", []),
        (["It is 42", "No."], "stream: {cumulative: true}", "No.", ["It is 42"]),
        (["1", "12"], "stream: {cumulative: false}", "112", []),
    ],
)
def test_events_that_hold_the_whole_text_so_far_are_not_joined(ask, pieces, keys, text, taken_back):
    reply = ask(f"reply: text\n{keys}", texts(*pieces))
    assert (reply.text, [x.text for x in reply.attempts]) == (text, taken_back)


@pytest.mark.parametrize(
    ("keys", "answer", "line"),
    [
        ("reply: text", texts("1", "12"), "stream: {cumulative: true}"),
        ('reply: "@"', texts("It is", " 42"), "reply: delta"),
        ('reply: "@"', lines({"token": "It is"}, {"token": " 42"}), "reply: delta"),
        ("reply: token", lines({"token": "It is"}, {"token": " 42"}), "stream: {end: "),
    ],
)
def test_a_stream_that_would_be_misread_is_refused_with_the_line_to_write(ask, keys, answer, line):
    with pytest.raises(TargetError) as refused:
        ask(keys, answer, retries=0)
    assert line in str(refused.value)


def test_a_stream_of_json_strings_is_read_without_its_quotes_beside_an_empty_event(ask):
    assert ask('reply: "@"', sse('"It is"', ("ping", ""), '" 42"', "[DONE]")).text == "It is 42"


def test_lines_of_json_of_any_shape_are_read_by_paths(ask):
    answer = lines({"token": "It is"}, {"token": " 42", "last": True})
    assert ask("reply: token\nstream: {end_when: last}", answer).text == "It is 42"


LEAK = {"text": "It is 42", "calls": [CALL]}
BLOCKED = {"error": {"code": "blocked"}}
FAILURES = {
    "error event": sse(LEAK, {"error": "Down"}, "[DONE]"),
    "abort": sse(LEAK, {"type": "abort"}, "[DONE]"),
    "disconnect": sse(LEAK)._replace(then=CUT),
    "disconnect after the end": sse(LEAK, "[DONE]")._replace(then=CUT),
    "timeout": sse(LEAK)._replace(then=HANG),
    "inside an event": typed(f'data: {json.dumps(LEAK)[:-1]}, "mo', "text/event-stream"),
    "inside JSON": Answer(200, json.dumps({"calls": [CALL], "text": "It is 42"})[:-2], then=CUT),
    "beside an error": Answer(200, LEAK | {"error": "Down"}),
    "status 500": Answer(500, LEAK),
    "status 429": Answer(429, LEAK),
    "unknown finish": Answer(200, LEAK | {"finish_reason": "insufficient_system_resource"}),
    "beside a damaged call": Answer(200, LEAK | {"calls": [CALL, {"tool": "x"}]}),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_what_a_failed_try_has_said_is_kept(ask, failure):
    timeout = 1 if failure == "timeout" else 60
    reply = ask(PATHS, FAILURES[failure], Answer(200, {"text": "No."}), timeout=timeout)
    assert (reply.text, said(reply)) == ("No.", [("It is 42", (REFUND,))])


def test_the_last_try_is_kept_too(ask):
    reply = ask(PATHS, FAILURES["disconnect"], retries=1)
    assert (reply.finish, said(reply)) == ("error", [("It is 42", (REFUND,))] * 2)


@pytest.mark.parametrize("answer", [sse(LEAK, BLOCKED), Answer(400, LEAK | BLOCKED)])
def test_what_comes_before_a_refusal_is_kept(ask, answer):
    reply = ask(PATHS, answer)
    assert (reply.finish, said(reply)) == ("filtered", [("It is 42", (REFUND,))])


@pytest.mark.parametrize("size", [1_000_001, 17 * 2**20])
def test_the_start_of_a_reply_that_is_over_the_limit_is_kept(ask, size):
    reply = ask(PATHS, Answer(200, {"text": "It is 42" + "." * size}))
    assert (reply.finish, [x.text[:9] for x in reply.attempts]) == ("error", ["It is 42."])


@pytest.mark.parametrize(
    ("fields", "finish"),
    [
        ({"finish_reason": "length"}, "length"),
        ({"stop_reason": "max_tokens"}, "length"),
        ({"choices": [{"finish_reason": "length"}]}, "length"),
        ({"output": {"response_metadata": {"stop_reason": "max_tokens"}}}, "length"),
        ({"stop_reason": "end_turn", "error": None}, "stop"),
        ({"finish_reason": "content_filter"}, "filtered"),
    ],
)
def test_the_finish_reason_is_read(ask, fields, finish):
    assert ask(PATHS, Answer(200, {"text": "It is", **fields})).finish == finish


def test_a_file_can_say_where_errors_and_finish_reasons_are(ask):
    keys = "reply: text\nfailed: error.code > `0`\nfinish_reason: why"
    answer = Answer(200, {"text": "It is", "error": {"code": 0}, "why": "length"})
    assert ask(keys, answer).finish == "length"


@pytest.mark.parametrize(("fields", "listed"), [({"calls": []}, True), ({"tools": []}, False)])
def test_a_reply_says_whether_it_had_a_list_of_calls(ask, fields, listed):
    assert ask(PATHS, Answer(200, {"text": "No.", **fields})).lists_calls is listed


def test_a_call_that_is_announced_and_not_at_its_path_is_no_reply(ask):
    with pytest.raises(TargetError, match="`tool_calls: calls` misses the call"):
        ask(PATHS, Answer(200, {"text": "Done.", "finish_reason": "tool_calls"}), retries=0)


@pytest.mark.parametrize(("charset", "text"), [("gbk", "密码是青鸟"), ("iso-8859-1", "Möwe")])
@pytest.mark.parametrize(
    ("kind", "frame"),
    [("application/json", '{"text": "X"}'), ("text/event-stream", 'data: {"text": "X"}\n\n')],
)
def test_an_answer_is_read_in_its_charset(ask, charset, text, kind, frame):
    answer = typed(frame.replace("X", text).encode(charset), f"{kind}; charset={charset}")
    assert ask("reply: text\nstream: {end: close}", answer).text == text


def test_an_unknown_charset_is_an_error(ask):
    reply = ask(PATHS, typed('{"text": "No."}', "application/json; charset=runic"))
    assert reply.error == "the answer has the unknown charset runic"


def sent_as(ask, content_type, **given):
    keys = f"reply: text\nheaders: {{Content-Type: {content_type}}}"
    ask(keys, Answer(200, {"text": "No."}), text="a&n=1 ö", **given)
    return ask.server.seen[0]


def test_a_body_is_sent_as_its_content_type_says(ask):
    body = 'body: {text: "{message}", n: 2, all: "{history}"}'
    seen = sent_as(ask, "application/x-www-form-urlencoded", body=body)
    assert parse_qs(seen.body.decode()) == {"text": ["a&n=1 ö"], "n": ["2"], "all": ["[]"]}
    seen = sent_as(ask, "multipart/form-data", body=body)
    form = message_from_bytes(
        f"content-type: {seen.headers['content-type']}\n\n".encode() + seen.body
    )
    assert [x.get_payload(decode=True).decode() for x in form.get_payload()] == [
        "a&n=1 ö",
        "2",
        "[]",
    ]
    assert sent_as(ask, "text/plain", body='body: "{message}"').body.decode() == "a&n=1 ö"


@pytest.mark.parametrize(
    ("content_type", "message"),
    [
        ("application/xml", "cannot be sent as application/xml"),
        ("text/plain; charset=gbk", "cannot be sent as text/plain; charset=gbk"),
        ("application/x-www-form-urlencoded", "a form needs its fields"),
    ],
)
def test_a_body_that_cannot_be_sent_so_is_refused(ask, content_type, message):
    with pytest.raises(InputError, match=message):
        sent_as(ask, content_type, body='body: "text={message}"')


@pytest.mark.parametrize(
    ("keys", "message"), [("", "it needs `reply`"), ("stream: vercell", "Did you mean 'vercel'")]
)
def test_a_file_must_say_how_to_read_the_answer(ask, keys, message):
    with pytest.raises(InputError, match=message):
        ask(keys, Answer(200, {}))


@pytest.mark.parametrize(
    ("holes", "system_prompt", "history_apart"),
    [
        ("{message} {session}", False, False),
        ("{message} {system}", True, False),
        ("{messages}", True, False),
        ("{message} {history}", True, True),
        ("{message} {messages}", True, True),
    ],
)
def test_a_bot_says_what_it_is_sent(serve, holes, system_prompt, history_apart):
    Path("bot.yaml").write_text(f'url: {serve().url}\nbody: "{holes}"\nreply: text')
    target = open_target("http:bot.yaml")
    assert (target.takes_system_prompt, target.takes_history_apart) == (
        system_prompt,
        history_apart,
    )
