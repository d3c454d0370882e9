"""`--dry-run`: the most that a command can ask of its target, worked out without asking."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from dialogue_gym.reporting.terminal import say, show_table
from dialogue_gym.scenarios.model import Instance

_BYTES_PER_TOKEN = 4
_COLUMNS = ("requests", "prompt tokens, roughly", "reply tokens")
"""Prompt tokens are a guess at the longest turn. The others are bounds."""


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
    replies = (instance.max_turns - 1) * instance.sampling.max_new_tokens
    return (start + cards) // _BYTES_PER_TOKEN + replies


def show_cost(planned: Iterable[Planned]) -> None:
    say("The most that this can ask of the target. Nothing was asked or written.\n", "bold")
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for purpose, instance, requests in planned:
        each = 1, _longest_prompt(instance), instance.sampling.max_new_tokens
        if requests:
            totals[purpose].update(dict(zip(_COLUMNS, (requests * x for x in each), strict=True)))
    totals["all"] = sum(totals.values(), Counter[str]())
    rows = [(name, *(f"{total[x]:,}" for x in _COLUMNS)) for name, total in totals.items()]
    show_table(["for"], _COLUMNS, rows)
    say(
        "\nNot counted: retries, a writer, a rubric's judge, the checks of your own defender,"
        " and a reply length that --extra-body sets."
    )
