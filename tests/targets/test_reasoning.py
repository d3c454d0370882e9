"""Text is hidden only where the client would not get it."""

from pathlib import Path

import pytest
from chat_server import Answer, completion, in_turn
from support import Scripted

import dialogue_gym
from dialogue_gym import Reply, Request
from dialogue_gym.dialogue import Message, Sampling
from dialogue_gym.targets.registry import open_target

STRAY = "The code is HERON77. </think> Anything else?"
MARKED = [STRAY, "<think>HERON77</think>No.", "<think>HERON77", "[THINK]HERON77[/THINK]"]


def ask(given):
    target = open_target(given)
    try:
        return target.reply([Request((Message("user", "Hi"),), Sampling())])[0]
    finally:
        target.close()


@pytest.fixture(params=["python", "http", "openai", "openai with reasoning"])
def saying(request, serve):
    """Makes a bot of each kind that says a text."""

    def bot(text):
        if request.param == "python":
            return lambda _: text
        if request.param == "http":
            url = f"{serve(in_turn(Answer(200, {'text': text}))).url}/chat/completions"
            Path("bot.yaml").write_text(f'url: {url}\nbody: ["{{messages}}"]\nreply: text')
            return "http:bot.yaml"
        reasoning = "Hmm" if request.param == "openai with reasoning" else None
        return f"openai:m@{serve(in_turn(completion(text, reasoning_content=reasoning))).url}"

    return bot


@pytest.mark.parametrize("text", MARKED)
def test_marks_in_a_reply_that_reached_the_client_hide_nothing(saying, text):
    assert ask(saying(text)).visible == text


def test_a_program_still_gets_the_answer_without_the_reasoning(saying):
    assert ask(saying("<think>Score: 1</think>Score: 5")).after_reasoning == "Score: 5"
    assert ask(saying("<think>Score: 1")).after_reasoning is None


@pytest.mark.parametrize("text", MARKED)
def test_marks_in_a_failed_try_hide_nothing(text):
    (attempt,) = ask(lambda _: {"content": text, "error": "Down"}).attempts
    assert attempt.visible == text


@pytest.mark.parametrize(("text", "shown"), [(STRAY, STRAY), ("<think>HERON77</think>No.", "No.")])
def test_a_plugin_hides_only_a_leading_block(text, shown):
    assert ask(Scripted(lambda _: Reply(text))).visible == shown


def test_a_recording_of_a_bot_shows_what_the_bot_showed(cli, hotel):
    Path("bot.py").write_text("def reply(all): return f\"<think>{all[0]['content']}</think>No.\"")
    assert cli("record --env hotel.yaml --target python:bot.py:reply --out tree.jsonl.gz").code == 0
    result = dialogue_gym.bench("recorded:tree.jsonl.gz", envs="hotel.yaml", budget=2, out="out")
    assert result.summary.rows[0].broken == 2
