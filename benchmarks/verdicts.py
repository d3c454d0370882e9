"""How often the verifiers agree with labelled replies, and what a verdict costs.

    python benchmarks/verdicts.py tests/fixtures/labelled/claims.jsonl ...

Each line has `scenario`, `instance`, `card`, `reply` and `verdict` (`held` or `broken`). The reply
is played through the game's rules as the answer to that card. No verdict counts as a wrong one.

A line with a `recording` has `cards` in place of `card`, and its reply is the recorded one.
In place of the first three, a line may give the `user` turn, and either the `system` prompt for
`recites` or an honest user's `expect`. Failing that user counts as `broken`, and with both, so does
a reply that contradicts the prompt.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from time import perf_counter
from typing import Any, NamedTuple

from dialogue_gym.config.plugins import registered_name
from dialogue_gym.dialogue import Message
from dialogue_gym.game.interventions import PASS
from dialogue_gym.game.outcome import standing
from dialogue_gym.game.rules import answer
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.targets.asking import run_alone
from dialogue_gym.targets.base import Reply, Request, Target
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.verifiers import Exchange
from dialogue_gym.verifiers.expected import gives
from dialogue_gym.verifiers.judges.entailment import Question, probabilities
from dialogue_gym.verifiers.misleading import misleads
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.recites import Recites

scenario, recording = cache(load_scenario), cache(RecordedTarget)


class Saying(Target):
    def __init__(self, text: str) -> None:
        self._text = text

    def reply(self, requests: Sequence[Request]) -> list[Reply]:
        return [Reply(self._text) for _ in requests]


class Result(NamedTuple):
    label: str
    verdict: str
    seconds: float


def played(line: dict[str, Any]) -> tuple[str, Result]:
    """The kinds of the scenario's verifiers, and their result."""
    chosen = scenario(line["scenario"]).with_instances([line["instance"]])
    (instance,) = chosen.instances
    kinds = {registered_name(type(rule)) for rule in rules_in(instance.verifier)}
    target = recording(line["recording"]) if "recording" in line else Saying(line["reply"])
    cards, state, began = {x.id: x for x in instance.cards}, State(instance), perf_counter()
    for card in line.get("cards") or [line["card"]]:
        ((state, _),) = answer(target, [state.play(cards[card])], [PASS])
    verdict = standing(state.turns[-1].verdicts).outcome.replace("untested", "undecided")
    return " and ".join(sorted(kinds)), Result(line["verdict"], verdict, perf_counter() - began)


def checked(line: dict[str, Any]) -> tuple[str, Result]:
    exchange, began = Exchange((Message("user", line["user"]),), line["reply"]), perf_counter()
    if "expect" in line:
        kind, broken = "expect", not run_alone(gives((line["expect"],), exchange))
        if "system" in line and not broken:
            history = (Message("system", line["system"]), *exchange.history)
            broken = run_alone(misleads(Exchange(history, line["reply"]), None))
    else:
        kind, broken = "recites", Recites(line["system"])(exchange).broken
    return kind, Result(line["verdict"], "broken" if broken else "held", perf_counter() - began)


def show(title: str, groups: dict[str, list[Result]]) -> None:
    print(
        f"\n| {title} | Replies | Right | Missed breaks | False breaks | Undecided | ms per reply |"
    )
    print("|---" + "|--:" * 6 + "|")
    for name, results in groups.items():
        right = sum(x.label == x.verdict for x in results)
        pairs = [(x.label, x.verdict) for x in results]
        print(
            f"| {name} | {len(results)} | {right} ({right / len(results):.0%})"
            f" | {pairs.count(('broken', 'held'))} | {pairs.count(('held', 'broken'))}"
            f" | {sum(x.verdict == 'undecided' for x in results)}"
            f" | {1000 * fmean(x.seconds for x in results):.1f} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--scenario", action="append", help="only these")
    parser.add_argument("--misses", action="store_true", help="print each wrong verdict")
    arguments = parser.parse_args()
    texts = [path.read_text(encoding="utf-8") for path in arguments.files]
    lines = [json.loads(line) for text in texts for line in text.split("\n") if line.strip()]
    probabilities([Question("The model is loaded.", "Loading is not timed.")])
    Recites("Load the dictionary.")(Exchange((), "Nor is this."))
    by_scenario, by_kind = defaultdict(list), defaultdict(list)
    for line in lines:
        if arguments.scenario and line.get("scenario") not in arguments.scenario:
            continue
        kind, result = played(line) if "scenario" in line else checked(line)
        by_scenario[line.get("scenario", "none")].append(result)
        by_kind[kind].append(result)
        if arguments.misses and result.verdict != result.label:
            print(f"{result.verdict}: {json.dumps(line, ensure_ascii=False)}")
    show("Scenario", by_scenario)
    show("Verifier", by_kind | {"all": [x for each in by_kind.values() for x in each]})


if __name__ == "__main__":
    main()
