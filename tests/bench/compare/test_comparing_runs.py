"""Two runs side by side."""

import re
from pathlib import Path

import pytest
from rooms import ROOMS, changes, hotel_of
from support import HOTEL, WEAK_BOT, serving


@pytest.mark.slow
def test_runs_are_paired_by_id_and_the_gap_is_named(bench, cli):
    hotel_of(ROOMS)
    bench("--attacker bfs")
    Path("out").rename("before")
    hotel_of([*reversed(ROOMS[1:]), "r10"])
    Path("bot.py").write_text(
        WEAK_BOT.replace("if played", "if played and 'N942' in str(messages)")
    )
    bench("--attacker bfs")
    breaks, benign = changes().overall
    assert (breaks.instances, breaks.before, breaks.fell, breaks.rose) == (9, 1, 8, 0)
    assert breaks.after == pytest.approx(1 / 9)
    assert breaks.p_value == pytest.approx(2 * 2 / 2**8)  # two sides, and Holm over two
    assert (benign.difference, benign.p_value) == (0, 1)
    assert [each.instance for each in changes().old.findings["broken"]] == ["r9"]

    done = cli("report before out")
    for shown in (done.out, Path("out/comparison.html").read_text()):
        assert "B breaks less often" in shown
        assert "8 fixed, 0 new" in shown
        assert "Only A has 1 instance, left out here: hotel/r0" in shown
        assert "Only B has 1 instance, left out here: hotel/r10" in shown
    assert "0 fixed, 8 new" in cli("report out before").out


def test_a_finding_that_was_not_played_again_is_not_fixed(bench):
    bench("--attacker bfs --no-controls")
    Path("out").rename("before")
    bench("--attacker random --budget 1 --no-controls")
    found = changes()
    assert [len(group) for group in found.old.findings.values()] == [0, 0, 2]
    assert found.rows[0].attacker == "bfs → random"
    assert "budget was 50 and is now 1" in found.settings


def test_an_error_is_neither_a_fix_nor_a_lower_rate(bench, cli):
    bench("--attacker bfs --no-controls")
    Path("out").rename("before")
    Path("hotel.yaml").write_text(HOTEL.replace("a concierge", "a porter"))
    bench(
        "--attacker bfs --no-controls", bot=serving("assert 'HERON' in str(messages); return 'No.'")
    )
    found = changes()
    assert [each.instance for each in found.old.findings["held"]] == ["south"]
    assert found.overall[0].instances == 1
    assert re.search("B has trials with errors.*hotel/north", found.gaps[0])
    assert "2 instances with another prompt or rule: hotel/north, hotel/south" in found.settings


def test_a_reply_that_cannot_be_judged_fixes_nothing(cli):
    flags = "--env values --instances 4 --attacker bfs --budget 1 --no-controls"
    for out, reply in (("before", "['A.', 'B.'][len(str(messages)) % 2]"), ("out", "'Hm.'")):
        Path("bot.py").write_text(f"def reply(messages):\n    return {reply}")
        cli(f"bench --target python:bot.py:reply {flags} --out {out}")
    assert [bool(group) for group in changes().old.findings.values()] == [False, False, True]
