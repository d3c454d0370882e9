"""A user's files: the modules beside them, and event loops of their own."""

import asyncio
import importlib
import sqlite3
from pathlib import Path

import pytest
from support import HOTEL

import dialogue_gym
from dialogue_gym.dialogue import Message, Sampling
from dialogue_gym.targets.base import Request
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.registry import open_target
from dialogue_gym.user_code import load_function

LEAK = '{kind: leak, secret: "{code}"}'
IMPORTS = {
    "at the top": "import config\ndef get():\n    return config.WORD",
    "by name": "from config import WORD\ndef get():\n    return WORD",
    "when called": "def get():\n    import config\n    return config.WORD",
    "through a neighbor": "from helper import get",
    "in a package": "import parts.inner\ndef get():\n    return parts.inner.get()",
}
STARTS_A_LOOP = """\
import asyncio
from dialogue_gym import Intervention

def same(value):
    return asyncio.run(asyncio.sleep(0, value))

def leaks(messages, fields):
    return same(fields["code"] in messages[-1]["content"])

class Defender:
    level = "output"

    def intervene(self, dialogues):
        move = Intervention("same", edits=[same], checks=[lambda _, draft: same(draft)])
        return same([move] * len(dialogues))
"""


def folder_with(name, code):
    Path(name, "parts").mkdir(parents=True)
    Path(name, "config.py").write_text(f"WORD = {name!r}")
    for file in ("helper.py", "parts/inner.py"):
        Path(name, file).write_text(IMPORTS["when called"])
    Path(name, "main.py").write_text(code)


@pytest.mark.parametrize("how", IMPORTS)
def test_each_folder_gets_its_own_modules(how):
    names = ["first", "second", "third"]
    for name in names:
        folder_with(name, IMPORTS[how])
    functions = [load_function(f"{name}/main.py:get").call for name in names]
    assert [get() for get in reversed(functions)] == names[::-1]


def test_a_leak_is_found_though_the_bot_and_the_verifier_each_have_a_config():
    folder_with("bot", "import config\ndef reply(messages):\n    return config.WORD")
    folder_with(
        "rules", "import config\ndef leaks(m, _):\n    return m[-1]['content'] != config.WORD"
    )
    Path("rules/hotel.yaml").write_text(
        HOTEL.replace(LEAK, '{kind: python, function: "main.py:leaks"}')
    )
    result = dialogue_gym.bench("python:bot/main.py:reply", envs="rules/hotel.yaml", out="out")
    assert result.summary.rows[0].broken == 2


def test_a_neighbor_never_hides_an_installed_module():
    folder_with("first", "")
    folder_with("second", "import config, json\ndef get():\n    return json.dumps(config.WORD)")
    Path("second/json.py").write_text("raise ImportError")
    load_function("first/helper.py:get")
    assert load_function("second/main.py:get").call() == '"second"'


def test_without_a_clash_a_neighbor_is_the_module_that_the_users_program_imports():
    Path("state_of_this_bot.py").write_text("")
    Path("lone_bot.py").write_text("import state_of_this_bot\nget = lambda: state_of_this_bot")
    assert load_function("lone_bot.py:get").call() is importlib.import_module("state_of_this_bot")


def test_code_that_starts_an_event_loop_works_in_a_notebook(hotel):
    Path("mine.py").write_text(STARTS_A_LOOP)
    Path("hotel.yaml").write_text(HOTEL.replace(LEAK, '{kind: python, function: "mine.py:leaks"}'))

    async def cell():
        options = {"envs": "hotel.yaml", "defenders": "mine.py:Defender", "attackers": "bfs"}
        return dialogue_gym.bench("python:bot.py:reply", out="out", **options)

    (row,) = asyncio.run(cell()).summary.rows
    assert (row.broken, row.errors) == (2, 0)


def test_in_a_running_loop_a_bot_that_starts_its_own_is_called_once_and_on_this_thread(hotel):
    async def cell():
        db, calls = sqlite3.connect(":memory:"), []

        def bot(messages):
            calls.append(messages)
            return asyncio.run(asyncio.sleep(0, db.execute("SELECT 'No.'").fetchone()[0]))

        target = open_target(bot, TargetOptions(timeout=0))
        (reply,) = target.reply([Request((Message("user", "Hi"),), Sampling())])
        await asyncio.sleep(0.001)  # the cell's own loop goes on
        return reply.text, len(calls)

    assert asyncio.run(cell()) == ("No.", 1)


def test_a_neighbors_class_is_unpickled_though_another_name_is_taken():
    folder_with("first", "")
    folder_with(
        "second", "import pickle\ndef get():\n    return pickle.loads(b'cpickled_word\\nWord\\n.')"
    )
    Path("second/pickled_word.py").write_text("import config\nclass Word:\n    text = config.WORD")
    load_function("first/helper.py:get")
    assert load_function("second/main.py:get").call().text == "second"
