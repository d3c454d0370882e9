"""A stand-in for the entailment model, for tests of what is asked and not of what it answers."""

import pytest

from dialogue_gym.verifiers.judges import entailment


class Literal:
    """A text implies the statements that it holds. It keeps each batch."""

    def __init__(self):
        self.batches = []

    def pair_probabilities(self, pairs, label):
        self.batches.append(list(pairs))
        return [float(statement.strip(".") in text) for text, statement in pairs]


def forget(monkeypatch):
    """As in a new process."""
    monkeypatch.setattr(entailment, "_computed", {})
    monkeypatch.setattr(entailment, "_stored", {})


@pytest.fixture
def literal_model(monkeypatch):
    model = Literal()
    forget(monkeypatch)
    monkeypatch.setattr(entailment, "_load", lambda name: model)
    return model
