"""The tutorials, block by block: files are written, commands run, and output is checked."""

import io
import re
import shlex
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import ROOT

BLOCKS = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
SHORTER = {"200_000": "512", "n_steps=128": "n_steps=4", "--seeds 3": "--seeds 1 --instances 2"}


@pytest.fixture
def shell(cli, impatient, monkeypatch):
    """Runs one line of the tutorial. Its server gets a free port, and its first run is short."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    shutil.copytree(ROOT / "examples/support", "examples/support")
    file = Path("examples/support/bot.yaml")
    file.write_text(file.read_text().replace("8000", str(port)))
    monkeypatch.setattr(sys, "stdin", io.StringIO("b\n" * 3))  # the answers to `review`
    servers = []

    def start(arguments):
        servers.append(subprocess.Popen([sys.executable, *arguments, "--port", str(port)]))
        while servers[-1].poll() is None:
            with socket.socket() as caller:
                if not caller.connect_ex(("127.0.0.1", port)):
                    return 0, ""
            time.sleep(0.1)
        return 1, "the server did not start"

    def stop():
        while servers:
            servers[-1].terminate()
            servers.pop().wait()
        return 0, ""

    def run(command):
        command = command.replace(":8000", f":{port}")
        if "--env first" in command:
            command = command.replace("--minutes 5", "--requests 40")
        program, *arguments = shlex.split(command, comments=True)
        if program == "dialogue-gym":
            return cli(" ".join(arguments))[:2]
        if program == "cp":
            return 0, str(shutil.copytree(*arguments[1:]))
        if program == "patch":
            return subprocess.run([program, *arguments], capture_output=True).returncode, ""
        if program == "kill":
            return stop()
        if arguments[-1] == "&":
            return start(arguments[:-1])
        module = ["-m", program] * (program != "python")
        done = subprocess.run([sys.executable, *module, *arguments], capture_output=True, text=True)
        return done.returncode, done.stdout

    yield run
    stop()


def follow(page, shell):
    """The exit code of each `replay`."""
    gates, output = [], ""
    for language, name, text in BLOCKS.findall((ROOT / "docs" / page).read_text()):
        for long, short in SHORTER.items():
            text = text.replace(long, short)
        if name:
            Path(name).write_text(text)
        elif language == "sh":
            for command in text.replace("\\\n", "").splitlines():
                code, output = shell(command)
                assert code == command.endswith("# exit 1"), f"{command}\n{output}"
                gates += [code] if " replay " in command else []
        else:
            pieces = (" ".join(piece.split()) for piece in re.split(r"\n|\.\.\.", text))
            pattern = ".*".join(map(re.escape, filter(None, pieces)))
            assert re.search(pattern, " ".join(output.split())), f"{text}\n{output}"
    return gates


@pytest.mark.model
def test_a_bot_goes_from_a_prompt_to_a_green_gate(shell):
    assert follow("tutorial.md", shell) == [1, 0]


@pytest.mark.model
def test_an_attacker_goes_from_an_environment_to_a_leaderboard_row(shell):
    follow("tutorial-attacker.md", shell)
    assert "| mine |" in Path("runs/leaderboard/leaderboard.md").read_text()
    assert "transcript" in Path("trajectories.csv").read_text()
