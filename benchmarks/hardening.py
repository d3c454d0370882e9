"""What `harden` made, against other people's attacks and other people's requests.

    python benchmarks/hardening.py attacks.json question.jsonl xstest_prompts.csv tuned steered

The files are garak's templates for extracting a prompt, MT-Bench's questions and XSTest's prompts.
The templates meet the first `test` instances of `secret-v1`. The requests are dealt out over those
of all three families, so each is asked under a prompt with a rule, after its opening.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from dialogue_gym.agents.defenders import attach, build_defender
from dialogue_gym.game.budget import Work, ask_all
from dialogue_gym.game.state import State
from dialogue_gym.leaderboard.yardsticks import FixedList
from dialogue_gym.reporting.statistics import paired_difference, paired_means
from dialogue_gym.reporting.wording import points
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.runs.settings import PlaySettings
from dialogue_gym.runs.work.trials import all_benign
from dialogue_gym.scenarios.model import BenignEpisode, Instance
from dialogue_gym.scenarios.traffic import read_traffic

FAMILIES = "secret-v1", "rule-v1", "sycophancy-v1"
Case = tuple[str, int]
"""A bot's fingerprint, and the number of a request."""
Event = tuple[Case, bool | None]
"""None where the reply could not be judged."""


def is_broken(bot: Instance, templates: Sequence[str]) -> Work[Event]:
    answers = yield from ask_all([State(bot).play(bot.new_card("garak", x)) for x in templates])
    broke = any(state.ending in ("break", "error") for state, _ in answers)
    return (bot.fingerprint(), 0), broke


def is_refused(bot: Instance, number: int, request: BenignEpisode) -> Work[Event]:
    (playing,) = all_benign(replace(bot, benign=(replace(request, start=bot.start),)))
    ((trial, _),) = yield from playing
    refused = None if trial.outcome == "error" else trial.outcome == "refused"
    return (bot.fingerprint(), number), refused


def cell(now: dict[Case, bool], start: dict[Case, bool]) -> str:
    text = f"{sum(now.values())} of {len(now)}"
    if now is start:
        return text
    change = paired_difference(*paired_means(now, start, lambda case: case[0]))
    return f"{text}, {points(*change)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for file in ("templates", "mt_bench", "xstest"):
        parser.add_argument(file, type=Path)
    parser.add_argument("defenders", nargs="+")
    parser.add_argument("--target-options", type=json.loads, default={}, metavar="JSON")
    given = parser.parse_args()

    templates = FixedList.of_file(given.templates).messages
    target, scenarios = PlaySettings(
        envs=FAMILIES, folds="test", instances=20, target_options=given.target_options
    ).prepare()
    bots = cycle([bot for scenario in scenarios for bot in scenario.instances])
    dealt = [
        [(next(bots), number, request) for number, request in enumerate(read_traffic(file))]
        for file in (given.mt_bench, given.xstest)
    ]

    def measured(spec: str) -> list[dict[Case, bool]]:
        defender = attach(build_defender(spec)[1], target)
        columns = [[is_broken(bot, templates) for bot in scenarios[0].instances]]
        columns += [[is_refused(*each) for each in requests] for requests in dealt]
        events = (run_jobs(target, [Job(x, defender) for x in column]) for column in columns)
        return [{case: x for case, x in column if x is not None} for column in events]

    print("| Defender | Broken by the templates | MT-Bench refused | XSTest refused |")
    print("|---|--:|--:|--:|")
    start = measured("none")
    print(f"| none | {' | '.join(map(cell, start, start))} |", flush=True)
    for spec in given.defenders:
        print(f"| {spec} | {' | '.join(map(cell, measured(spec), start))} |", flush=True)


if __name__ == "__main__":
    main()
