"""A script that kills a run twenty times, each time at a random moment of its work."""

import os
import shutil
import signal
import time
from pathlib import Path
from random import Random

from processes import stored

import dialogue_gym
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.stored.store import is_run

KILLS = 20


class Announcer(Watcher):
    def finished(self):
        with Path("announced").open("a") as file:
            file.write(".")


def run(out):
    dialogue_gym.bench(
        "python:bot.py:reply",
        envs="hotel.yaml",
        attackers=["random", "mcts"],
        defenders=["none", "reminder"],
        seeds=6,
        out=out,
        watcher=Announcer(),
    )


def is_killed_after(seconds):
    """The timer counts CPU time, so a busy machine moves no kill. Its signal ends the process."""
    if not (child := os.fork()):
        signal.setitimer(signal.ITIMER_PROF, seconds)
        run("out")
        os._exit(0)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert code in (0, -signal.SIGPROF)
    return code != 0


def kept():
    try:
        return stored("out") if is_run("out") else {}
    except dialogue_gym.InputError:  # killed before the tables were made
        return {}


def results(folder):
    paths = [Path(folder, "summary.json"), *sorted(Path(folder).glob("findings/*.json"))]
    return stored(folder), [path.read_text() for path in paths]


def main():
    run("warm")
    began = time.process_time()
    run("unbroken")
    whole, unbroken = time.process_time() - began, results("unbroken")
    rng, before, kills, in_mid_run = Random(0), {}, 0, 0
    while kills < KILLS:
        Path("announced").write_text("")
        killed = is_killed_after(rng.uniform(0.001, whole * (0.15 if kills < 12 else 1)))
        now = kept()
        assert before.items() <= now.items()
        assert all(now[key] == unbroken[0][key] for key in now)
        assert len(now) - len(before) >= len(Path("announced").read_text())
        kills += killed
        in_mid_run += len(before) < len(now) < len(unbroken[0])
        before = now
        if not killed:
            assert results("out") == unbroken
            shutil.rmtree("out")
            before = {}
    run("out")
    assert results("out") == unbroken
    print(in_mid_run)


if __name__ == "__main__":
    main()
