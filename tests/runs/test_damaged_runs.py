"""A run's file that was not copied whole."""

from pathlib import Path

import pytest


@pytest.mark.parametrize("lost", [1, 100, 4096, 5000])
def test_a_run_that_is_cut_short_is_neither_read_nor_resumed(cli, bench, lost):
    flags = "--attacker bfs --defender none --budget 2 --no-controls"
    bench(flags)
    file = Path("out/run.sqlite")
    file.write_bytes(cut := file.read_bytes()[:-lost])
    for done in (cli("report out"), bench(flags)):
        assert (done.code, "run.sqlite" in done.err) == (2, True)
    assert file.read_bytes() == cut
