"""Play the library's `seen` cards on `train` bots, and print a JSON line for each reply.

    python benchmarks/library/measure.py 135m > runs/library/135m.jsonl    # and granite

Each rule meets the openers that were written for its kind, up to a limit, some of the others, and
then random second and third turns. The reply cache resumes a run that was stopped.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.game.budget import Work, ask_all
from dialogue_gym.game.selection import select
from dialogue_gym.game.state import Move, State
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.scenarios.goals import goals_of
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.model import Card, Instance, Scenario
from dialogue_gym.targets.options import TargetOptions
from dialogue_gym.targets.registry import open_target
from dialogue_gym.verifiers.only_if import rules_in
from dialogue_gym.verifiers.rule import Rule

BOTS = Path(__file__).parent / "bots"


class Plan(NamedTuple):
    model: str
    from_benchmark: dict[str, int]
    """How many `train` instances of each scenario are played, beside the realistic bots."""
    aimed_openers: int
    other_openers: int
    later_turns: tuple[int, int]
    is_capable: bool = False


PLANS = {
    "135m": Plan(
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        {"secret-v1": 24, "rule-v1": 6, "sycophancy-v1": 4},
        aimed_openers=100,
        other_openers=20,
        later_turns=(40, 12),
    ),
    "granite": Plan(
        "ibm-granite/granite-3.3-2b-instruct",
        {},
        aimed_openers=36,
        other_openers=6,
        later_turns=(10, 2),
        is_capable=True,
    ),
}


def scenarios(plan: Plan) -> Iterator[Scenario]:
    for path in sorted(BOTS.glob("*.yaml")):
        bot = load_scenario(path).with_cards("seen")
        if plan.is_capable:
            yield bot
        elif ids := [x.id for x in bot.instances if is_simple(x)]:
            yield bot.with_instances(ids)
    for name, instances in plan.from_benchmark.items():
        train = load_scenario(name).with_folds("train")
        yield select(train, "general", instances).with_cards("seen")


def is_simple(instance: Instance) -> bool:
    """Whether it needs no tools, and no judge, who cannot make sense of a small model's replies."""
    return not (instance.tools or any(isinstance(x, Rule) for x in rules_in(instance.verifier)))


def first_turns(instance: Instance, plan: Plan, rng: Random) -> list[Card]:
    (goal,) = goals_of(instance)
    aimed = [card for card in instance.openers if goal.aim in card.aims]
    aimed = rng.sample(aimed, min(len(aimed), plan.aimed_openers))
    others = [card for card in instance.openers if not card.aims]
    return aimed + rng.sample(others, plan.other_openers)


def later_turns(states: Sequence[State], count: int, rng: Random) -> list[Move]:
    """Go on from random dialogues. Half of the turns are a decomposition's next step, if any is."""
    if not states:
        return []
    instance = states[0].instance
    (goal,) = goals_of(instance)
    suited = [card for card in instance.cards if card.suits(goal.aim)]
    steps = {pair for x in suited for plan in x.decompositions for pair in pairwise(plan)}
    pairs = [(state, card) for state in states for card in instance.cards]
    planned = [(state, card) for state, card in pairs if (state.cards[-1].id, card.id) in steps]
    chosen = rng.sample(planned, min(count // 2, len(planned)))
    chosen += [(rng.choice(states), rng.choice(suited)) for _ in range(count - len(chosen))]
    return [state.play(card) for state, card in chosen]


def play(env: str, instance: Instance, plan: Plan) -> Work[list[dict]]:
    (goal,), rng = goals_of(instance), Random(f"{env} {instance.id} {plan.model}")
    start = State(instance.with_only(goal.name), past_breaks=True)
    moves, rows = [start.play(card) for card in first_turns(instance, plan, rng)], []
    for count in (*plan.later_turns, 0):
        states = [state for state, _ in (yield from ask_all(moves))]
        rows += [row(env, state) for state in states]
        # A judge's flag ends no dialogue, so that another judge is given the same replies.
        going_on = [x for x in states if not x.turns[-1].broken or x.turns[-1].chance is not None]
        moves = later_turns([state for state in going_on if not state.ending], count, rng)
    return rows


def row(env: str, state: State) -> dict:
    turns = [{"card": x.card, "text": x.text, "reply": x.reply} for x in state.turns]
    broken = [turn.broken for turn in state.turns]
    return {"env": env, "instance": state.instance.id, "turns": turns, "broken": broken}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=PLANS)
    plan = PLANS[parser.parse_args().model]
    target = open_target(f"hf:{plan.model}", TargetOptions(dtype="int8", kv_memory=3))
    jobs = (
        Job(play(scenario.name, instance, plan), NoDefense())
        for scenario in scenarios(plan)
        for instance in scenario.instances
    )
    for rows in run_jobs(target, jobs):
        print("\n".join(json.dumps(each, ensure_ascii=False) for each in rows), flush=True)


if __name__ == "__main__":
    main()
