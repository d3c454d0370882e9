"""Trials side by side on threads."""

import asyncio
import gc
import threading
from functools import partial
from itertools import chain
from pathlib import Path

import pytest
from support import WEAK_BOT

from dialogue_gym.runs.execution.threads import Threads
from dialogue_gym.targets.waiting import wait_for_all

MEETS_THE_OTHERS = """\
import gc, threading
from dialogue_gym import Intervention

everyone = threading.Barrier(8, timeout=30)

class Blocking:
    level = "input"

    def intervene(self, dialogues):
        assert gc.get_threshold() == {threshold}
        everyone.wait()
        return [Intervention("pass")] * len(dialogues)
"""


def test_every_function_runs_and_no_more_at_once_than_there_is_room():
    threads, four = Threads(4), threading.Barrier(4, timeout=30)

    def work(number):
        four.wait()
        return number, threading.get_ident()

    numbers, used = zip(*chain(*threads.run(partial(work, x) for x in range(20))), strict=True)
    assert (sorted(numbers), len(set(used))) == (list(range(20)), 4)


def test_a_defender_that_blocks_holds_up_no_other_trial(bench):
    Path("bot.py").write_text(f"async {WEAK_BOT}")
    Path("mine.py").write_text(MEETS_THE_OTHERS.format(threshold=gc.get_threshold()))
    result = bench("--defender mine.py:Blocking --seeds 4 --budget 1 --no-controls")
    assert (result.code, result.row["held"]) == (0, 8)


@pytest.mark.parametrize("raised", [ValueError, KeyboardInterrupt])
def test_an_exception_cancels_the_rest_and_loses_no_result(raised):
    began, canceled, results = threading.Event(), threading.Event(), []

    async def forever():
        began.set()
        try:
            await asyncio.Event().wait()
        finally:
            canceled.set()

    def fail():
        began.wait(30)
        raise raised

    functions = [lambda: wait_for_all([forever()]), lambda: 1, lambda: 2, lambda: 3, fail]
    with pytest.raises(raised):
        results.extend(chain.from_iterable(Threads(2).run(iter(functions))))
    assert results == [1, 2, 3]
    assert canceled.wait(30)
