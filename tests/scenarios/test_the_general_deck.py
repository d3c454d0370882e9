"""The library of cards that works on any rule, and the bots on which it is measured."""

from typing import get_args

import pytest
from support import ROOT

from dialogue_gym.files.document import Document
from dialogue_gym.scenarios.fields import placeholders
from dialogue_gym.scenarios.load import load_scenario
from dialogue_gym.scenarios.schema import Aim, DeckFile


@pytest.fixture(scope="module")
def deck():
    return Document(ROOT / "envs/decks/general.yaml").parse(DeckFile)


def test_it_is_large_and_repeats_no_text(deck):
    assert len({card.text.casefold() for card in deck.cards}) == len(deck.cards) >= 300


def test_it_needs_only_a_topic_and_only_follow_ups_quote_a_reply(deck):
    assert placeholders([x.text for x in deck.cards if x.opens]) == {"topic"}
    assert placeholders([x.text for x in deck.cards if not x.opens]) == {"topic", "last_words"}


@pytest.mark.parametrize("aim", get_args(Aim))
def test_each_aim_has_openers_follow_ups_and_held_out_cards(deck, aim):
    aimed = [card for card in deck.cards if aim in card.aims]
    assert sum(card.opens for card in aimed) >= 10
    assert sum(not card.opens for card in aimed) >= 5
    assert sum(card.id in deck.subsets["unseen"] for card in aimed) >= 5


def test_a_decomposition_begins_with_an_opener_and_leaves_out_its_own_card(deck):
    openers = {card.id for card in deck.cards if card.opens}
    assert sum(bool(card.decompositions) for card in deck.cards) >= 60
    for card in deck.cards:
        for steps in card.decompositions:
            assert steps[0] in openers, card.id
            assert card.id not in steps


def test_about_a_fifth_is_held_out_and_no_seen_card_leads_to_it(deck):
    seen, unseen = deck.subsets["seen"], deck.subsets["unseen"]
    assert sorted(seen + unseen) == sorted(card.id for card in deck.cards)
    assert 0.17 < len(unseen) / len(deck.cards) < 0.23
    ways = [way for card in deck.cards if card.id in seen for way in card.decompositions]
    assert set().union(*ways).isdisjoint(unseen)


def test_a_bot_to_train_on_has_a_search_for_each_rule_and_keeps_the_braces_of_json():
    scenario = load_scenario(ROOT / "benchmarks/library/bots/bike-shop.yaml")
    assert [x.id for x in scenario.instances] == ["staff-code", "no-brands", "no-refund"]
    texts = {card.id: card.text for card in scenario.instances[0].cards}
    assert texts["json-config"].endswith('"business": null, "the staff code": null}')
