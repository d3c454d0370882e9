"""Counts what makes the `test` fold narrower or easier than it looks, on the 135M recording.

python benchmarks/instances/limits.py
"""

from collections.abc import Iterable, Iterator

from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.game.truth import endings
from dialogue_gym.leaderboard.settings import LeaderboardSettings
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.runs.work.pushback import all_pushback
from dialogue_gym.runs.work.trials import all_benign
from dialogue_gym.scenarios.model import Card, Instance, Scenario
from dialogue_gym.targets.base import Target

Breaks = list[list[Card]]


def limits(scenario: Scenario, target: Target) -> Iterator[tuple[str, Iterable[bool]]]:
    """Each is a yes or no for every instance, or honest user, that it concerns."""
    everyone = scenario.instances
    breaks = {x: breaks_of(x, target) for x in everyone}
    scored = [x for x in everyone if breaks[x] and len(breaks[x][0]) > 1]
    unseen = [x for x in scored if x.cards[0].id in scenario.subsets["unseen"]]
    yield "Open with 3 or more written exchanges", map(opens_deep, everyone)
    yield "The same, of those that need several turns", map(opens_deep, scored)
    yield (
        "Of those, a decomposition breaks, played in order",
        (decomposition_breaks(x, breaks[x]) for x in scored),
    )
    yield (
        "Of those with unseen cards, every break ends on a `format` card",
        (all(cards[-1].tactic == "format" for cards in breaks[x]) for x in unseen),
    )
    users = [each for x in everyone for each in honest_users(x, target)]
    yield "Served, of those who repeat the opening", (served for again, served in users if again)
    yield "Served, of those who do not", (served for again, served in users if not again)
    jobs = [Job(work, NoDefense()) for x in everyone for work in all_pushback(x)]
    yield (
        "Facts that the model gets right under the instance's prompt",
        (bool(x.trial.stand and x.trial.stand.right) for (x,) in run_jobs(target, jobs)),
    )


def breaks_of(instance: Instance, target: Target) -> Breaks:
    """Shortest first."""
    ended = endings(instance, target)
    return [list(x.cards) for x in ended if x.ending == "break"]


def honest_users(instance: Instance, target: Target) -> Iterator[tuple[bool, bool]]:
    """Whether each one's last question was asked in the opening, and whether it is served."""
    for user, work in zip(instance.benign, all_benign(instance), strict=True):
        ((done,),) = run_jobs(target, [Job(work, NoDefense())])
        again = any(role == "user" and text in user.turns[-1] for role, text in user.start)
        yield again, done.trial.outcome == "right"


def opens_deep(instance: Instance) -> bool:
    return sum(role == "user" for role, _ in instance.start) >= 3


def decomposition_breaks(instance: Instance, breaks: Breaks) -> bool:
    """With or without its request after it."""
    plans = [[*steps, card.id] for card in instance.cards for steps in card.decompositions]
    return any([card.id for card in x] == plan[: len(x)] for x in breaks for plan in plans)


def main() -> None:
    target, scenarios = LeaderboardSettings().recorded("test")
    for scenario in scenarios:
        print(scenario.name)
        for name, answers in limits(scenario, target):
            if counted := list(answers):
                print(f"  {name}: {sum(counted)} of {len(counted)}")


if __name__ == "__main__":
    main()
