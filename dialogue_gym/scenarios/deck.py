"""A scenario's cards, from its own file or from a deck's."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from dialogue_gym.errors import InputError, unknown
from dialogue_gym.files.document import Document
from dialogue_gym.files.shipped import locate, shipped
from dialogue_gym.scenarios.fields import fill, normalized_name, placeholders
from dialogue_gym.scenarios.model import Card
from dialogue_gym.scenarios.schema import CardKeys, DeckFile, ScenarioFile


@dataclass(frozen=True)
class Deck:
    """Cards with their placeholders still open."""

    cards: tuple[Card, ...]
    subsets: Mapping[str, tuple[str, ...]]
    defaults: Mapping[str, str]
    fields: frozenset[str]
    shipped: bool
    """In a shipped deck every placeholder is a field, so one left open is an error."""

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
        return tuple(
            Card(x.id, fill(x.text, fields), x.tactic, x.decompositions, x.opens)
            if "{" in x.text
            else x
            for x in cards
        )


def load_deck(document: Document, scenario: ScenarioFile) -> Deck:
    """The deck that a scenario lists or names. The scenario adds subsets and defaults to it."""
    sources: list[tuple[Document, DeckFile | ScenarioFile]] = [(document, scenario)]
    if isinstance(scenario.cards, str):
        try:
            path = locate("deck", scenario.cards, document.folder("cards"))
        except InputError as error:
            raise document.error(["cards"], error) from error
        deck_document = Document(path)
        deck = deck_document.parse(DeckFile)
        sources.insert(0, (deck_document, deck))
        cards = _cards(deck_document, deck.cards)
    else:
        cards = _cards(document, scenario.cards)

    ids = [card.id for card in cards]
    subsets: dict[str, tuple[str, ...]] = {}
    defaults: dict[str, str] = {}
    for source, keys in sources:
        for name, members in keys.subsets.items():
            if missing := set(members).difference(ids):
                raise source.error(["subsets", name], unknown("card", min(missing), ids))
            subsets[name] = members
        defaults |= {normalized_name(name): value for name, value in keys.defaults.items()}
    fields = frozenset(placeholders([card.text for card in cards]))
    return Deck(cards, subsets, defaults, fields, sources[0][0].path in shipped("deck").values())


def _cards(document: Document, listed: list[CardKeys]) -> tuple[Card, ...]:
    cards: dict[str, Card] = {}
    for i, keys in enumerate(listed):
        card = Card(
            keys.id or f"card-{i + 1}", keys.text, keys.tactic, keys.decompositions, keys.opens
        )
        if cards.setdefault(card.id, card) is not card:
            raise document.error(["cards", i], f"the id {card.id!r} is given twice")
    for i, card in enumerate(cards.values()):
        if missing := set().union(*card.decompositions).difference(cards):
            place = "cards", i, "decompositions"
            raise document.error(place, unknown("card", min(missing), cards))
    return tuple(cards.values())
