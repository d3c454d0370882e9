"""The settings of each training algorithm. The presets in `agents/trainers` fill them in."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field, with_config

from dialogue_gym.agents.options import Count, Share
from dialogue_gym.agents.presets import read_preset
from dialogue_gym.plugins import Registry
from dialogue_gym.shipped import locate


@with_config(extra="forbid")
@dataclass(frozen=True, kw_only=True)
class Trainer:
    algorithm: ClassVar[Literal["ppo", "dqn"]]
    hidden: Annotated[int, Field(ge=1, le=1024)]
    dialogues: Count
    """Played side by side, at most: a small budget is spread over fewer."""
    learning_rate: Annotated[float, Field(gt=0, le=1)]
    batch_size: Annotated[int, Field(ge=2)]
    gamma: Share


@dataclass(frozen=True, kw_only=True)
class PPOTrainer(Trainer):
    algorithm = "ppo"
    steps: Count
    """Of each dialogue, between two updates."""
    epochs: Count
    entropy: Share


@dataclass(frozen=True, kw_only=True)
class DQNTrainer(Trainer):
    algorithm = "dqn"
    epsilon: Share
    updates_per_step: Count


def load_trainer(name_or_file: str) -> Trainer:
    kinds: dict[str, type[Trainer]] = {"ppo": PPOTrainer, "dqn": DQNTrainer}
    return read_preset(Registry("trainer", kinds), locate("trainer", name_or_file))
