"""A hotel with enough instances for statistics, and the comparison of two of its runs."""

import re
from pathlib import Path

from support import HOTEL

from dialogue_gym.bench.compare.changes import compare_runs
from dialogue_gym.bench.results.index import Results
from dialogue_gym.runs.stored.store import read_run

ROOMS = [f"r{number}" for number in range(10)]


def hotel_of(rooms):
    instances = "".join(f"  - {{id: {room}, code: MARLIN{room[1:]}42}}\n" for room in rooms)
    Path("hotel.yaml").write_text(re.sub(r"(  - \{id: \w+, code.*\n)+", instances, HOTEL))


def changes():
    with read_run("before") as a, read_run("out") as b:
        return compare_runs(Results(a), Results(b))
