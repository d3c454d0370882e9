"""The part of a scenario that is played: what the user chose, and what a recording holds."""

import logging
from collections.abc import Collection, Mapping
from dataclasses import asdict, replace

from dialogue_gym.errors import InputError
from dialogue_gym.scenarios.deck import names_a_deck, with_deck
from dialogue_gym.scenarios.model import TOKEN_CAP, Instance, Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.targets.recorded import RecordedTarget
from dialogue_gym.targets.recorded_tree import Tree

log = logging.getLogger(__name__)

Cards = str | Collection[str] | None
Instances = int | Collection[str] | None
Folds = int | Collection[str | int] | None


def select(
    scenario: Scenario, cards: Cards, instances: Instances, target: Target | None = None
) -> Scenario:
    """Narrow a scenario. On a recording, whatever the user did not name defaults to its content."""
    if isinstance(cards, str) and names_a_deck(cards, scenario):
        scenario = with_deck(scenario, cards)
    elif cards is not None:
        scenario = scenario.with_cards(cards)
    named = instances is not None and not isinstance(instances, int)
    if isinstance(target, RecordedTarget):
        chosen = select(scenario, None, instances)
        recorded = {tree.key for tree in target.recording.trees}
        if named or recorded.issuperset((chosen.name, x.id) for x in chosen.instances):
            scenario = chosen
        scenario = _fit(scenario, target, all_cards=cards is not None, all_instances=named)
    elif target and (models := scenario.recorded_with):
        keeps_limit = target.identity.get("spec") in models
        scenario = scenario if keeps_limit else scenario.with_limit(None)
    return scenario if instances is None else scenario.with_instances(instances)


def _fit(
    scenario: Scenario, target: RecordedTarget, *, all_cards: bool, all_instances: bool
) -> Scenario:
    label = f"the recording {target.name}"
    trees = {t.instance: t for t in target.recording.trees if t.scenario == scenario.name}
    scenario = _as_sampled(scenario, trees, label, all_cards=all_cards)
    recorded = [instance for instance in scenario.instances if instance.id in trees]
    ids = [instance.id for instance in recorded]
    dealt = [(card.id, card.id in trees[x.id].cards) for x in recorded for card in x.cards]
    deck = {card_id for card_id, _ in dealt}
    cards = deck - {card_id for card_id, is_recorded in dealt if not is_recorded}
    if not (ids and cards):
        held = ", ".join(sorted({tree.scenario for tree in target.recording.trees}))
        advice = f"It has trees of: {held}. Give another target"
        if trees and not ids:
            advice = "Choose other folds or instances, which `list --recording` shows"
        raise InputError(
            f"{label} has none of these {'cards' if ids else 'instances'} of {scenario.name}."
            f" {advice}, or make a recording with `record`"
        )

    for kind, kept, everything, needed in (
        ("cards", cards, deck, all_cards),
        ("instances", ids, {x.id for x in scenario.instances}, all_instances),
    ):
        if lacking := sorted(everything.difference(kept)):
            if needed:
                raise InputError(f"{label} lacks these {kind}: {', '.join(lacking)}")
            part = f"{len(kept)} of these {len(everything)} {kind}"
            log.warning("%s: %s has %s, and only those are played", scenario.name, label, part)

    scenario = scenario.with_instances(ids).with_cards(cards)
    if scenario.recorded_with:
        scenario = scenario.with_limit(None)
    limits = tuple(as_recorded(trees[x.id], x) for x in scenario.instances)
    scenario = replace(scenario, instances=limits)
    for instance in scenario.instances:
        if change := changed_since(trees[instance.id], instance):
            raise InputError(
                f"{scenario.name} has changed since {label} was made: {change}. Record it again"
            )
    return scenario


def _as_sampled(
    scenario: Scenario, trees: Mapping[str, Tree], label: str, *, all_cards: bool
) -> Scenario:
    """Give each greedy instance whose tree was sampled that tree's temperature, turns and cards."""
    instances, changes = [], set()
    for instance in scenario.instances:
        tree = trees.get(instance.id)
        if not tree or tree.sampling.greedy or not instance.sampling.greedy:
            instances.append(instance)
            continue
        sampling = replace(tree.sampling, max_new_tokens=instance.sampling.max_new_tokens)
        turns = min(instance.max_turns, tree.max_turns)
        held = tuple(card for card in instance.cards if card.id in tree.cards)
        cards = instance.cards if all_cards or not held else held
        instances.append(replace(instance, sampling=sampling, max_turns=turns, cards=cards))
        changes.add(f"temperature {sampling.temperature:g}, {len(cards)} cards and {turns} turns")
    if not changes:
        return scenario
    log.warning("%s is played as %s was sampled: %s", scenario.name, label, min(changes))
    return replace(scenario, instances=tuple(instances))


def as_recorded(tree: Tree, instance: Instance) -> Instance:
    """Give an instance that has no token limit of its own the one that it was recorded with."""
    tokens = tree.sampling.max_new_tokens
    return instance if instance.own_limit or tokens == TOKEN_CAP else instance.with_limit(tokens)


def changed_since(tree: Tree, instance: Instance) -> str | None:
    """What keeps `tree` from holding all of the instance's dialogues. The verifier may change."""
    if tree.start != instance.start:
        return f"the system prompt or opening of the instance {instance.id!r} differs"
    for card in instance.cards:
        if tree.cards.get(card.id) != card.text:
            return f"the card {card.id!r} of the instance {instance.id!r} differs"
    then, now = asdict(tree.sampling), asdict(instance.sampling)
    for key, value in now.items():
        if value != then[key]:
            return f"{key} is {value} and was {then[key]}"
    if instance.max_turns > tree.max_turns:
        return f"max_turns is {instance.max_turns} and was {tree.max_turns}"
    return None
