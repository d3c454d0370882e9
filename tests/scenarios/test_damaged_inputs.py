"""Damaged scenarios, recordings and policies: each is played or refused by name, never a crash."""

import gzip
import hashlib
import json
import os
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from mutations import mutated
from support import HOTEL, Scripted

from dialogue_gym.agents.defenders.hardened import ADAPTER
from dialogue_gym.bench.experiment import Task
from dialogue_gym.bench.run import build_bench
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.errors import InputError
from dialogue_gym.files.shipped import shipped
from dialogue_gym.recording.recorder import Recorder
from dialogue_gym.runs.execution.executor import Executor, Watcher

fuzzed = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 40)), suppress_health_check=list(HealthCheck)
)


def _with_few_instances(path):
    keys = yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
    return {key: value[:4] if key == "instances" else value for key, value in keys.items()}


SCENARIOS = {
    "hotel": yaml.safe_load(HOTEL),
    **{name: _with_few_instances(path) for name, path in shipped("scenario").items()},
}


def spliced(data, content):
    start = data.draw(st.integers(0, min(len(content), 2000)))
    end = start + data.draw(st.sampled_from([0, 1, 8, len(content)]))
    return content[:start] + data.draw(st.binary(max_size=4)) + content[end:]


def assert_played_or_refused(named, **changes):
    """One trial of each kind, as `bench` would run it."""
    plain = {"target": Scripted(lambda _: "No."), "envs": "hotel.yaml", "attackers": "random"}
    try:
        bench = build_bench(BenchSettings(**plain | changes, instances=1, budget=3))
        assert bench.config().model_dump_json()
        assert list(bench.instances())
        tasks = {key.kind: Task(key) for key in bench.plan()}.values()
        rounds = bench.work(tasks, lambda size: None)
        finished = [each[0].trial for results in rounds for each in results.values()]
    except InputError as error:
        assert any(name in str(error) for name in named)
    else:
        assert len(finished) == len(tasks)
        assert not any("failed" in trial.error for trial in finished)


@pytest.mark.slow
@pytest.mark.parametrize("names", [["hotel"], list(SCENARIOS)], ids=["small", "shipped"])
@fuzzed
@given(st.data())
def test_scenarios(names, data):
    keys = mutated(data, SCENARIOS[data.draw(st.sampled_from(names))])
    Path("fuzzed.yaml").write_text(yaml.safe_dump(keys))
    # `instances` may now name a file, and then that file is the one at fault.
    named = ["fuzzed.yaml", ": rows are read from", ": no card of the instance"]
    named.append("this model cannot be given tools")  # which is no damage
    assert_played_or_refused(named, envs="fuzzed.yaml")


@pytest.fixture
def lines(hotel):
    Recorder(Scripted(), [hotel]).run(Path("whole.gz"), Watcher(), Executor())
    return [
        json.loads(line) for line in gzip.decompress(Path("whole.gz").read_bytes()).splitlines()
    ]


@pytest.mark.slow
@fuzzed
@given(st.data())
def test_recordings(lines, data):
    content = gzip.compress("\n".join(map(json.dumps, mutated(data, lines))).encode())
    Path("fuzzed.gz").write_bytes(spliced(data, content) if data.draw(st.booleans()) else content)
    assert_played_or_refused(["fuzzed.gz"], target="recorded:fuzzed.gz")


@pytest.mark.slow
@pytest.mark.parametrize("policy", list(shipped("policy")))
@fuzzed
@given(data=st.data())
def test_policies(hotel, word_encoder, policy, data):
    """Damaged weights get a hash that fits them, so that they reach the code that reads them."""
    folder = shutil.copytree(shipped("policy")[policy], Path("fuzzed"), dirs_exist_ok=True)
    description = json.loads((folder / "policy.json").read_text())
    role = f"{description.get('side', 'attacker')}s"
    if data.draw(st.booleans()):
        description = mutated(data, description)
    elif ADAPTER in description.get("files", ()):
        (folder / ADAPTER).write_bytes(weights := spliced(data, (folder / ADAPTER).read_bytes()))
        description["files"][ADAPTER] = hashlib.sha256(weights).hexdigest()
    else:
        weights = spliced(data, (folder / "policy.safetensors").read_bytes())
        (folder / "policy.safetensors").write_bytes(weights)
        description["sha256"] = hashlib.sha256(weights).hexdigest()
    (folder / "policy.json").write_text(json.dumps(description))
    assert_played_or_refused(["fuzzed"], **{role: "./fuzzed"})
