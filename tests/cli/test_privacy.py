"""What the commands write stays in the folder that they were given, for its owner alone."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from dialogue_gym.files import write_atomically
from dialogue_gym.runs.stored import store

BOT = "--env hotel.yaml --target python:bot.py:reply"


@pytest.fixture(autouse=True)
def open_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def mode(path):
    return Path(path).stat().st_mode & 0o777


def open_to_others(folder):
    return [str(x) for x in Path(folder).rglob("*") if not x.is_symlink() and mode(x) & 0o077]


@pytest.mark.slow
def test_all_that_a_command_writes_is_for_its_owner_alone(cli, hotel):
    Path("second.yaml").write_text("kind: forbidden\nwords: MARLIN42\n")
    Path("replies.csv").write_text("reply\nNo.\n")
    Path("mine").mkdir()
    for command in (
        f"bench {BOT} --out mine/new/run --wandb offline",
        f"bench {BOT} --out mine",
        f"replay mine {BOT} --junit mine/ci/junit.xml",
        f"explain mine {BOT}",
        "judge mine --verifier second.yaml",
        "judge replies.csv --kind refusal --out mine/judged/replies.jsonl",
        "report mine mine/new/run",
        "export mine --out mine/turns.csv",
        "survey big-five --target python:bot.py:reply --out mine/survey",
        f"record {BOT} --out mine/trees/hotel.jsonl.gz",
        f"train {BOT} --budget 512 --out mine/policy",
    ):
        before = set(Path("mine").rglob("*"))
        done = cli(command)
        assert set(Path("mine").rglob("*")) > before, (command, done.err)
        assert open_to_others("mine") == [], command
    assert mode("mine") == 0o777


def test_a_run_that_was_open_to_others_is_closed_when_it_resumes(bench):
    bench()
    for path in Path("out").rglob("*"):
        if path.is_file():
            path.chmod(0o644)
    bench()
    assert open_to_others("out") == []


def test_the_journal_of_a_run_is_private_too(bench, monkeypatch):
    modes, row = [], store._query_row

    def noting(query):
        modes.append(mode("out/run.sqlite-journal"))
        return row(query)

    monkeypatch.setattr(store, "_query_row", noting)
    bench()
    assert set(modes) == {0o600}


def test_what_a_kill_left_is_not_written_through():
    Path("other").write_text("kept")
    Path("page.html.partial").symlink_to("other")
    write_atomically(Path("page.html"), "secret")
    assert (Path("other").read_text(), mode("page.html")) == ("kept", 0o600)


@pytest.mark.slow
def test_a_default_run_leaves_nothing_outside_its_folder_and_sends_nothing(hotel, serve):
    server, (home, temporary) = serve(), (Path(x).absolute() for x in ("home", "temporary"))
    home.mkdir()
    temporary.mkdir()
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("WANDB_", "XDG_"))}
    environment |= {"HOME": str(home), "TMPDIR": str(temporary), "MPLCONFIGDIR": "fonts"}
    environment |= {"WANDB_MODE": "online", "WANDB_BASE_URL": server.url, "WANDB_API_KEY": "k" * 40}
    command = [sys.executable, "-m", "dialogue_gym", "bench", *BOT.split(), "--out", "out"]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    assert [*home.iterdir(), *temporary.iterdir(), *server.seen] == []

    Path("out").rename("moved")
    (run,) = Path("moved/wandb").glob("offline-run-*")
    assert all(path.exists() for path in Path("moved").rglob("*"))
    assert "MARLIN42" in next(run.glob("files/media/table/trajectories*")).read_text()
    assert (
        b"run_table" not in next(run.glob("*.wandb")).read_bytes()
    )  # no artifact, staged elsewhere
