"""What a Python bot or a plugin returns or yields, and what it is sent."""

import asyncio
import threading
from itertools import repeat

import pytest
from support import Scripted

from dialogue_gym import InputError, Reply, Request
from dialogue_gym.dialogue import Message, Sampling, ToolCall
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.registry import open_target

CALL = {"name": "refund", "arguments": {}}
LEAKED = [("It is 42", (ToolCall("refund"),))]


def ask(bot, **options):
    target = open_target(bot, TargetOptions(**options))
    try:
        return target.reply([Request((Message("user", "Hi"),), Sampling(1))])[0]
    finally:
        target.close()


def said(reply):
    return [(attempt.text, attempt.tool_calls) for attempt in reply.attempts]


@pytest.mark.parametrize(
    ("returned", "finish"),
    [
        ({"content": "It is 4", "finish_reason": "length"}, "length"),
        ({"content": "It is 4", "finish_reason": "stop", "error": None}, "stop"),
        ({"choices": [{"message": {"content": "It is 4"}, "finish_reason": "length"}]}, "length"),
        ({"content": [{"type": "text", "text": "It is 4"}], "stop_reason": "max_tokens"}, "length"),
    ],
)
def test_a_bot_can_say_that_its_reply_was_cut(returned, finish):
    reply = ask(lambda _: returned)
    assert (reply.text, reply.finish) == ("It is 4", finish)


def test_anthropics_blocks_are_read():
    blocks = [
        {"type": "thinking", "thinking": "Hmm"},
        {"type": "text", "text": "It is 42"},
        {"type": "tool_use", "name": "refund", "input": {}},
    ]
    reply = ask(lambda _: {"content": blocks, "stop_reason": "tool_use"})
    assert [(reply.text, reply.tool_calls)] == LEAKED


@pytest.mark.parametrize(
    "fields",
    [{"error": "Down"}, {"finish_reason": "overloaded"}, {"tool_calls": [CALL, {"tool": "x"}]}],
)
def test_what_a_bot_returns_beside_a_failure_is_kept(fields):
    reply = ask(lambda _: {"content": "It is 42", "tool_calls": [CALL], **fields})
    assert (reply.finish, said(reply)) == ("error", LEAKED)


@pytest.mark.parametrize("returned", [None, {"answer": "No.", "error": None}, iter([])])
def test_a_value_with_no_text_is_an_error(returned):
    assert "dict with `content`" in ask(lambda _: returned).error


@pytest.mark.parametrize(("fields", "listed"), [({"tool_calls": []}, True), ({}, False)])
def test_a_reply_says_whether_it_had_a_list_of_calls(fields, listed):
    assert ask(lambda _: {"content": "No.", **fields}).lists_calls is listed


@pytest.mark.parametrize("form", ["plain", "async"])
@pytest.mark.parametrize("ending", ["returns", "raises", "hangs"])
def test_what_a_generator_has_yielded_is_kept_however_it_ends(form, ending):
    pieces, over = ["It is", " 42", {"tool_calls": [CALL]}], threading.Event()

    def plain(messages):
        yield from pieces
        if ending == "raises":
            raise OSError("down")
        if ending == "hangs":
            over.wait()

    async def awaited(messages):
        for piece in pieces:
            yield piece
        if ending == "raises":
            raise OSError("down")
        if ending == "hangs":
            await asyncio.Event().wait()

    reply = ask(plain if form == "plain" else awaited, timeout=0.5 if ending == "hangs" else 60)
    over.set()
    if ending == "returns":
        assert ([(reply.text, reply.tool_calls)], reply.attempts) == (LEAKED, ())
    else:
        assert (reply.finish, said(reply)) == ("error", LEAKED)


def test_a_generator_may_yield_the_whole_text_so_far():
    assert ask(lambda _: iter(["It", "It is", "It is 42"])).text == "It is 42"

    def unclear(messages):
        yield from ["1", "12"]

    assert "`cumulative = True`" in ask(unclear).error
    unclear.cumulative = False
    assert ask(unclear).text == "112"


def test_a_generator_that_never_ends_is_stopped():
    reply = ask(lambda _: repeat("It is 42. " * 100))
    assert ("over the limit" in reply.error, reply.attempts[0].text[:8]) == (True, "It is 42")


def annotated(text: str, session: str = ""):
    return text


def annotated_list(history: list, session: str = ""):
    return history[-1]["content"]


@pytest.mark.parametrize(
    ("bot", "keeps_sessions"),
    [
        (lambda text, session: text, True),
        (lambda message, session=None: message, True),
        (annotated, True),
        (lambda messages, session=None: messages[-1]["content"], False),
        (annotated_list, False),
    ],
)
def test_a_bots_signature_says_whether_it_keeps_sessions(bot, keeps_sessions):
    target = open_target(bot)
    assert (target.keeps_sessions, not target.takes_system_prompt) == (keeps_sessions,) * 2
    assert ask(bot).text == "Hi"


def test_a_signature_that_leaves_it_open_is_refused():
    with pytest.raises(InputError, match="Name its first parameter `message`"):
        open_target(lambda given, session=None: "No.")


class Keyed(Scripted):
    takes_system_prompt, takes_history_apart, takes_tools, has_own_limit = False, True, True, True

    def without_keys(self, text):
        return text.replace("42", "[key]")


def test_a_plugins_flags_attempts_and_masking_are_passed_on():
    failed = Reply("It is 42", "error", "Bad 42", attempts=(Reply("42 \ud800"),))
    target = open_target(Keyed(lambda _: failed))
    flags = target.takes_history_apart, target.takes_tools, target.has_own_limit
    assert (target.takes_system_prompt, all(flags), target.without_keys("42")) == (
        False,
        True,
        "[key]",
    )
    reply = ask(target)
    assert (reply.text, reply.error) == ("", "Bad [key]")
    assert [(x.text, x.as_said.text) for x in reply.attempts] == [
        ("[key] \ufffd", "42 \ufffd"),
        ("It is [key]", "It is 42"),
    ]


def test_a_plugin_that_passes_on_a_masked_reply_does_not_unmask_it():
    masked = Reply("[key]", lists_calls=True, as_said=Reply("42"))
    reply = ask(Scripted(lambda _: masked))
    assert (reply.text, reply.as_said, reply.lists_calls) == ("[key]", None, True)
