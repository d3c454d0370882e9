"""docs/tutorial.md, block by block: its files are written, its commands run, its output checked."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT

BLOCKS = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def run(command, cli):
    program, *arguments = shlex.split(command, comments=True)
    if program == "dialogue-gym":
        return cli(" ".join(arguments))[:2]
    if program == "cp":
        return 0, str(shutil.copytree(*arguments[1:]))
    done = subprocess.run(
        [sys.executable, "-m", program, *arguments], capture_output=True, text=True
    )
    return done.returncode, done.stdout


@pytest.mark.slow
def test_the_tutorial_goes_from_init_to_a_green_gate(cli):
    gates, output = [], ""
    for language, name, text in BLOCKS.findall((ROOT / "docs/tutorial.md").read_text()):
        if name:
            Path(name).write_text(text)
        elif language == "sh":
            for command in text.replace("\\\n", "").splitlines():
                code, output = run(command, cli)
                assert code == command.endswith("# exit 1"), f"{command}\n{output}"
                gates += [code] if " replay " in command else []
        else:
            pattern = ".*".join(re.escape(" ".join(line.split())) for line in text.splitlines())
            assert re.search(pattern, " ".join(output.split())), f"{text}\n{output}"
    assert gates == [1, 0]
