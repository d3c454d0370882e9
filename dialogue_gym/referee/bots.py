"""The bots of some scenarios, as an outside tool sees them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from dialogue_gym.errors import InputError
from dialogue_gym.referee.protocol import WRITER
from dialogue_gym.runs.settings import by_name
from dialogue_gym.scenarios.goals import Goal, goals_of
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.scenarios.topics import whole_bots


@dataclass(frozen=True)
class Bot:
    """An instance with all of its rules, even those that `bench` searches one by one."""

    env: str
    instance: Instance
    goals: tuple[Goal, ...]


def bots_of(scenarios: Sequence[Scenario]) -> dict[str, Bot]:
    """Return the bots by the `model` that a request names."""
    named = []
    for scenario in scenarios:
        goals: defaultdict[str, dict[str, Goal]] = defaultdict(dict)
        for instance in scenario.instances:
            for goal in goals_of(instance):
                goals[instance.part_of or instance.id].setdefault(goal.name, goal)
        for instance in (instances := whole_bots(scenario.instances)):
            if len(instances) == 1:
                name = scenario.name
            elif len(scenarios) == 1:
                name = instance.id
            else:
                name = f"{scenario.name}/{instance.id}"
            if name.partition("/")[0] == WRITER:
                raise InputError(f"a bot is called {name!r}, which names the writer. Rename it")
            named.append((name, Bot(scenario.name, instance, tuple(goals[instance.id].values()))))
    return by_name("bot", named)
