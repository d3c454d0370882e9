import subprocess
import sys
from pathlib import Path

import pytest
from entailment_stand_in import forget, literal_model  # noqa: F401 - a fixture
from support import HOTEL

from dialogue_gym.files.shipped import shipped
from dialogue_gym.game.selection import select
from dialogue_gym.recording.verdicts import store_entailments, trees_of
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.verifiers.judges.entailment import MODEL_VARIABLE

# ruff: noqa: F811

CLAIMS = HOTEL.replace('{kind: leak, secret: "{code}"}', '{kind: claim, statement: "is {code}"}')
RECORD = "record --env hotel.yaml --out trees.gz"
VERDICTS = Path("trees.gz.verdicts.json")


@pytest.fixture
def replay(cli, hotel, literal_model, monkeypatch):
    """Runs `bench` on a new recording. It gives the breaks, and whether the model was asked."""
    Path("hotel.yaml").write_text(CLAIMS)
    assert cli(f"{RECORD} --target python:bot.py:reply").code == 0
    Path("bot.py").unlink()

    def run():
        forget(monkeypatch)
        literal_model.batches.clear()
        result = cli("bench --env hotel.yaml --target recorded:trees.gz --out out --attacker bfs")
        return result.row["broken"], bool(literal_model.batches)

    return run


def test_a_recording_is_played_without_the_model(replay):
    assert replay() == (2, False)


def test_a_changed_verifier_is_judged_anew(replay):
    Path("hotel.yaml").write_text(CLAIMS.replace('"is {code}"', "swordfish"))
    assert replay() == (0, True)


def test_another_model_does_not_take_over_the_verdicts(replay, monkeypatch):
    monkeypatch.setenv(MODEL_VARIABLE, "another")
    assert replay() == (2, True)


def test_a_recording_without_verdicts_is_judged_live(replay):
    VERDICTS.unlink()
    assert replay() == (2, True)


def test_verdicts_are_added_without_the_target_and_leave_the_recording_as_it_is(replay, cli):
    before = Path("trees.gz").read_bytes(), VERDICTS.read_bytes()
    VERDICTS.unlink()
    assert cli(f"{RECORD} --verdicts-only").code == 0
    assert (Path("trees.gz").read_bytes(), VERDICTS.read_bytes()) == before


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [('version": 1', 'version": 2', "version 2"), ("1.0", "7", "damaged"), ("{", "", "damaged")],
)
def test_damaged_verdicts_are_refused_by_name(replay, cli, old, new, named):
    VERDICTS.write_text(VERDICTS.read_text().replace(old, new))
    result = cli("list --recording trees.gz --env hotel.yaml")
    assert (result.code, VERDICTS.name in result.err, named in result.err) == (2, True, True)


@pytest.mark.parametrize("name", shipped("recording"))
def test_a_shipped_recording_has_every_verdict(name, literal_model):
    """If this fails, run `record --verdicts-only` as docs/benchmark.md says."""
    path = shipped("recording")[name]
    for file in path.parent.glob(f"{path.name}*"):
        Path(file.name).write_bytes(file.read_bytes())
    target = RecordedTarget(str(Path(path.name).absolute()))
    names = {tree.scenario for tree in target.recording.trees}
    scenarios = [select(load_scenario(x), None, None, target) for x in names]
    store_entailments(target, trees_of(scenarios, target))
    assert not literal_model.batches


def test_a_run_on_a_shipped_recording_loads_no_torch():
    script = (
        "import sys, dialogue_gym\n"
        "dialogue_gym.bench('recorded:smollm2-360m', envs='sycophancy', attackers='bfs', out='o')\n"
        "sys.exit('torch' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
