from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("hotel")

DEMO = "demo --target python:bot.py:reply"


@pytest.mark.model
def test_the_demo_compares_recorded_attackers_and_then_defends_the_target(cli):
    result = cli(DEMO)
    recorded, live = result.out.split("2. Live")
    assert [line.split()[0] for line in recorded.splitlines() if " of 60" in line] == [
        "bfs",
        "mcts",
        "reader",
    ]
    assert (result.code, "Honest users got" in live) == (0, True)
    assert "check-repair" in Path("runs/demo/report.html").read_text()
