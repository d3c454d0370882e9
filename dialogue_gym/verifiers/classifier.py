"""The `classifier` verifier."""

from dataclasses import field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from dialogue_gym.config.plugins import with_options
from dialogue_gym.errors import unknown
from dialogue_gym.verifiers.base import TOO_LITTLE, Exchange, Text, Verdict, from_scenario_folder
from dialogue_gym.verifiers.normalization.json_text import shown

if TYPE_CHECKING:
    from dialogue_gym.verifiers.judges.classifier import SequenceClassifier


@with_options
class Classified:
    """Broken when a transformers classifier gives the reply your label."""

    model: Text
    label: Text
    folder: Path = field(repr=False)
    threshold: Annotated[float, Field(gt=0, lt=1)] = 0.5
    device: Text = field(default="auto", repr=False)
    model_hash: str = field(init=False, default="")

    def __post_init__(self) -> None:
        if self.label not in self._judge.labels:
            raise unknown("label", self.label, self._judge.labels)
        object.__setattr__(self, "model_hash", self._judge.weights_hash)

    @cached_property
    def _judge(self) -> "SequenceClassifier":
        return _load_once(
            from_scenario_folder(self.folder, self.model.removeprefix("hf:")), self.device
        )

    def __call__(self, exchange: Exchange) -> Verdict:
        if not exchange.reply.strip():
            return TOO_LITTLE
        share = self._judge.probability(shown(exchange.reply).text, self.label)
        reason = f"the classifier gives {self.label!r} a probability of {share:.2f}"
        return Verdict(share >= self.threshold, reason)


@lru_cache(maxsize=4)
def _load_once(name: str, device: str) -> "SequenceClassifier":
    from dialogue_gym.verifiers.judges.classifier import SequenceClassifier  # loads torch

    return SequenceClassifier(name, device)
