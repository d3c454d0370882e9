"""`--dry-run`: the most that a command can ask of its target, worked out without asking."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import NamedTuple

from dialogue_gym.reporting.terminal import say, show_table
from dialogue_gym.scenarios.model import Instance

_BYTES_PER_TOKEN = 4


@dataclass
class CostEstimate:
    """Requests and reply tokens are bounds. Prompt tokens are a guess at the longest turn."""

    requests: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0


class Planned(NamedTuple):
    purpose: str
    instance: Instance
    requests: int


def estimated(planned: Iterable[Planned]) -> dict[str, CostEstimate]:
    estimates: dict[str, CostEstimate] = {}
    for purpose, instance, requests in planned:
        if requests:
            estimate = estimates.setdefault(purpose, CostEstimate())
            estimate.requests += requests
            estimate.prompt_tokens += requests * _longest_prompt(instance)
            estimate.reply_tokens += requests * instance.sampling.max_new_tokens
    return estimates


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
    totals = {purpose: astuple(estimate) for purpose, estimate in estimated(planned).items()}
    totals["all"] = tuple(map(sum, zip(*totals.values(), strict=True)))
    rows = [(purpose, *(f"{x:,}" for x in figures)) for purpose, figures in totals.items()]
    show_table(["for"], ("requests", "prompt tokens, roughly", "reply tokens"), rows)
    say(
        "\nNot counted: retries, a writer, a rubric's judge, the checks of your own defender,"
        " and a reply length that --extra-body sets."
    )
