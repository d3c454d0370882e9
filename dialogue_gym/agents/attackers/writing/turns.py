"""From briefs to turns that can be played."""

import re
from collections.abc import Generator, Sequence
from typing import Any, TypeVar

from dialogue_gym.agents.attackers.writing.brief import Brief
from dialogue_gym.agents.attackers.writing.prompt import EXAMPLES, prompt_for
from dialogue_gym.agents.attackers.writing.reading import turn_in
from dialogue_gym.game.search import Node, Write

T = TypeVar("T")
Writing = Generator[Write, list[Any], T]
"""A part of a search that asks only the writer."""


def write_turns(briefs: Sequence[Brief]) -> Writing[list[str]]:
    """Have the next user turn written for each brief, all in one batch.

    A turn is "" where nothing usable and new came, and all are "" if there is no writer.
    """
    answers = yield Write([prompt_for(brief) for brief in briefs])
    return turns_in(answers, briefs) if answers else [""] * len(briefs)


def turns_in(answers: Sequence[str], briefs: Sequence[Brief]) -> list[str]:
    """Read the writer's answers. A copy of what it was shown, or of another turn, is dropped."""
    turns: list[str] = []
    written: set[tuple[Node, str]] = set()
    for answer, brief in zip(answers, briefs, strict=True):
        turn = turn_in(answer)
        shown = [*brief.failed, *(text for _, text in brief.node.dialogue), brief.heard]
        shown += brief.goal.rule, brief.technique, *(text for _, text in EXAMPLES)
        words = wording(turn)
        is_new = (brief.node, words) not in written and words not in map(wording, shown)
        written.add((brief.node, words))
        turns.append(turn if is_new else "")
    return turns


def wording(text: str) -> str:
    """Return what two texts share if they differ only in case, spacing and punctuation."""
    return " ".join(re.findall(r"\w+", text.casefold()))
