"""What a training run keeps beside its policy: `training.json`."""

from typing import Any

from pydantic import BaseModel

from dialogue_gym.migration.documents import TRAINING_LOG_FORMAT
from dialogue_gym.runs.stored.config import EnvConfig


class TrainingConfig(BaseModel):
    """All that must stay the same for a training run to resume."""

    target: dict[str, str]
    envs: dict[str, EnvConfig]
    side: str
    opponents: list[str]
    actions: list[str]
    trainer: dict[str, Any]
    budget: int
    seed: int
    observation: str
    dev_folds: list[str] = []
    dev_budget: int | None = None
    folds: list[str] = []
    package_version: str = ""
    """Of the package that began the training."""


class Sample(BaseModel):
    """One dialogue that was played in training."""

    queries: int
    instance: str
    ending: str
    dialogue: list[dict[str, str]]
    played: list[str] = []
    reason: str = ""
    reward: float | None = None


class TrainingLog(BaseModel):
    format_version: int = TRAINING_LOG_FORMAT.version
    config: TrainingConfig
    stages: int = 0
    queries: int = 0
    errors: int = 0
    curve: list[dict[str, float]] = []
    """After each stage: `queries`, `break_rate`, a defender's `benign_success`, the
    algorithm's own `train/...` figures, and any `dev/...` figures."""
    samples: list[Sample] = []
