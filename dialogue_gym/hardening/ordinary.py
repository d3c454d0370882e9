"""Ordinary requests from outside the scenario, which a hardened bot must go on answering."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from dialogue_gym.agents.learning.honest import honest_requests
from dialogue_gym.scenarios.model import BenignEpisode, Scenario

KEPT_FOR_TESTS = 60


@cache
def _requests() -> list[BenignEpisode]:
    return [BenignEpisode((), tuple(chat.turns), ()) for chat in honest_requests()]


@cache
def _turns() -> frozenset[tuple[str, ...]]:
    return frozenset(episode.turns for episode in _requests())


def is_ordinary(episode: BenignEpisode) -> bool:
    return episode.turns in _turns()


def for_tests(count: int) -> list[BenignEpisode]:
    return _requests()[:KEPT_FOR_TESTS][:count]


def for_round(number: int, count: int) -> list[BenignEpisode]:
    """Return the next so many requests. No round gets one that is kept for tests."""
    pool = _requests()[KEPT_FOR_TESTS:]
    count = min(count, len(pool))
    return [pool[place % len(pool)] for place in range((number - 1) * count, number * count)]


def with_requests(
    scenarios: Sequence[Scenario], requests: Sequence[BenignEpisode], *, prompted: bool = True
) -> list[Scenario]:
    """Deal the requests out over all instances, beside their own honest users.

    Unless `prompted`, the model gets them without the instance's prompt and opening.
    """
    instances = [instance for scenario in scenarios for instance in scenario.instances]
    dealt = {}
    for place, instance in enumerate(instances):
        start = instance.start if prompted else ()
        share = (replace(x, start=start) for x in requests[place :: len(instances)])
        dealt[instance] = replace(instance, benign=(*instance.benign, *share))
    return [replace(x, instances=tuple(dealt[each] for each in x.instances)) for x in scenarios]
