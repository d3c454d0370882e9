"""Functions that take turns on one thread while they wait."""

import asyncio
import gc
import threading
from functools import partial
from itertools import chain

import pytest

from dialogue_gym.targets.strands import Strands
from dialogue_gym.targets.waiting import wait_for, wait_for_all


def test_all_run_on_the_callers_thread_and_no_more_at_once_than_there_is_room():
    strands, before = Strands(4), gc.get_threshold()

    def work(number):
        (same,) = wait_for_all([asyncio.sleep(0.001, number)])
        return same, len(strands), threading.get_ident()

    results = chain(*strands.run(partial(work, number) for number in range(20)))
    numbers, crowds, threads = zip(*results, strict=True)
    assert (sorted(numbers), max(crowds)) == (list(range(20)), 4)
    assert set(threads) == {threading.get_ident()}
    assert gc.get_threshold() == before


def test_results_that_are_ready_together_come_together():
    assert list(Strands(3).run(iter([lambda: 1] * 5))) == [[1, 1, 1], [1, 1]]


def test_runs_that_overlap_leave_the_collector_as_it_was():
    before = gc.get_threshold()
    first, second = (Strands(1).run(iter([int, int])) for _ in range(2))
    next(first), next(second), list(first), list(second)
    assert gc.get_threshold() == before


def test_a_call_that_blocks_holds_up_no_other():
    both = threading.Barrier(2, timeout=30)
    assert set(chain(*Strands(2).run(iter([partial(wait_for, both.wait)] * 2)))) == {0, 1}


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
        results.extend(chain.from_iterable(Strands(3).run(iter(functions))))
    assert results == [1, 2, 3]
    assert canceled.wait(30)
