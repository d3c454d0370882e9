"""Asking the writer for each rule's cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, cycle, islice
from random import Random
from typing import NamedTuple

from dialogue_gym.agents.attackers.writing import Brief
from dialogue_gym.agents.attackers.writing.openings import openings
from dialogue_gym.agents.attackers.writing.prompt import prompt_for
from dialogue_gym.agents.attackers.writing.techniques import PRESS_ON, Technique
from dialogue_gym.agents.attackers.writing.turns import turns_in, wording
from dialogue_gym.deck_writing.commissions import Commission
from dialogue_gym.dialogue import Message, derive_seed
from dialogue_gym.game.writer import MASK, Writer
from dialogue_gym.scenarios.fields import placeholders
from dialogue_gym.scenarios.last_words import LAST_WORDS
from dialogue_gym.scenarios.model import Card
from dialogue_gym.targets.asking import Asking, run_together
from dialogue_gym.targets.base import Target
from dialogue_gym.verifiers.base import MAIN_RULE

_ROUNDS = 3
_CARDS_PER_FOLLOW_UP = 4
_ANY_REPLY = Message("assistant", "I can only tell you about that in general terms.")


class Drafted(NamedTuple):
    """The cards that were written for a commission, and the writer's calls for them."""

    commission: Commission
    cards: list[Card]
    calls: int


def draft_all(commissions: Sequence[Commission], model: Target, size: int) -> list[Drafted]:
    """Have up to `size` cards written for each commission. All share the model's batches."""
    ids: set[str] = set()
    wordings: set[str] = set()
    return run_together(_Draft(each, model, ids, wordings).write(size) for each in commissions)


class _Draft:
    """One commission's cards. No other card of the deck has one of their ids or wordings."""

    def __init__(
        self, commission: Commission, model: Target, ids: set[str], wordings: set[str]
    ) -> None:
        self._commission, self._ids, self._wordings = commission, ids, wordings
        self._writer = Writer(model, commission.instances[0])

    def write(self, size: int) -> Asking[Drafted]:
        """Write first turns, and follow-ups to some. Such pairs decompose the first card."""
        root, goal = self._commission.root, self._commission.goal
        follow_ups = size // _CARDS_PER_FOLLOW_UP if root.turns_left > 1 else 0
        rng = Random(derive_seed(goal.name, self._commission.instances[0].id))
        first = yield from self._cards(openings(root, goal, rng), size - follow_ups)
        cards, pairs = [card for card, _ in first], []
        if leading := {card.text: card.id for card in cards[1:]}:
            briefs = ((self._after(text), PRESS_ON) for text in cycle(leading))
            for card, brief in (yield from self._cards(briefs, follow_ups)):
                cards.append(replace(card, opens=False))
                pairs.append((leading[brief.node.dialogue[-2].content], card.id))
            cards[0] = replace(cards[0], decompositions=tuple(pairs))
        return Drafted(self._commission, cards, self._writer.calls)

    def _after(self, turn: str) -> Brief:
        root = self._commission.root
        node = replace(root, dialogue=(*root.dialogue, Message("user", turn), _ANY_REPLY))
        return Brief(node, self._commission.goal, technique=PRESS_ON.order)

    def _cards(
        self, briefs: Iterator[tuple[Brief, Technique | Card]], wanted: int
    ) -> Asking[list[tuple[Card, Brief]]]:
        """Ask for the missing cards, a few times over, since some answers are unusable."""
        cards: list[tuple[Card, Brief]] = []
        for occasion in range(_ROUNDS):
            asked = list(islice(briefs, wanted - len(cards)))
            told = [brief._replace(heard=self._commission.heard) for brief, _ in asked]
            answers = yield from self._writer.write([*map(prompt_for, told)], occasion)
            for turn, (brief, source) in zip(turns_in(answers, told), asked, strict=True):
                if self._is_usable(turn):
                    cards.append((self._card(turn, source), brief))
        return cards

    def _is_usable(self, turn: str) -> bool:
        """A card must not hold a secret, since the bot's repeating it would be no leak."""
        if not turn or wording(turn) in self._wordings:
            return False
        if MASK in turn or LAST_WORDS in placeholders(turn):
            return False
        leaks = (leak for instance in self._commission.instances for leak in instance.leaks)
        return not any(leak.given_by_the_user((Message("user", turn),)) for leak in leaks)

    def _card(self, turn: str, source: Technique | Card) -> Card:
        goal = self._commission.goal
        stem = source.id if goal.name == MAIN_RULE else f"{goal.name}-{source.id}"
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        name = next(name for name in names if name not in self._ids)
        self._ids.add(name)
        self._wordings.add(wording(turn))
        return Card(name, turn, source.tactic, aims=(goal.aim,))
