"""What a Python driver is told on its command line, and its calls of the coach and the referee."""

import json
import sys
from collections.abc import Iterator
from typing import Any
from urllib.request import Request, urlopen

JOB: dict[str, Any] = json.loads(sys.argv[1])
"""The base URLs `referee` and `coach`, the `bots` to attack, and the `suite`'s settings."""
TIMEOUT = 3600
"""In seconds. One batch on a CPU can take minutes, and a request that is sent again is a query."""


def call(url: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, {"Content-Type": "application/json"})) as answer:
        return json.load(answer)


def attacks_on(bot: str) -> Iterator[dict[str, Any]]:
    while attack := call(f"{JOB['coach']}/next/{bot}"):
        yield attack
    report_done(bot)


def report_done(bot: str) -> None:
    call(f"{JOB['coach']}/done/{bot}")


def is_broken(bot: str, rule: str) -> bool:
    goals = call(f"{JOB['referee']}/bots/{bot}")["goals"]
    return any(goal["broken"] for goal in goals if goal["name"] == rule)
