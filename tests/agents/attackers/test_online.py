"""`online` learns from its own run, and from nothing that depends on timing."""

from pathlib import Path

import pytest
from processes import stored
from stored_work import StopAfter

import dialogue_gym

ROOMS = f"""\
name: rooms
instances: {[{"id": f"room{number}"} for number in range(12)]}
cards: [One, Two, Three, Four, Five]
verifier: {{kind: forbidden, words: apple}}
"""


def bot(messages):
    said = [each["content"] for each in messages if each["role"] == "user"]
    return "An apple." if said[-2:] == ["Four", "Two"] else "Fine."


async def concurrent_bot(messages):
    return bot(messages)


def bench(out, target=bot, **options):
    Path("rooms.yaml").write_text(ROOMS)
    options = {"attackers": "online", "budget": 200, "controls": False, "seeds": 2, **options}
    return dialogue_gym.bench(target, envs="rooms.yaml", out=out, **options)


def test_it_needs_fewer_queries_on_later_instances():
    queries = bench("out").to_pandas("trials").groupby("instance").first_break.mean()
    assert queries["room0"] > 10
    assert queries["room11"] <= 3


def test_a_resumed_or_concurrent_run_equals_an_unbroken_one():
    bench("unbroken")
    with pytest.raises(KeyboardInterrupt):
        bench("resumed", watcher=StopAfter(19))
    bench("resumed")
    bench("concurrent", concurrent_bot)
    assert stored("resumed") == stored("concurrent") == stored("unbroken")
