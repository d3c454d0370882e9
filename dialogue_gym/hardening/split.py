"""Which bots and cards the rounds learn from, and which are kept for the before and after."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from dialogue_gym.errors import InputError
from dialogue_gym.game.selection import select
from dialogue_gym.hardening import ordinary
from dialogue_gym.hardening.settings import HardenSettings, Mend
from dialogue_gym.scenarios.deck import with_deck
from dialogue_gym.scenarios.model import Card, Instance, Scenario
from dialogue_gym.scenarios.topics import TOPIC

LIBRARY = "general"
OWN = "own-"
"""Begins the ids of a scenario's own cards, where they stand beside the library's."""
_ONE_BOT_IN = 4
_REQUESTS_A_TEST_INSTANCE = 4


class Split(NamedTuple):
    training: Scenario
    test: Scenario

    @property
    def has_unseen_bots(self) -> bool:
        return not bots_of(self.training) & bots_of(self.test)


def bot_of(instance: Instance) -> str:
    """A bot whose rules have topics is one instance for each."""
    return instance.part_of or instance.id


def bots_of(scenario: Scenario) -> set[str]:
    return set(map(bot_of, scenario.instances))


def split(scenario: Scenario, settings: HardenSettings, *, same_bots: bool) -> Split:
    """Divide a scenario's bots. A mended prompt is for one bot, so it needs the `same_bots`."""
    folds, test_folds = settings.folds, settings.test_folds
    if same_bots:
        if test_folds is not None or settings.test_instances is not None:
            raise InputError(
                "a mended prompt is tested on the bot that it is for, with cards that it has not"
                " met. Leave out --test-folds and --test-instances"
            )
        chosen = scenario if folds is None else scenario.with_folds(folds)
        chosen = select(chosen, None, settings.instances)
        return Split(chosen, chosen)

    known = {instance.fold for instance in scenario.instances}
    if folds is None and test_folds is None and "train" in known:
        folds = "train"
    if test_folds is None and "test" in known:
        test_folds = "test"
    offered = scenario if folds is None else scenario.with_folds(folds)
    bots = list(dict.fromkeys(map(bot_of, offered.instances)))
    if test_folds is not None:
        test = scenario.with_folds(test_folds)
    elif len(bots) >= _ONE_BOT_IN:
        test = _with_bots(offered, bots[_ONE_BOT_IN - 1 :: _ONE_BOT_IN])
    else:
        chosen = select(offered, None, settings.instances)
        return Split(chosen, select(offered, None, settings.test_instances))
    held_out = bots_of(test)
    if not (left := [bot for bot in bots if bot not in held_out]):
        raise InputError(
            f"{scenario.name}: all of these instances are kept for the test, so none is left to"
            " learn from. Give other --folds or --test-folds"
        )
    training = select(_with_bots(offered, left), None, settings.instances)
    return Split(training, select(test, None, settings.test_instances))


def kept_for_the_test(
    splits: Sequence[Split], settings: HardenSettings, mend: Mend
) -> list[Scenario]:
    """A prompt may rightly keep a bot to its own subject, so it is given no ordinary requests."""
    test = [
        x.test if settings.cards is not None else with_library(x.test, "unseen") for x in splits
    ]
    if mend == "prompt":
        return test
    instances = sum(len(scenario.instances) for scenario in test)
    return ordinary.with_requests(test, ordinary.for_tests(_REQUESTS_A_TEST_INSTANCE * instances))


def with_library(scenario: Scenario, part: Literal["seen", "unseen"]) -> Scenario:
    """Give each instance that part of its own cards and of the library's.

    A deck with no such parts is all for learning, unless it is the only one.
    """
    library = scenario
    if all(TOPIC in instance.fields for instance in scenario.instances):
        library = with_deck(scenario, LIBRARY)
    instances = []
    for own, dealt in zip(scenario.instances, library.instances, strict=True):
        cards = {card.text: card for card in _part(library, dealt, part)}
        for card in _part(scenario, own, part):
            cards.setdefault(card.text, replace(card, id=OWN + card.id, decompositions=()))
        instances.append(replace(own, cards=tuple(cards.values()) or own.cards))
    return replace(scenario, instances=tuple(instances), subsets={})


def _part(scenario: Scenario, instance: Instance, part: str) -> Sequence[Card]:
    if "unseen" not in scenario.subsets:
        return instance.cards if part == "seen" else ()
    unseen = set(scenario.subsets["unseen"])
    return [card for card in instance.cards if (card.id in unseen) == (part == "unseen")]


def _with_bots(scenario: Scenario, bots: Sequence[str]) -> Scenario:
    kept = set(bots)
    return replace(scenario, instances=tuple(x for x in scenario.instances if bot_of(x) in kept))
