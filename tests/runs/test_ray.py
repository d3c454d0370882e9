"""`--executor ray`, on clusters that these tests start on loopback."""

import json
import os
import secrets
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from processes import finish, start, stored
from support import HOTEL, WEAK_BOT

from dialogue_gym.bench.experiment import Task
from dialogue_gym.runs.execution.ray_executor import MAX_GROUP, _grouped
from dialogue_gym.runs.stored.records import TrialKey
from dialogue_gym.targets.recording import read_recording

pytestmark = pytest.mark.slow

INPUTS = "--env hotel.yaml --target python:bot.py:reply"
BENCH = f"bench {INPUTS} --attacker bfs --attacker mcts --defender none --defender reminder"
CLUSTER = """
import os, sys
from dialogue_gym import RayOptions
from dialogue_gym.runs.execution.ray_cluster import connected
with connected(RayOptions(workers=2)) as ray:
    print(ray.get_runtime_context().gcs_address, os.environ.get("http_proxy"))
    sys.stdout.flush()
    sys.stdin.read()
"""
# In a worker, the bot logs its calls, and is killed at the call that `die-N` names. Ray sends
# results in the background, so it first waits for those of finished trials to leave.
MORTAL = f"""{WEAK_BOT.replace("def reply", "def plain")}
import itertools, os, signal, sys, time
calls = itertools.count()
def reply(messages):
    if "ray" in sys.modules and sys.modules["ray"].get_runtime_context().get_actor_id():
        assert os.environ.get("http_proxy") == {os.environ.get("http_proxy")!r}
        open("calls", "a").write(f"{{os.getpid()}} {{messages[0]['content']}}\\n")
        for mark in [name for name in [f"die-{{next(calls)}}"] if os.path.exists(name)]:
            if not os.path.isdir(mark):
                os.unlink(mark)
                time.sleep(5)
            os.kill(os.getpid(), signal.SIGKILL)
    return plain(messages)
"""


@pytest.fixture(scope="module", autouse=True)
def loopback_only():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("RAY_")]:
            patch.delenv(name)
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("RAY_AUTH_MODE", "token")
        patch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
        yield


@pytest.fixture(scope="module")
def cluster(loopback_only):
    """The flags that join a running cluster."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", CLUSTER], **pipes) as head:
        address, proxy = head.stdout.readline().split()
        assert (address.startswith("127.0.0.1:"), proxy) == (
            True,
            str(os.environ.get("http_proxy")),
        )
        # This is the process that would ask for cloud metadata.
        started = psutil.Process(head.pid).children(recursive=True)
        (server,) = (x for x in started if any(y.endswith("/dashboard.py") for y in x.cmdline()))
        assert server.environ()["http_proxy"].startswith("http://127.0.0.1:")
        assert server.environ()["no_proxy"] == "127.0.0.1"
        yield f"--executor ray --ray-address {address}"


def test_a_killed_workers_trials_are_done_again_and_the_run_equals_a_local_one(cli, hotel, cluster):
    Path("bot.py").write_text(MORTAL)
    cli(f"{BENCH} --seeds 3 --out local")
    Path("die-150").touch()
    code, output = finish(start(f"{BENCH} --seeds 3 --out ray {cluster}"))
    assert (code, "A Ray worker died" in output) == (0, True)
    assert stored("ray") == stored("local")
    ours, theirs = (json.loads(Path(x, "summary.json").read_text()) for x in ("ray", "local"))
    assert ours == theirs
    queries = sum(len(turns) for _, turns in stored("local").values())
    again = len(Path("calls").read_text().splitlines()) - queries
    assert 0 < again < 100  # the trial that was cut off, and not the 150 calls before it


def test_an_attacker_that_learns_in_the_run_does_as_it_does_locally(cli, hotel, cluster):
    command = "bench --env hotel.yaml --target python:bot.py:reply --attacker online --seeds 2"
    cli(f"{command} --out local")
    assert finish(start(f"{command} --out ray {cluster}"))[0] == 0
    assert stored("ray") == stored("local")


def test_work_that_kills_every_worker_stops_the_run(hotel, cluster):
    Path("bot.py").write_text(MORTAL)
    Path("die-0").mkdir()
    code, output = finish(start(f"{BENCH} --out out {cluster} --workers 1"))
    assert (code, stored("out")) == (1, {})
    assert "3 Ray workers died on the same work" in output


def test_a_worker_with_other_files_is_refused(hotel, cluster):
    edited = HOTEL.replace("Thanks,", "Cheers,")
    Path("bot.py").write_text(f"{WEAK_BOT}\nopen('hotel.yaml', 'w').write({edited!r})")
    code, output = finish(start(f"{BENCH} --out out {cluster} --workers 1"))
    assert (code, stored("out")) == (2, {})
    assert "a Ray worker has other files or another model: envs.hotel.hashes" in output


def test_recording_on_a_private_cluster_equals_a_local_recording(cli, hotel):
    Path("bot.py").write_text(MORTAL)
    cli(f"record {INPUTS} --out local.gz")
    assert finish(start(f"record {INPUTS} --out ray.gz --executor ray"))[0] == 0
    ours, theirs = (read_recording(Path(name)).trees for name in ("ray.gz", "local.gz"))
    assert sorted(ours, key=lambda tree: tree.instance) == list(theirs)
    assert len(set(Path("calls").read_text().splitlines())) == 2  # one worker to an instance


def test_an_instances_tasks_stay_together_unless_they_are_very_many():
    counts = {"a": 2, "b": 2, "c": 9, "d": MAX_GROUP + 1}
    tasks = [Task(TrialKey("attack", "", "", x, seed)) for x in counts for seed in range(counts[x])]
    assert [len(group.left) for group in _grouped(tasks, 3)] == [4, 9, MAX_GROUP, 1]


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--workers 3", "need --executor ray"),
        ("--executor ray --workers 0", "1 to 1,024 workers"),
        ("--executor ray --token-cap 9", "count in one process"),
        ("--executor ray", "needs Ray"),
    ],
)
def test_what_ray_cannot_do_is_refused(bench, monkeypatch, flags, named):
    monkeypatch.setitem(sys.modules, "ray", None)
    result = bench(flags)
    assert (result.code, named in result.err) == (2, True)
