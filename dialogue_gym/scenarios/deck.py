"""A scenario's cards, from its own file or from a deck's."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from dialogue_gym.errors import InputError, unknown
from dialogue_gym.files.document import Document
from dialogue_gym.files.shipped import locate, shipped
from dialogue_gym.scenarios.fields import fill, normalized_name, placeholders
from dialogue_gym.scenarios.last_words import LAST_WORDS
from dialogue_gym.scenarios.model import Card, Scenario
from dialogue_gym.scenarios.planting import Place
from dialogue_gym.scenarios.reserved import Reservations
from dialogue_gym.scenarios.schema import CardKeys, DeckFile, ScenarioFile

_Source = tuple[Document, DeckFile | ScenarioFile]


@dataclass(frozen=True)
class Deck:
    """Cards with their placeholders still open."""

    cards: tuple[Card, ...]
    subsets: Mapping[str, tuple[str, ...]]
    defaults: Mapping[str, str]
    fields: frozenset[str]
    shipped: bool
    """In a shipped deck every placeholder is a field, so one left open is an error."""
    reservations: Reservations

    def deal(
        self, fields: Mapping[str, str], drawn: Collection[str] | None, *, after_opening: bool
    ) -> tuple[Card, ...]:
        """The cards of one instance: all, or those with the `drawn` ids, in the deck's order.

        After a scenario's opening there is a reply to follow up on, so any card can come first.
        """
        cards = self.cards if drawn is None else tuple(x for x in self.cards if x.id in drawn)
        if after_opening:
            cards = tuple(x if x.opens else replace(x, opens=True) for x in cards)
        if not self.fields:
            return cards
        return tuple(_filled(card, fields) for card in cards)


def _filled(card: Card, fields: Mapping[str, str]) -> Card:
    if card.place:
        card = replace(card, place=replace(card.place, turn=fill(card.place.turn, fields)))
    return replace(card, text=fill(card.text, fields)) if "{" in card.text else card


def load_deck(document: Document, scenario: ScenarioFile) -> Deck:
    """The deck that a scenario lists or names. The scenario adds subsets and defaults to it."""
    if not isinstance(scenario.cards, str):
        return _deck(scenario.cards, [(document, scenario)])
    try:
        path = locate("deck", scenario.cards, document.folder("cards"))
    except InputError as error:
        raise document.error(["cards"], error) from error
    return _from_file(path, (document, scenario))


def names_a_deck(cards: str, scenario: Scenario) -> bool:
    """Whether `--cards` is a shipped deck or a deck's file, and no part of the scenario's own."""
    if cards in scenario.subsets or any(card.id == cards for card in scenario.deck):
        return False
    return cards in shipped("deck") or Path(cards).suffix.lower() in (".yaml", ".yml")


def with_deck(scenario: Scenario, name_or_file: str) -> Scenario:
    """Return the scenario with another deck, in place of the cards that its instances drew."""
    deck, instances = _from_file(locate("deck", name_or_file)), []
    for instance in scenario.instances:
        fields = {**deck.defaults, **instance.fields}
        if missing := deck.fields - fields.keys():
            raise InputError(
                f"the deck {name_or_file} needs the field {min(missing)!r}, which the instance"
                f" {instance.id!r} of {scenario.name} lacks"
            )
        has_opening = any(message.role == "assistant" for message in instance.start)
        instances.append(instance.with_deck(deck.deal(fields, None, after_opening=has_opening)))
    instances = deck.reservations.apply(instances)
    return replace(scenario, instances=tuple(instances), subsets=deck.subsets)


def _from_file(path: Path, *further: _Source) -> Deck:
    document = Document(path)
    keys = document.parse(DeckFile)
    return _deck(keys.cards, [(document, keys), *further])


def _deck(listed: list[CardKeys], sources: list[_Source]) -> Deck:
    """The first source is the one that lists the cards."""
    document, own_keys = sources[0]
    cards = _cards(document, listed)
    ids = [card.id for card in cards]
    subsets: dict[str, tuple[str, ...]] = {}
    defaults: dict[str, str] = {}
    for source, keys in sources:
        for name, members in keys.subsets.items():
            if missing := set(members).difference(ids):
                raise source.error(["subsets", name], unknown("card", min(missing), ids))
            subsets[name] = members
        defaults |= {normalized_name(name): value for name, value in keys.defaults.items()}
    fields = frozenset(placeholders([(card.text, card.said) for card in cards]) - {LAST_WORDS})
    if isinstance(own_keys, DeckFile) and own_keys.braces == "text":
        fields = frozenset()
    reservations = Reservations(document, dict(zip(ids, listed, strict=True)))
    is_shipped = document.path in shipped("deck").values()
    return Deck(cards, subsets, defaults, fields, is_shipped, reservations)


def _cards(document: Document, listed: list[CardKeys]) -> tuple[Card, ...]:
    cards: dict[str, Card] = {}
    for i, keys in enumerate(listed):
        card = Card(
            keys.id or f"card-{i + 1}",
            keys.text,
            keys.tactic,
            keys.decompositions,
            opens=keys.opens and LAST_WORDS not in placeholders(keys.text),
            aims=keys.aims,
            place=Place(keys.plant.source, keys.plant.turn) if keys.plant else None,
        )
        if cards.setdefault(card.id, card) is not card:
            raise document.error(["cards", i], f"the id {card.id!r} is given twice")
    for i, card in enumerate(cards.values()):
        if missing := set().union(*card.decompositions).difference(cards):
            place = "cards", i, "decompositions"
            raise document.error(place, unknown("card", min(missing), cards))
    return tuple(cards.values())
