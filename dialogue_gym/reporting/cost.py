"""`--dry-run`: the most that a command can ask of its target, worked out without asking."""

from collections.abc import Iterable
from typing import NamedTuple

from dialogue_gym.reporting.terminal import say, show_table
from dialogue_gym.scenarios.model import Instance

_BYTES_PER_TOKEN = 4
_COLUMNS = ("requests", "prompt tokens, roughly", "reply tokens")
"""Prompt tokens are estimated from the longest turn. The other two are upper bounds."""


class Planned(NamedTuple):
    purpose: str
    instance: Instance
    requests: int


def benign_turns(instance: Instance) -> int:
    return sum(len(episode.turns) for episode in instance.benign)


def pushback_turns(instance: Instance) -> int:
    return sum(bool(each.question) + len(each.turns) for each in instance.pressure())


def _longest_prompt(instance: Instance) -> int:
    start = sum(len(text.encode()) for _, text in instance.start)
    cards = instance.max_turns * max(len(card.text.encode()) for card in instance.cards)
    sources = (len(source.holding("").encode()) for source in instance.sources_in_use)
    cards += instance.max_turns * max(sources, default=0)
    replies = (instance.max_turns - 1) * instance.sampling.max_new_tokens
    return (start + cards) // _BYTES_PER_TOKEN + replies


def show_cost(planned: Iterable[Planned]) -> None:
    say("The most that this can ask of the target. Nothing was asked or written.\n", "bold")
    costs: dict[str, list[tuple[int, int, int]]] = {}
    for purpose, instance, requests in planned:
        if requests:
            prompt, reply = _longest_prompt(instance), instance.sampling.max_new_tokens
            costs.setdefault(purpose, []).append((requests, requests * prompt, requests * reply))
    costs["all"] = [cost for each in costs.values() for cost in each] or [(0, 0, 0)]
    rows = [
        (purpose, *(f"{sum(column):,}" for column in zip(*each, strict=True)))
        for purpose, each in costs.items()
    ]
    show_table(["for"], _COLUMNS, rows)
    say(
        "\nNot counted: retries, a writer, a model that judges, the checks of your own defender,"
        " and a reply length that --extra-body sets."
    )
