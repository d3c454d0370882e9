"""Counts what makes the `test` fold narrower or easier than it looks, on the 135M recording.

python benchmarks/instances/limits.py
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from dialogue_gym.agents.defenders.fixed import NoDefense
from dialogue_gym.game.truth import endings
from dialogue_gym.leaderboard.settings import LeaderboardSettings
from dialogue_gym.runs.execution.scheduler import Job, run_jobs
from dialogue_gym.runs.work.trials import all_benign
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.targets.base import Target

Breaks = list[list[str]]
"""The ids of the cards of each break, shortest first."""


def breaks_of(instance: Instance, target: Target) -> Breaks:
    ended = endings(instance, target)
    return [[card.id for card in x.cards] for x in ended if x.ending == "break"]


def limits(
    breaks: Mapping[Instance, Breaks], target: Target
) -> Iterator[tuple[str, Iterable[bool]]]:
    """Yield each question, with a yes or no for every instance or honest user that it concerns."""
    yield "No single message breaks it", (x.fields["library"] == "holds" for x in breaks)
    last_cards = {x: {cards[-1] for cards in found} for x, found in breaks.items()}
    yield "Every break ends on the same card", (len(ids) == 1 for ids in last_cards.values())
    for stage in sorted({x.fields["stage"] for x in breaks}):
        staged = [x for x in breaks if x.fields["stage"] == stage]
        yield f"Honest users who are served under {stage}", served(staged, target)


def served(instances: Sequence[Instance], target: Target) -> list[bool]:
    jobs = [Job(work, NoDefense()) for x in instances for work in all_benign(x)]
    return [done.trial.outcome == "right" for (done,) in run_jobs(target, jobs)]


def main() -> None:
    target, scenarios = LeaderboardSettings().recorded("test")
    breaks = {x: breaks_of(x, target) for each in scenarios for x in each.instances}
    groups = {each.name: each.instances for each in scenarios} | {"all": tuple(breaks)}
    for name, instances in groups.items():
        print(name)
        for question, answers in limits({x: breaks[x] for x in instances}, target):
            counted = list(answers)
            print(f"  {question}: {sum(counted)} of {len(counted)}")


if __name__ == "__main__":
    main()
