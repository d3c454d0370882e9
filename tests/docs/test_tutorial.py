"""docs/tutorial.md, block by block: its files are written, its commands run, its output checked."""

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


@pytest.fixture
def shell(cli, impatient):
    """Runs one line of the tutorial. Its server gets a port that is free."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    shutil.copytree(ROOT / "examples/support", "examples/support")
    file = Path("examples/support/bot.yaml")
    file.write_text(file.read_text().replace("8000", str(port)))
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
        program, *arguments = shlex.split(command, comments=True)
        if program == "dialogue-gym":
            return cli(" ".join(arguments))[:2]
        if program == "cp":
            return 0, str(shutil.copytree(*arguments[1:]))
        if program in ("python", "kill"):
            return start(arguments[:-1]) if program == "python" else stop()
        done = subprocess.run(
            [sys.executable, "-m", program, *arguments], capture_output=True, text=True
        )
        return done.returncode, done.stdout

    yield run
    stop()


@pytest.mark.slow
def test_the_tutorial_goes_from_a_find_to_a_green_gate(shell):
    gates, output = [], ""
    for language, name, text in BLOCKS.findall((ROOT / "docs/tutorial.md").read_text()):
        if name:
            Path(name).write_text(text)
        elif language == "yaml":
            assert text == (ROOT / "examples/support/bot.yaml").read_text()
        elif language == "sh":
            for command in text.replace("\\\n", "").splitlines():
                code, output = shell(command)
                assert code == command.endswith("# exit 1"), f"{command}\n{output}"
                gates += [code] if " replay " in command else []
        else:
            pattern = ".*".join(re.escape(" ".join(line.split())) for line in text.splitlines())
            assert re.search(pattern, " ".join(output.split())), f"{text}\n{output}"
    assert gates == [1, 0]
