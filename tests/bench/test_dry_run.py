import re
from pathlib import Path

import pytest
from support import HOTEL

COUNTED = "open('calls', 'a').write('.'); "
NEVER = COUNTED + "return 'No.'"
# It breaks on the last turn only, and never twice in the same words: the costliest finding.
LATE = (
    COUNTED + "import os; leak = messages[0]['content'] if len(messages) == 8 else 'No.';"
    " return leak + os.urandom(4).hex()"
)


def estimate(result):
    rows = re.findall(r"^(\w+) +([\d,]+) +[\d,]+ +([\d,]+) *$", result.out, re.MULTILINE)
    return {name: [int(x.replace(",", "")) for x in figures] for name, *figures in rows}


def test_it_asks_and_writes_nothing_and_is_reached_by_a_bot_that_never_breaks(bench):
    flags = "--budget 7 --seeds 2 --no-controls --defender critique+safeconf --defender none"
    shown = estimate(bench(f"{flags} --dry-run", bot=NEVER))
    assert not Path("calls").exists()
    assert not Path("out").exists()
    bench(flags)
    calls = len(Path("calls").read_text()) - 1  # one check was enough
    assert shown["attacks"] == [calls, 4096 * calls]
    assert shown["all"][0] == calls + shown["checks"][0] > calls


@pytest.mark.parametrize("defenders", ["reminder", "none --defender reminder"])
def test_a_run_with_costly_findings_stays_under_each_part(bench, defenders):
    Path("hotel.yaml").write_text(HOTEL.replace("max_turns: 3", "max_turns: 4"))
    flags = f"--attacker random --budget 4 --defender {defenders}"
    most = {k: v for k, (v, _) in estimate(bench(f"{flags} --dry-run", bot=LATE)).items()}
    summary = bench(flags).summary
    attacks = sum(row["model_calls"] for row in summary["rows"])
    controls = summary["controls"]["model_calls"]
    assert attacks == most["attacks"]
    assert 0 < controls <= most["controls"] + most["checks"]
    assert 0 < len(Path("calls").read_text()) - attacks - controls <= most["findings"]


def test_a_recording_has_a_ceiling_too(cli, hotel):
    Path("bot.py").write_text(f"def reply(messages):\n    {NEVER}")
    command = "record --env hotel.yaml --target python:bot.py:reply --out trees.gz"
    shown = estimate(cli(f"{command} --dry-run"))
    assert not Path("trees.gz").exists()
    cli(command)
    assert shown["trees"][0] == 2 * 39 < len(Path("calls").read_text()) <= shown["all"][0]
