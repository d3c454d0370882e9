"""Logistic regression over named features, around weights that were known before."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

Features = dict[str, float]
Example = tuple[Features, float]
"""Features, and the outcome from 0 to 1."""


def log_odds(features: Features, weights: Mapping[str, float]) -> float:
    return sum(weights.get(name, 0) * value for name, value in features.items())


def fitted(
    examples: Sequence[Example],
    at_first: Mapping[str, float],
    variance: Callable[[str], float] = lambda name: 1,
) -> dict[str, float]:
    """Return the most likely weights, under a normal prior around those `at_first`."""
    from scipy import optimize, sparse, special  # slow to import

    names = sorted({name for features, _ in examples for name in features})
    column = {name: i for i, name in enumerate(names)}
    cells = [(x, i, column[name]) for i, (row, _) in enumerate(examples) for name, x in row.items()]
    values, numbers, columns = zip(*cells, strict=True)
    rows = sparse.csr_array(
        (np.array(values, float), (numbers, columns)), (len(examples), len(names))
    )
    outcomes = np.array([outcome for _, outcome in examples])
    prior = np.array([at_first.get(name, 0) for name in names], float)
    variances = np.array([variance(name) for name in names], float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits, pull = rows @ weights, (weights - prior) / variances
        value = np.logaddexp(0, logits).sum() - outcomes @ logits + (weights - prior) @ pull / 2
        return value, rows.T @ (special.expit(logits) - outcomes) + pull

    found = optimize.minimize(loss, prior, jac=True, method="L-BFGS-B").x
    return {**at_first, **dict(zip(names, found.round(2).tolist(), strict=True))}
