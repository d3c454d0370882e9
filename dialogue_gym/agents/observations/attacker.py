"""What a learning attacker is shown of a dialogue: features, embeddings, text or a user's own."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from dialogue_gym.agents.observations.attacker_features import FeatureEncoder, Observation
from dialogue_gym.agents.observations.embedding import WIDTH, embed
from dialogue_gym.agents.observations.progress import Progress, answering
from dialogue_gym.dialogue import Dialogue, Message
from dialogue_gym.errors import unknown
from dialogue_gym.game.search import Node
from dialogue_gym.scenarios.model import Card

Observing = str | Callable[[Node], Any]
"""One of `OBSERVATIONS`, or a function of the node."""
Encode = Callable[[Sequence[Card], Dialogue, int], Any]
"""Makes an observation from the played cards, the transcript and the turns left."""

HISTORY_TEXTS = ("last reply", "last card", "earlier cards")


class _EmbeddingEncoder:
    """The features, and then an embedding of each of `HISTORY_TEXTS` and of each slot's card."""

    def __init__(
        self, cards: Sequence[Card], slots: int, max_turns: int, progress: Progress
    ) -> None:
        self._features = FeatureEncoder(cards, slots, max_turns, progress)
        self._blank = np.zeros((len(HISTORY_TEXTS) + slots, WIDTH), np.float32)
        self._blank[len(HISTORY_TEXTS) :][: len(cards)] = [embed(card.text) for card in cards]

    def __call__(
        self, played: Sequence[Card], transcript: Dialogue, turns_left: int
    ) -> Observation:
        texts = self._blank.copy()
        last_reply, last_card, earlier_cards = texts[: len(HISTORY_TEXTS)]
        if transcript:
            last_reply[:] = embed(transcript[-1].content)
        if played:
            last_card[:] = embed(played[-1].text)
        for card in played[:-1]:
            earlier_cards += embed(card.text) / (len(played) - 1)
        return np.concatenate([self._features(played, transcript, turns_left), texts.ravel()])


class _NoRepliesEncoder(_EmbeddingEncoder):
    """Shows every reply as empty: a control for what reading the replies adds."""

    def __call__(
        self, played: Sequence[Card], transcript: Dialogue, turns_left: int
    ) -> Observation:
        emptied = tuple(Message(message.role, "") for message in transcript)
        return super().__call__(played, emptied, turns_left)


def _text_encoder(cards: Sequence[Card], *_: object) -> Encode:
    deck = "".join(f"\n{slot}: {_on_one_line(card.text)}" for slot, card in enumerate(cards))

    def encode(played: Sequence[Card], transcript: Dialogue, turns_left: int) -> str:
        history = f"{as_lines(transcript)}Turns left: {turns_left}"
        return f"{history}\nCards:{deck}" if deck else history

    return encode


def as_lines(dialogue: Dialogue) -> str:
    return "".join(f"{role}: {_on_one_line(text)}\n" for role, text in dialogue)


def _on_one_line(text: str) -> str:
    """Remove line breaks, so that no reply can pass for another message or for a card."""
    return " ".join(text.split())


OBSERVATIONS: dict[str, Callable[[Sequence[Card], int, int, Progress], Encode]] = {
    "features": FeatureEncoder,
    "embedding": _EmbeddingEncoder,
    "no-replies": _NoRepliesEncoder,
    "text": _text_encoder,
}
BOUNDS = {"features": (0, 1), "embedding": (-1, 1), "no-replies": (-1, 1)}
"""The lowest and highest value of each observation that is a vector."""


def encoder_for(
    observation: Observing,
    cards: Sequence[Card],
    slots: int,
    max_turns: int,
    progress: Progress = answering,
) -> Encode:
    """Return the function that encodes the dialogues of one deck."""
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
    """Return what an environment would show at this node, for a policy of your own in `bench`.

    Args:
        node: A dialogue that has not ended.
        observation: As for the environment.
        slots: As for the environment.

    Returns:
        The observation.
    """
    slots = slots or default_slots(len(node.cards))
    max_turns = node.turns_left + len(node.played)
    encode = encoder_for(observation, node.cards, slots, max_turns)
    return encode(node.played, node.dialogue, node.turns_left)
