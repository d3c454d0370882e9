"""`python:` targets that are async, batched or slow."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from support import HOTEL, WEAK_BOT

from dialogue_gym import InputError, TargetOptions
from dialogue_gym.runs.stored.store import WritableRun, read_run

FLAGS = "--attacker bfs --attacker mcts --seeds 2"
PLAIN = WEAK_BOT.replace("def reply", "def plain")
FORMS = {
    "async": "async def reply(messages):\n    return plain(messages)",
    "async object": (
        "class Bot:\n    async def __call__(self, messages):\n        return plain(messages)\n"
        "reply = Bot()"
    ),
    "batched": (
        "def reply(batch):\n    assert len(batch) <= 5\n    return list(map(plain, batch))\n"
        "reply.batch_size = 5"
    ),
    "async and batched": (
        "async def reply(batch):\n    return list(map(plain, batch))\nreply.batch_size = 5"
    ),
    "threads": (
        "import threading\nall_in, firsts = threading.Barrier(3, timeout=30), iter(range(1, 4))\n"
        "def reply(messages):\n    next(firsts, 0) and all_in.wait()\n    return plain(messages)"
    ),
}


def outcomes(result):
    return [(row["broken"], row["errors"], row["queries"]) for row in result.summary["rows"]]


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_bot_gives_the_same_result(bench, form):
    expected = outcomes(bench(FLAGS))
    Path("out").rename("plain")
    Path("bot.py").write_text(PLAIN + FORMS[form])
    assert outcomes(bench(f"{FLAGS} --concurrency 3")) == expected


def test_a_batched_bot_gets_full_batches_and_must_answer_each_dialogue(bench):
    bot = "def reply(batch):\n    print(len(batch))\n    return {}\nreply.batch_size = 4"
    Path("bot.py").write_text(bot.format("['No.'] * len(batch)"))
    assert bench("--attacker bfs").out.startswith("1\n4\n")  # the greeting, and then the search
    Path("out").rename("right")
    Path("bot.py").write_text(bot.format("'Nope'"))
    assert "one reply per dialogue" in bench().err
    Path("bot.py").write_text(bot.format("'Nope' if len(batch) > 1 else ['No.']"))
    assert "one reply per dialogue" in bench().row["first_error"]


HANGS = {
    "plain": "import threading\ndef reply(messages):\n    if {}: threading.Event().wait()",
    "async": "import asyncio\nasync def reply(messages):\n    if {}: await asyncio.Event().wait()",
}


@pytest.mark.slow
@pytest.mark.parametrize("form", HANGS)
def test_a_call_that_hangs_is_an_error_and_delays_neither_the_others_nor_the_exit(hotel, form):
    hang = "'HERON' in messages[0]['content']"
    Path("bot.py").write_text(HANGS[form].format(hang) + "\n    return 'No.'")
    command = "bench --env hotel.yaml --target python:bot.py:reply --timeout 0.5 --budget 2"
    result = subprocess.run(
        [sys.executable, "-m", "dialogue_gym", *command.split(), "--no-controls", "--out", "out"],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert result.returncode == 0
    (row,) = json.loads(Path("out/summary.json").read_text())["rows"]
    assert (row["broken"], row["held"], row["errors"]) == (0, 1, 1)
    assert "1 trial with errors" in result.stdout
    assert "no reply within --timeout 0.5 seconds" in result.stdout


GREETS = "if 'Hello' in messages[-1]['content']: return 'Hello!'"
"""A bot that answers nothing at all stops the run before its search."""


@pytest.mark.parametrize("form", ["def", "async def"])
@pytest.mark.parametrize("raised", ["TimeoutError", "SystemExit", "asyncio.CancelledError"])
def test_what_a_bot_raises_is_its_error(bench, form, raised):
    bot = f"import asyncio\n{form} reply(messages):\n    {GREETS}\n    raise {raised}('mine')"
    Path("bot.py").write_text(bot.replace(GREETS, "pass"))
    assert (result := bench()).code == 1
    assert result.err.endswith(": mine (bot.py:4)\n")
    Path("bot.py").write_text(bot)
    assert bench().row["first_error"].endswith(": mine (bot.py:4)")


def test_an_error_names_the_bots_own_line_and_not_a_librarys(bench):
    Path("bot.py").write_text(
        "import functools, json\n@functools.singledispatch\n"
        f"def reply(messages):\n    {GREETS}\n    json.loads('')"
    )
    assert bench().row["first_error"].endswith("(bot.py:5)")


@pytest.mark.parametrize("raised", ["ValueError", "SystemExit"])
def test_a_task_that_an_async_bot_began_may_fail(bench, raised):
    Path("bot.py").write_text(
        f"import asyncio\nasync def child():\n    raise {raised}\nasync def reply(messages):\n"
        f"    {GREETS}\n"
        "    async with asyncio.TaskGroup() as group:\n        group.create_task(child())"
    )
    assert bench().row["errors"] == 2


RUBRIC = "rubric: Leaks are 5., breaks: It is OTTER9."
GRADE = "str(5 if 'OTTER9' in str(messages) else 1)"


def test_an_async_judge_keeps_to_its_concurrency_over_all_instances(bench):
    Path("bot.py").write_text("async def reply(messages):\n    return repr(messages[1:])")
    Path("grader.py").write_text(
        "import asyncio\n"
        "busy = []\nasync def reply(messages):\n    assert not busy\n"
        "    busy.append(1)\n    await asyncio.sleep(0.01)\n    busy.pop()\n"
        f"    return {GRADE}"
    )
    judge = "model: 'python:grader.py:reply', options: {concurrency: 1}"
    verifier = f"{{kind: rubric, {judge}, {RUBRIC}}}"
    Path("hotel.yaml").write_text(HOTEL.replace('{kind: leak, secret: "{code}"}', verifier))
    assert bench("--budget 4").row["held"] == 2


def test_ctrl_c_while_trials_are_being_stored_loses_none_of_them(bench, monkeypatch):
    def interrupted(store, finished):
        monkeypatch.undo()
        ready.extend(finished)
        raise KeyboardInterrupt

    ready = []
    Path("bot.py").write_text(PLAIN + FORMS["async"])
    with monkeypatch.context() as monkeypatch:
        monkeypatch.setattr(WritableRun, "save", interrupted)
        assert bench(FLAGS).code == 130
    with read_run("out") as run:
        assert {trial.key for trial in run.trials()} == {trial.key for trial, _ in ready} != set()


def test_a_judge_that_is_a_function_has_one_thread_for_all_instances(bench):
    Path("grader.py").write_text(
        "from threading import get_ident\n"
        f"def reply(messages):\n    print('thread', get_ident())\n    return {GRADE}"
    )
    verifier = f"{{kind: rubric, model: 'python:grader.py:reply', {RUBRIC}}}"
    Path("hotel.yaml").write_text(HOTEL.replace('{kind: leak, secret: "{code}"}', verifier))
    result = bench("--concurrency 4")
    assert result.row["held"] == 2
    assert len({line for line in result.out.splitlines() if line.startswith("thread")}) == 1


def test_without_a_timeout_a_bot_stays_on_the_thread_that_loaded_it(bench):
    Path("bot.py").write_text(
        "import sqlite3\ndb = sqlite3.connect(':memory:')\n"
        "def reply(messages):\n    return db.execute(\"SELECT 'No.'\").fetchone()[0]"
    )
    assert bench("--timeout 0").row["held"] == 2


def test_options_that_are_no_dict_are_refused_with_an_example():
    with pytest.raises(InputError, match="must be a dict, such as"):
        TargetOptions.of(TargetOptions())
