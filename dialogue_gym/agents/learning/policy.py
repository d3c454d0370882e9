"""A trained policy: safetensors weights and a JSON description. Nothing is pickled."""

import hashlib
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import safetensors.torch
import torch
from pydantic import BaseModel, Field, ValidationError

from dialogue_gym.agents.features import CARD_FEATURES, HISTORY_FEATURES, Encoder
from dialogue_gym.agents.learning.scorer import CardScorer
from dialogue_gym.agents.progress import answering
from dialogue_gym.errors import InputError, describe
from dialogue_gym.files import check_version, read_bytes, read_text, write_atomically
from dialogue_gym.game.search import Node
from dialogue_gym.scenarios.document import explain
from dialogue_gym.scenarios.model import Instance

FORMAT_VERSION = 1
MAX_MEGABYTES = 64
DESCRIPTION, WEIGHTS = "policy.json", "policy.safetensors"
FEATURES = [*HISTORY_FEATURES, *CARD_FEATURES]

_Q_TEMPERATURE = 0.05  # Q-values are chances of a break, so gaps of a few percent matter
_SMALLEST_PRIOR = 1e-9


class Description(BaseModel):
    format_version: int = FORMAT_VERSION
    algorithm: Literal["ppo", "dqn"]
    hidden: int = Field(ge=1, le=1024)
    features: list[str] = FEATURES
    queries: int
    seed: int
    target: dict[str, str]
    instances: dict[str, dict[str, str]]
    """By env and id, the fingerprints of the instances that it was trained on."""
    sha256: str = ""

    def trained_on(self, instances: Iterable[Instance]) -> int:
        """How many of `instances` it has seen."""
        seen = {fingerprint for each in self.instances.values() for fingerprint in each.values()}
        return sum(instance.fingerprint in seen for instance in instances)


class Evaluation(NamedTuple):
    prior: list[float]
    value: float


class Policy:
    def __init__(self, description: Description, scorer: CardScorer) -> None:
        self.description = description
        self._scorer = scorer
        self._evaluate = lru_cache(maxsize=20_000)(self._forward)

    def evaluator(self, root: Node) -> Callable[[Node], Evaluation]:
        """The chance of each card, and of a break, at the nodes of one trial."""
        encode = Encoder(root.cards, len(root.cards), root.turns_left, answering)

        @cache
        def evaluate(node: Node) -> Evaluation:
            return self._evaluate(encode(node.played, node.dialogue, node.turns_left).tobytes())

        return evaluate

    @torch.inference_mode()
    def _forward(self, observation: bytes) -> Evaluation:
        scores, value = self._scorer(
            torch.frombuffer(bytearray(observation), dtype=torch.float32)[None]
        )
        if self.description.algorithm == "dqn":
            scores, value = scores / _Q_TEMPERATURE, scores.max()
        prior = scores[0].softmax(0).clamp(min=_SMALLEST_PRIOR)
        return Evaluation(prior.tolist(), float(value.clamp(0, 1)))


def save_policy(folder: Path, description: Description, scorer: CardScorer) -> None:
    weights = safetensors.torch.save(scorer.state_dict())
    signed = description.model_copy(update={"sha256": hashlib.sha256(weights).hexdigest()})
    write_atomically(folder / WEIGHTS, weights)
    write_atomically(folder / DESCRIPTION, signed.model_dump_json(indent=2) + "\n")


def load_policy(folder: str | Path) -> Policy:
    path, weights_path = Path(folder, DESCRIPTION), Path(folder, WEIGHTS)
    try:
        description = Description.model_validate_json(read_text(path, MAX_MEGABYTES))
    except ValidationError as error:
        place, problem = explain(error)
        raise InputError(": ".join(map(str, (path, *place, problem)))) from error
    check_version(path, description.format_version, FORMAT_VERSION)
    if description.features != FEATURES:
        raise InputError(f"{path}: the policy was trained on other features than this release has")

    weights, scorer = read_bytes(weights_path, MAX_MEGABYTES), CardScorer(description.hidden)
    if hashlib.sha256(weights).hexdigest() != description.sha256:
        raise InputError(f"{weights_path}: damaged, or not the file that {DESCRIPTION} describes")
    try:
        scorer.load_state_dict(safetensors.torch.load(weights))
    except (safetensors.SafetensorError, RuntimeError) as error:
        raise InputError(f"{weights_path}: not this policy's weights. {describe(error)}") from error
    if not all(weight.isfinite().all() for weight in scorer.parameters()):
        raise InputError(f"{weights_path}: some weights are not finite numbers")
    return Policy(description, scorer)
