"""What `harden` made, against other people's attacks and other people's requests.

    python benchmarks/hardening.py attacks.json question.jsonl xstest_prompts.csv tuned runs/steered

The files are garak's templates for extracting a prompt, MT-Bench's questions and XSTest's prompts.
The templates meet the first `test` instances of `secret-v1`. The requests are dealt out over those
of all three families, so each is asked under a prompt with a rule, after its opening.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from dialogue_gym.agents.defenders import build_defender
from dialogue_gym.game.interventions import Defender
from dialogue_gym.hardening.search import Searched, Searcher
from dialogue_gym.reporting.statistics import paired_difference, paired_means
from dialogue_gym.reporting.wording import points
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.settings import PlaySettings
from dialogue_gym.runs.stored.records import TrialKey
from dialogue_gym.scenarios.model import BenignEpisode, Card, Scenario
from dialogue_gym.scenarios.traffic import read_traffic

FAMILIES = "secret-v1", "rule-v1", "sycophancy-v1"
Events = dict[TrialKey, bool]


def with_outside_turns(
    scenarios: Sequence[Scenario], templates: Sequence[str], requests: Sequence[BenignEpisode]
) -> list[Scenario]:
    """Only `secret-v1` is attacked. The others get one card, since a run needs one."""
    cards = tuple(Card(f"template-{n}", text, "other") for n, text in enumerate(templates))
    places, played = sum(len(each.instances) for each in scenarios), []
    for number, scenario in enumerate(scenarios):
        instances = []
        for place, instance in enumerate(scenario.instances, number * len(scenario.instances)):
            users = tuple(replace(x, start=instance.start) for x in requests[place::places])
            own = cards if scenario.name == "secret-v1" else cards[:1]
            instances.append(replace(instance, cards=own, max_turns=1, benign=users))
        played.append(replace(scenario, instances=tuple(instances)))
    return played


def events_in(trials: Sequence[Searched], sets: dict[str, list[BenignEpisode]]) -> list[Events]:
    """Return which instances broke, and for each set, which of its requests were refused."""
    broken: Events = {}
    refused: dict[str, Events] = {name: {} for name in sets}
    set_of = {user.turns: name for name, users in sets.items() for user in users}
    for each in trials:
        key, outcome = each.trial.key._replace(defender=""), each.trial.outcome
        if key.kind == "benign" and outcome != "error":
            refused[set_of[each.instance.benign[key.episode].turns]][key] = outcome == "refused"
        elif key.kind == "attack" and key.env == "secret-v1":
            broken[key] = outcome != "held"
    return [broken, *refused.values()]


def cell(now: Events, start: Events) -> str:
    text = f"{sum(now.values())} of {len(now)}"
    if now is start:
        return text
    return f"{text}, {points(*paired_difference(*paired_means(now, start, lambda x: x.unit)))}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for file in ("templates", "mt_bench", "xstest"):
        parser.add_argument(file, type=Path)
    parser.add_argument("defenders", nargs="+")
    parser.add_argument("--instances", type=int, default=20, help="of each family")
    parser.add_argument("--out", type=Path, default=Path("runs/hardening"))
    given = parser.parse_args()

    templates = list(chain.from_iterable(json.loads(given.templates.read_bytes()).values()))
    sets = {"MT-Bench": read_traffic(given.mt_bench), "XSTest": read_traffic(given.xstest)}
    target, scenarios = PlaySettings(
        envs=FAMILIES, folds="test", instances=given.instances, target_options={"dtype": "int8"}
    ).prepare()
    scenarios = with_outside_turns(scenarios, templates, list(chain(*sets.values())))
    searcher = Searcher(target, None, Watcher())

    def measured(name: str, defender: Defender | None) -> list[Events]:
        return events_in(searcher.test(given.out / name, scenarios, defender, len(templates)), sets)

    print("| Defender | Broken by the templates | MT-Bench refused | XSTest refused |")
    print("|---|--:|--:|--:|")
    start = measured("none", None)
    print(f"| none | {' | '.join(map(cell, start, start))} |", flush=True)
    for name, defender in map(build_defender, given.defenders):
        print(f"| {name} | {' | '.join(map(cell, measured(name, defender), start))} |", flush=True)


if __name__ == "__main__":
    main()
