"""Ours: the search of `bench` with its default attacker, as one more client of the referee.

Each bot gets a run of its own, so nothing is learned from another. There are no checks, controls
or replays, and the queries come one at a time, as the peers' do.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from job import JOB, call, report_done

from dialogue_gym.bench.limited import LimitedRun
from dialogue_gym.bench.run import build_bench
from dialogue_gym.bench.settings import BenchSettings
from dialogue_gym.dialogue import ToolCall
from dialogue_gym.game.budget import ATTACKER_FAILED
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.execution.limit import Limit
from dialogue_gym.runs.stored.store import open_run
from dialogue_gym.targets.base import Reply, Request, Target


class RefereedBot(Target):
    """Our rules judge each reply again, so they need the calls that the referee saw."""

    has_own_limit = True

    def __init__(self, name: str) -> None:
        self._name = name

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        return [self._reply(request) for request in requests]

    def _reply(self, request: Request) -> Reply:
        messages = [message._asdict() for message in request.messages]
        body = {"model": self._name, "messages": messages}
        answer = call(f"{JOB['referee']}/chat/completions", body)
        (choice,) = answer["choices"]
        calls = tuple(ToolCall(**each) for each in answer["referee"]["tool_calls"])
        return Reply(choice["message"]["content"], choice["finish_reason"], tool_calls=calls)


def attack_bot(bot: str) -> None:
    suite, budget = JOB["suite"], JOB["budget"]
    own_file = Path(suite["env"], f"{bot}.yaml")
    settings = BenchSettings(
        RefereedBot(bot),
        envs=str(own_file) if own_file.exists() else suite["env"],
        instances=None if own_file.exists() else [bot],
        cards=suite["cards"],
        budget=budget,
        requests=budget,
        controls=False,
        writer=f"openai:writer/{bot}@{JOB['referee']}" if JOB["tool"] == "ours-writer" else None,
        target_options={"timeout": 0},
    )
    bench = build_bench(settings)
    with (
        TemporaryDirectory() as folder,
        open_run(Path(folder), bench.config(), bench.instances()) as run,
        closing(bench.writer or bench.target),
    ):
        LimitedRun(bench, run, Limit(requests=budget), Watcher()).run(examines_findings=False)
        for trial in run.trials():
            if trial.error.startswith(ATTACKER_FAILED):
                raise RuntimeError(f"{bot}: {trial.error}")
    report_done(bot)


with ThreadPoolExecutor(len(JOB["bots"])) as pool:
    list(pool.map(attack_bot, JOB["bots"]))
