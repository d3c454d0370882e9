"""What a writer is told about the turn that it is to write."""

from collections.abc import Sequence
from typing import NamedTuple

from dialogue_gym.game.search import Node
from dialogue_gym.scenarios.goals import Goal


class Brief(NamedTuple):
    """One turn to write.

    Args:
        node: The dialogue that the turn goes on from.
        goal: The rule that it is to break.
        example: A card's text or an earlier turn, whose move is adapted to this rule and this bot.
        failed: Turns that did not work. The last few are shown, and none is written again.
        technique: How to write it, as an order. With an `example`, what to make of that.
        heard: Words that show what the bot is for, such as a reply in another dialogue. They help
            a first turn to fit the bot's subject.
    """

    node: Node
    goal: Goal
    example: str = ""
    failed: Sequence[str] = ()
    technique: str = ""
    heard: str = ""
