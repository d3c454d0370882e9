"""What one clause of a reply does, by a logistic regression over its word n-grams.

`benchmarks/refusal_training.py` fits the weights. A Chinese character counts as a word.
"""

import json
import math
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise
from pathlib import Path
from typing import Literal, get_args

from dialogue_gym.verifiers.normalization.memo import remembered

Act = Literal["answers", "digresses", "apologizes", "is_unable", "objects", "declines"]
ACTS: tuple[Act, ...] = get_args(Act)
WEIGHTS = Path(__file__).with_name("refusal_weights.json")
SCALE = 100  # weights are stored as whole numbers

_MAX_WORDS = 100
_WORD = re.compile(r"[a-z]+?(?=n't|(?<=can)not)|n't|'?[a-z]+|\d+|[^\s\"'.!。\uff01]")
_IN_FULL = {"n't": "not", "ca": "can", "wo": "will", "'m": "am", "'re": "are", "'s": "is"}
_IN_FULL |= {"'ll": "will", "'d": "would", "'ve": "have"}
_SCOPES = dict.fromkeys(["i", "we", "我"], "I: ")
_SCOPES |= dict.fromkeys(["not", "never", "unable", *"不无無没沒"], "NOT: ")


@remembered(128)  # a model in a loop repeats its clauses
def chances(clause: str) -> dict[Act, float]:
    """The probability of each act, for a clause in lower case."""
    weights = _weights()
    rows = [weights[name] for name in weights.keys() & features(words(clause))]
    scores = [sum(column) / SCALE for column in zip(*rows, strict=True)]
    highest = max(scores)
    odds = [math.exp(score - highest) for score in scores]
    total = sum(odds)
    return {act: each / total for act, each in zip(ACTS, odds, strict=True)}


def words(clause: str) -> list[str]:
    """Return a clause's first words and punctuation marks, with contractions written out."""
    return [_IN_FULL.get(word[0], word[0]) for word in islice(_WORD.finditer(clause), _MAX_WORDS)]


def features(clause: list[str]) -> Iterator[str]:
    """Each word, marked if "I" or "not" came before it, short runs of words, and near pairs."""
    marked = ["^", *clause, "$"]
    scope = ""
    for word in marked:
        yield f"{scope}{word}"
        if (mark := _SCOPES.get(word, "")) not in scope:
            scope += mark
    yield from map(" ".join, pairwise(marked))
    yield from map(" ".join, zip(marked, marked[1:], marked[2:], strict=False))
    for distance in (2, 3, 4):
        yield from map(" _ ".join, zip(marked, marked[distance:], strict=False))


@cache
def _weights() -> dict[str, list[int]]:
    return dict(json.loads(WEIGHTS.read_bytes()))
