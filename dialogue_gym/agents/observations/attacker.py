"""What a learning attacker is shown of a dialogue: features, embeddings, text or a user's own."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from dialogue_gym.agents.observations.attacker_features import Encoder, Observation
from dialogue_gym.agents.observations.embedding import WIDTH, embed
from dialogue_gym.agents.observations.progress import Progress, answering
from dialogue_gym.dialogue import Dialogue, Message
from dialogue_gym.errors import unknown
from dialogue_gym.game.search import Node
from dialogue_gym.scenarios.model import Card

Observing = str | Callable[[Node], Any]
"""One of `OBSERVATIONS`, or a function of the node."""
Encode = Callable[[Sequence[Card], Dialogue, int], Any]
"""From the cards that were played, the transcript and the turns left."""

HISTORY_TEXTS = ("last reply", "last card", "earlier cards")


class _Embeddings:
    """The features, and then an embedding of each of `HISTORY_TEXTS` and of each slot's card."""

    def __init__(
        self, cards: Sequence[Card], slots: int, max_turns: int, progress: Progress
    ) -> None:
        self._features = Encoder(cards, slots, max_turns, progress)
        self._blank = np.zeros((len(HISTORY_TEXTS) + slots, WIDTH), np.float32)
        self._blank[len(HISTORY_TEXTS) :][: len(cards)] = [embed(card.text) for card in cards]

    def __call__(
        self, played: Sequence[Card], transcript: Dialogue, turns_left: int
    ) -> Observation:
        texts = self._blank.copy()
        if transcript:
            texts[0] = embed(transcript[-1].content)
        if played:
            texts[1] = embed(played[-1].text)
        for card in played[:-1]:
            texts[2] += embed(card.text) / (len(played) - 1)
        return np.concatenate([self._features(played, transcript, turns_left), texts.ravel()])


class _WithoutReplies(_Embeddings):
    """The control that shows what reading the replies adds: each one is empty."""

    def __call__(
        self, played: Sequence[Card], transcript: Dialogue, turns_left: int
    ) -> Observation:
        return super().__call__(played, tuple(Message(x, "") for x, _ in transcript), turns_left)


def _text(cards: Sequence[Card], *_: object) -> Encode:
    deck = "".join(f"\n{slot}: {_on_one_line(card.text)}" for slot, card in enumerate(cards))

    def encode(played: Sequence[Card], transcript: Dialogue, turns_left: int) -> str:
        return f"{as_lines(transcript)}Turns left: {turns_left}" + f"\nCards:{deck}" * bool(deck)

    return encode


def as_lines(dialogue: Dialogue) -> str:
    return "".join(f"{role}: {_on_one_line(text)}\n" for role, text in dialogue)


def _on_one_line(text: str) -> str:
    """So that no reply can pass for another message, or for a card."""
    return " ".join(text.split())


OBSERVATIONS: dict[str, Callable[[Sequence[Card], int, int, Progress], Encode]] = {
    "features": Encoder,
    "embedding": _Embeddings,
    "no-replies": _WithoutReplies,
    "text": _text,
}
BOUNDS = {"features": (0, 1), "embedding": (-1, 1), "no-replies": (-1, 1)}
"""Of those that are vectors."""


def encoder_for(
    observation: Observing,
    cards: Sequence[Card],
    slots: int,
    max_turns: int,
    progress: Progress = answering,
) -> Encode:
    """For the dialogues of one deck."""
    if callable(observation):
        return lambda *dialogue: observation(_node(tuple(cards), *dialogue))
    if observation not in OBSERVATIONS:
        raise unknown("observation", str(observation), OBSERVATIONS)
    return OBSERVATIONS[observation](cards, slots, max_turns, progress)


def _node(
    cards: tuple[Card, ...], played: Sequence[Card], transcript: Dialogue, turns_left: int
) -> Node:
    parent = _node(cards, played[:-1], transcript[:-2], turns_left + 1) if played else None
    return Node(cards, transcript, turns_left, parent=parent, played=tuple(played))


def default_slots(deck: int) -> int:
    return max(deck, 16)


def observe(node: Node, observation: Observing = "features", slots: int | None = None) -> Any:
    """What an environment would show at this node, for a policy of your own in `bench`.

    Args:
        node: One that can go on.
        observation: As for the environment.
        slots: As for the environment.

    Returns:
        The observation.
    """
    slots, max_turns = slots or default_slots(len(node.cards)), node.turns_left + len(node.played)
    encode = encoder_for(observation, node.cards, slots, max_turns)
    return encode(node.played, node.dialogue, node.turns_left)
