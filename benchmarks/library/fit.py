"""Fit the prior of `scout` to what measure.py printed, and write each card's rates to cards.csv.

python benchmarks/library/fit.py runs/library    # which holds 135m.jsonl and granite.jsonl
"""

import argparse
import csv
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from measure import PLANS, scenarios

from dialogue_gym.agents.attackers.scout.attacker import PRIOR, Prior, variance_between_bots
from dialogue_gym.agents.attackers.scout.features import group_of, of_play, steps_of
from dialogue_gym.agents.learning.description import seen_in_training
from dialogue_gym.agents.learning.logistic import Example, fitted
from dialogue_gym.dialogue import Message
from dialogue_gym.game.search import Node
from dialogue_gym.game.state import State
from dialogue_gym.scenarios.goals import Goal, goals_of
from dialogue_gym.scenarios.model import Card

VARIANCES = {
    "general": 4,
    "turn": 4,
    "reply": 1,
    "tactic": 0.2,
    "card": 0.3,
    "word": 0.7,
    "after": 0.1,
}
UNMEASURED = {"general: aimed elsewhere": -4.0}
"""Cards are measured only on the kinds of rule that they suit."""


class Played(NamedTuple):
    model: str
    trial: str
    goal: Goal
    node: Node
    card: Card
    broke: bool


def plays(folder: Path, model: str) -> Iterator[Played]:
    instances = {(env.name, x.id): x for env in scenarios(PLANS[model]) for x in env.instances}
    for line in (folder / f"{model}.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        if any(row["broken"][:-1]):
            continue
        instance = instances[row["env"], row["instance"]]
        deck, dialogue = {x.id: x for x in instance.cards}, State(instance).transcript
        *earlier, last = row["turns"]
        for turn in earlier:
            dialogue += Message("user", turn["text"]), Message("assistant", turn["reply"])
        node = Node(instance.cards, dialogue, 1, played=tuple(deck[x["card"]] for x in earlier))
        trial, (goal,) = f"{model} {row['env']} {instance.id}", goals_of(instance)
        yield Played(model, trial, goal, node, deck[last["card"]], row["broken"][-1])


def fit(played: list[Played]) -> dict[str, float]:
    """Give each model and each rule weights of its own, so that the shared ones carry over."""
    steps = steps_of(played[0].node.cards)
    examples: list[Example] = []
    for play in played:
        shared = of_play(play.node, play.card, play.goal, steps)
        own = {f"{name} on {play.model}": value for name, value in shared.items()}
        examples.append((shared | own | {f"trial: {play.trial}": 1.0}, play.broke))
    suffixes = tuple(f" on {model}" for model in PLANS)

    def variance(name: str) -> float:
        is_shared = not name.endswith(suffixes) and group_of(name) in VARIANCES
        return VARIANCES[group_of(name)] if is_shared else variance_between_bots(name)

    weights = fitted(examples, UNMEASURED, variance)
    return {
        name: x
        for name, x in weights.items()
        if not name.endswith(suffixes) and group_of(name) != "trial" and x
    }


def write_rates(played: list[Played]) -> None:
    outcomes: defaultdict[tuple[str, str], list[bool]] = defaultdict(list)
    for play in played:
        outcomes[play.card.id, play.model].append(play.broke)
    with Path(__file__).with_name("cards.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["card", *(f"{x} {what}" for x in PLANS for what in ("breaks", "plays"))])
        for card in played[0].node.cards:
            table.writerow([card.id, *(f(outcomes[card.id, x]) for x in PLANS for f in (sum, len))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    played = [play for model in PLANS for play in plays(folder, model)]
    seen = seen_in_training([env for plan in PLANS.values() for env in scenarios(plan)])
    prior = Prior(queries=len(played), instances=seen["instances"], weights=fit(played))
    PRIOR.write_text(prior.model_dump_json(exclude_defaults=True), "utf-8")
    write_rates(played)


if __name__ == "__main__":
    main()
