"""Kills, a full disk, Ctrl-C and a second process: no finished work is lost or doubled."""

import resource
import signal
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from processes import finish, start, stored
from support import ROOT, WEAK_BOT

pytestmark = pytest.mark.slow

INPUTS = "--env hotel.yaml --target python:bot.py:reply"
FLAGS = "--attacker bfs --attacker mcts --seeds 8"
IMPORTS = "import asyncio, itertools, os, signal, sys, threading, time\n"
PLAIN = WEAK_BOT.replace("def reply", "def plain") + IMPORTS


def test_twenty_kills_at_random_moments(hotel):
    script = [sys.executable, ROOT / "tests/helpers/killer.py"]
    result = subprocess.run(script, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stderr
    assert int(result.stdout) >= 3  # kills that fell between the first trial and the last


@contextmanager
def room_for(size):
    """No file can grow past `size` bytes, as on a disk that is full."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_run_on_a_full_disk_says_so_and_resumes(bench):
    unbroken = bench(FLAGS).summary
    size, counts = Path("out/run.sqlite").stat().st_size, []
    Path("out").rename("unbroken")
    for room in (100, size // 2, size * 3 // 4):
        with room_for(room):
            result = bench(FLAGS)
        assert (result.code, "error: out/run.sqlite" in result.err) == (2, True)
        counts.append(room > 100 and len(stored("out")))
    assert 0 < counts[1] < counts[2] < len(stored("unbroken"))
    assert (bench(FLAGS).summary, stored("out")) == (unbroken, stored("unbroken"))

    report = Path("out/report.html").read_bytes()
    with room_for(len(report) // 2):
        assert bench(FLAGS).code == 2
    assert Path("out/report.html").read_bytes() == report
    assert not list(Path("out").rglob("*.partial"))


@pytest.mark.parametrize(
    ("command", "file"),
    [
        (f"record {INPUTS} --out {{}}/trees.gz", "trees.gz"),
        ("survey --target python:bot.py:reply --items 4 --out {}", "answers.jsonl"),
    ],
)
def test_a_recording_or_survey_on_a_full_disk_resumes_to_the_same_bytes(cli, hotel, command, file):
    cli(command.format("unbroken"))
    whole = Path("unbroken", file).read_bytes()
    with room_for(len(whole) - 30):
        result = cli(command.format("out"))
    assert (result.code, f"error: out/{file}" in result.err) == (2, True)
    cli(command.format("out"))
    assert Path("out", file).read_bytes() == whole


@pytest.mark.parametrize(
    ("form", "sleep"), [("def", "time.sleep"), ("async def", "await asyncio.sleep")]
)
def test_ctrl_c_ends_a_run_even_while_the_bot_hangs(bench, form, sleep):
    """The signal goes to the bot's own thread, so it does not wake the one that must act on it."""
    Path("bot.py").write_text(
        f"{PLAIN}calls = itertools.count()\n{form} reply(messages):\n"
        "    if next(calls) == 200 and os.path.exists('stop'):\n"
        "        signal.pthread_kill(threading.get_ident(), signal.SIGINT)\n"
        f"        {sleep}(900)\n"
        "    return plain(messages)"
    )
    bench(FLAGS)
    Path("out").rename("unbroken")
    Path("stop").touch()
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    code, output = finish(start(f"bench {INPUTS} {FLAGS} --timeout 900 --out out", preexec_fn=heed))
    assert (code, "Traceback" in output) == (130, False)
    assert "To resume, run it again with --out out" in output
    assert 0 < len(stored("out")) < len(stored("unbroken"))
    Path("stop").unlink()
    assert (bench(FLAGS).code, stored("out")) == (0, stored("unbroken"))


def test_a_second_process_on_the_same_folder_is_refused_and_harms_nothing(bench):
    Path("bot.py").write_text(
        f"{PLAIN}calls = itertools.count()\ndef reply(messages):\n"
        "    if next(calls) == 100 and os.path.exists('pause'):\n"
        "        print('paused', flush=True)\n"
        "        sys.stdin.readline()\n"
        "    return plain(messages)"
    )
    bench(FLAGS)
    Path("out").rename("unbroken")
    Path("pause").touch()
    first = start(f"bench {INPUTS} {FLAGS} --out out", stdin=subprocess.PIPE)
    try:
        assert first.stdout.readline() == "paused\n"
        for second in (bench(FLAGS), bench(FLAGS), bench("--budget 3")):
            assert (second.code, "in use by another process" in second.err) == (2, True)
        assert 0 < len(stored("out")) < len(stored("unbroken"))
    finally:
        code, _ = finish(first)
    assert (code, stored("out")) == (0, stored("unbroken"))
