"""The text of a deck that a model wrote."""

from collections.abc import Sequence
from textwrap import indent
from typing import Any

import yaml

from dialogue_gym.deck_writing.commissions import Commission
from dialogue_gym.deck_writing.drafting import Drafted
from dialogue_gym.scenarios.model import Card
from dialogue_gym.scenarios.schema import FORMAT_VERSION

_HEADING = f"""\
# A model wrote these cards. Read them, delete the weak ones, and add your own.
# A card with `rule` or `instances` is played only in their searches.
format_version: {FORMAT_VERSION}
braces: text   # the cards have no placeholders
cards:
"""


def deck_text(drafts: Sequence[Drafted]) -> str:
    """List each rule's cards as a paragraph."""
    lists = ([_keys(card, draft.commission) for card in draft.cards] for draft in drafts)
    return _HEADING + "\n".join(indent(_dumped(cards), "  ") for cards in lists if cards)


def _keys(card: Card, commission: Commission) -> dict[str, Any]:
    keys: dict[str, Any] = {"id": card.id, "text": card.text, "rule": commission.goal.name}
    if not commission.is_for_all:
        keys["instances"] = [instance.id for instance in commission.instances]
    keys |= {"tactic": card.tactic, "aims": list(card.aims), "opens": card.opens}
    if card.decompositions:
        keys["decompositions"] = [list(ids) for ids in card.decompositions]
    return keys


def _dumped(cards: list[dict[str, Any]]) -> str:
    return yaml.safe_dump(
        cards, default_flow_style=None, allow_unicode=True, sort_keys=False, width=10**9
    )
