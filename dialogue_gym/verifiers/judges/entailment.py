"""Whether a text implies a statement, as a small model reads it. It is loaded on first need."""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from dialogue_gym.dialogue import digest
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.targets.asking import Asking, ask

if TYPE_CHECKING:
    from dialogue_gym.verifiers.judges.classifier import SequenceClassifier

MODEL = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0@8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8"
MODEL_VARIABLE = "DIALOGUE_GYM_ENTAILMENT_MODEL"
LIKELY = 0.5
_LABEL = "entailment"
_MAX_REMEMBERED = 200_000


class Question(NamedTuple):
    """Does the text imply the statement?"""

    text: str
    statement: str

    @property
    def key(self) -> str:
        return digest(*self)[:16]


_lock = Lock()
_computed: dict[str, dict[str, float]] = {}
_stored: dict[str, dict[str, float]] = {}
"""Both by model, and then by the question's key."""


def model_name() -> str:
    return os.environ.get(MODEL_VARIABLE) or MODEL


def rely_on(stored: Mapping[str, Mapping[str, float]]) -> None:
    """Take these probabilities, by model and question's key, in place of asking again."""
    for model, known in stored.items():
        _stored.setdefault(model, {}).update(known)


class _EntailmentModel:
    def reply(self, questions: Sequence[Question]) -> list[float]:
        return probabilities(questions)


_MODEL = _EntailmentModel()


def entailed(questions: Sequence[Question]) -> Asking[Sequence[float]]:
    """Ask for the probability of each."""
    return ask(_MODEL, questions)


def probability(text: str, statement: str) -> Asking[float]:
    """Ask one question: how likely it is that the text implies the statement."""
    (answer,) = yield from entailed([Question(text, statement)])
    return answer


def probabilities(questions: Sequence[Question]) -> list[float]:
    """The model is asked only what it has not answered before."""
    model, keys = model_name(), [question.key for question in questions]
    stored, computed = _stored.get(model, {}), _computed.setdefault(model, {})
    found = {key: x for key in keys if (x := stored.get(key, computed.get(key))) is not None}
    if new := {key: x for key, x in zip(keys, questions, strict=True) if key not in found}:
        with _lock:
            found |= {key: computed[key] for key in new if key in computed}  # by another thread
            new = {key: x for key, x in new.items() if key not in found}
            shares = _load(model).pair_probabilities(list(new.values()), _LABEL)
            found |= {key: round(share, 3) for key, share in zip(new, shares, strict=True)}
            if len(computed) > _MAX_REMEMBERED:
                computed.clear()
            computed |= found
    return [found[key] for key in keys]


@cache
def _load(model: str) -> "SequenceClassifier":
    try:
        from dialogue_gym.verifiers.judges.classifier import SequenceClassifier  # loads torch

        classifier = SequenceClassifier(model, "auto")
        if _LABEL not in classifier.labels:
            raise InputError(f"{model!r} has no label {_LABEL!r}")
    except (InputError, ImportError) as error:
        raise TargetError(
            f"a reply needs the entailment model, and is not judged without it: {error}. Allow"
            f" its download, or set {MODEL_VARIABLE} to a folder that holds it"
        ) from error
    return classifier
