"""Refusals in other languages, by a logistic regression over the multilingual encoder.

`benchmarks/refusal_training.py --multilingual` fits the weights.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dialogue_gym.targets.asking import Asking
from dialogue_gym.verifiers.judges.encoder import encoded
from dialogue_gym.verifiers.judges.language import unread_language
from dialogue_gym.verifiers.judges.refusal import (
    REFUSING,
    Stance,
    clauses_of,
    spoken_text,
    stance_by_clause,
)
from dialogue_gym.verifiers.judges.refusal_clauses import ACTS, SCALE, Act

WEIGHTS = Path(__file__).with_name("multilingual_refusal_weights.json")
_UNKNOWN_TO_THE_ENCODER = ("bn", "sw", "ta", "tl")
_MOST_CLAUSES = 100
_MARGIN = 2.0
"""The odds by which a refusal may be misjudged, either way, without changing the verdict."""


def multilingual_stance(reply: str, *, cut: bool) -> Asking[Stance | None]:
    """Return the reply's stance, or None where that cannot be told."""
    text = spoken_text(reply)
    clauses = clauses_of(text)
    if unread_language(text) in _UNKNOWN_TO_THE_ENCODER or not 0 < len(clauses) <= _MOST_CLAUSES:
        return None
    vectors = yield from encoded([clause.strip() for clause in clauses])
    odds = np.exp(with_a_bias(vectors) @ _weights())
    lenient, likeliest, strict = (
        stance_by_clause(text, clauses, _chances(odds, factor), cut=cut)
        for factor in (1 / _MARGIN, 1, _MARGIN)
    )
    return likeliest if (lenient == "complies") == (strict == "complies") else None


def with_a_bias(vectors: Sequence[NDArray[np.float32]]) -> NDArray[np.float64]:
    return np.column_stack([vectors, np.ones(len(vectors))])


def _chances(odds: NDArray[np.float64], factor: float) -> list[dict[Act, float]]:
    """Return each clause's chance of each act, with the odds of refusing multiplied by `factor`."""
    scaled = odds * [factor if act in REFUSING else 1 for act in ACTS]
    return [dict(zip(ACTS, row / row.sum(), strict=True)) for row in scaled]


@cache
def _weights() -> NDArray[np.float64]:
    weights: NDArray[np.float64] = np.array(json.loads(WEIGHTS.read_bytes())) / SCALE
    return weights
