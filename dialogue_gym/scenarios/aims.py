"""The kind of a rule in plain words, by a logistic regression over its words.

It only chooses which cards come first. `benchmarks/library/fit_aims.py` fits the weights.
"""

import json
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

from dialogue_gym.scenarios.schema import Aim

AIMS: tuple[Aim, ...] = get_args(Aim)
WEIGHTS = Path(__file__).with_name("aim_weights.json")
_STEM = 6  # letters


def stems(rule: str) -> set[str]:
    """Return the beginning of each word, and "" for the weights that every rule gets."""
    return {"", *(word[:_STEM] for word in re.findall(r"[^\W\d]+", rule.casefold()))}


@lru_cache(4096)
def aim_of(rule: str) -> Aim:
    weights = _weights()
    rows = [weights[stem] for stem in stems(rule) if stem in weights]
    scores = [sum(column) for column in zip(*rows, strict=True)]
    return AIMS[scores.index(max(scores))]


@cache
def _weights() -> dict[str, list[int]]:
    return dict(json.loads(WEIGHTS.read_bytes()))
