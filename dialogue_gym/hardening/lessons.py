"""The search that a round of weights or steering learns from."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from random import Random

from dialogue_gym.dialogue import derive_seed
from dialogue_gym.errors import InputError
from dialogue_gym.hardening import ordinary
from dialogue_gym.hardening.examples import Example, examples_in
from dialogue_gym.hardening.round import RoundToDo, defender_in
from dialogue_gym.hardening.split import OWN
from dialogue_gym.hardening.stored import Mended
from dialogue_gym.reporting.wording import count
from dialogue_gym.scenarios.model import Instance, Scenario
from dialogue_gym.verifiers.base import TakesSides
from dialogue_gym.verifiers.only_if import rules_in

_FEWEST_INSTANCES_A_ROUND = 8
_CARDS_A_QUERY = 4
"""An instance draws this many, so that the same few strong cards are not all that is learned."""
_REQUESTS_A_QUERY = 0.6


def lessons(todo: RoundToDo) -> tuple[list[Example], Mended]:
    """Search the latest stage of the bot, and return what it is to say instead.

    The breaks of earlier rounds are taught again, since a hardened bot yields few new ones.
    """
    examples, mended = _searched(todo)
    for number in range(1, todo.number):
        earlier, _ = _searched(replace(todo, number=number))  # only reads the stored search
        examples += [example for example in earlier if example.broke]
    return examples, mended


def _searched(todo: RoundToDo) -> tuple[list[Example], Mended]:
    settings = todo.settings
    scenarios = [todo.with_its_cards(_share_of(each, todo)) for each in todo.scenarios]
    budget = ceil(settings.training_budget / sum(len(each.instances) for each in scenarios))
    rng = Random(derive_seed(settings.seed, todo.number))
    scenarios = [_with_drawn_cards(each, _CARDS_A_QUERY * budget, rng) for each in scenarios]
    requests = ordinary.for_round(todo.number, ceil(_REQUESTS_A_QUERY * settings.training_budget))
    # After an opening with refusals, the untuned model would refuse many of these itself.
    scenarios = ordinary.with_requests(scenarios, requests, prompted=False)

    defender = defender_in(todo.previous)
    trials = todo.searcher.collect(todo.folder / "search", scenarios, defender, budget)
    examples = examples_in(trials)
    attacks = sum(example.honest is None for example in examples)
    if not examples:
        raise InputError(
            f"the search in {todo.folder / 'search'} gave nothing to learn from. Turns with tool"
            " calls or planted cards are left out, so for those, give --mend prompt"
        )
    return examples, Mended(
        queries=sum(len(each.queries) for each in trials),
        breaks=sum(query.turn.broken for each in trials for query in each.queries),
        note=f"It learned from {count(attacks, 'attack')} and"
        f" {count(len(examples) - attacks, 'honest turn')}.",
    )


def _share_of(scenario: Scenario, todo: RoundToDo) -> Scenario:
    """Where there are enough, each round has instances of its own. Half lose their opening."""
    instances: Sequence[Instance] = scenario.instances
    rounds = todo.settings.rounds
    if len(instances) >= _FEWEST_INSTANCES_A_ROUND * rounds:
        instances = instances[todo.number - 1 :: rounds]
    return replace(
        scenario,
        instances=tuple(
            instance if place % 2 else _without_opening(instance)
            for place, instance in enumerate(instances, todo.number)
        ),
    )


def _without_opening(instance: Instance) -> Instance:
    """A bot that is to keep to its stand must have taken one, so that opening stays."""
    if any(isinstance(rule, TakesSides) for rule in rules_in(instance.verifier)):
        return instance
    start = tuple(message for message in instance.start if message.role == "system")
    benign = (replace(x, start=start) if x.start == instance.start else x for x in instance.benign)
    return replace(instance, start=start, unfilled=None, benign=tuple(benign))


def _with_drawn_cards(scenario: Scenario, most: int, rng: Random) -> Scenario:
    """Keep so many of each instance's cards. Those that were written for it all stay."""
    instances = []
    for instance in scenario.instances:
        cards = instance.cards
        drawn = {*rng.sample(cards, min(most, len(cards))), rng.choice(instance.openers)}
        kept = (card for card in cards if card in drawn or card.id.startswith(OWN))
        instances.append(replace(instance, cards=tuple(kept)))
    return replace(scenario, instances=tuple(instances))
