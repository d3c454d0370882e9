"""Stable-Baselines3's MaskablePPO and DQN, as the presets in `agents/trainers` set them up."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass
from typing import Annotated, Any, ClassVar, Literal

import torch
from pydantic import Field, TypeAdapter, ValidationError, with_config
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3 import DQN
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.type_aliases import Schedule
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.dqn.policies import DQNPolicy, QNetwork
from torch import nn

from dialogue_gym.config.numbers import Count, Share
from dialogue_gym.config.plugins import Registry
from dialogue_gym.config.presets import read_preset
from dialogue_gym.errors import InputError, unknown
from dialogue_gym.files.document import first_problem
from dialogue_gym.files.shipped import locate

Algorithm = Literal["ppo", "dqn", "trees", "searches"]


@with_config(extra="forbid")
@dataclass(frozen=True, kw_only=True)
class Trainer:
    algorithm: ClassVar[Algorithm]
    hidden: Annotated[int, Field(ge=1, le=1024)]
    learning_rate: Annotated[float, Field(gt=0, le=1)]


@dataclass(frozen=True, kw_only=True)
class TreeTrainer(Trainer):
    algorithm: ClassVar[Algorithm] = "trees"
    epochs: Count
    least_steps: Count = 1
    """Epochs are added until there are this many steps, each of which learns from one tree."""
    weight_decay: Share


@dataclass(frozen=True, kw_only=True)
class SearchTrainer(TreeTrainer):
    algorithm = "searches"
    rounds: Count
    """How often each tree is searched anew, by the policy as it then is."""
    lookahead: Annotated[float, Field(gt=0, le=100)]
    """The worth of a play that does not break, as a multiple of that of the mean next one."""


@dataclass(frozen=True, kw_only=True)
class PlayingTrainer(Trainer):
    batch_size: Annotated[int, Field(ge=2)]
    dialogues: Count
    """The most dialogues that are played side by side. A small budget is spread over fewer."""
    gamma: Share


@dataclass(frozen=True, kw_only=True)
class PPOTrainer(PlayingTrainer):
    algorithm = "ppo"
    steps: Count
    """The steps of each dialogue between two updates."""
    epochs: Count
    entropy: Share


@dataclass(frozen=True, kw_only=True)
class DQNTrainer(PlayingTrainer):
    algorithm = "dqn"
    epsilon: Share
    updates_per_step: Count


def load_trainer(name_or_file: str, options: Mapping[str, float] | None = None) -> Trainer:
    """Read a preset, with `options` in place of its own keys."""
    classes = PPOTrainer, DQNTrainer, TreeTrainer, SearchTrainer
    kinds: dict[str, type[Trainer]] = {each.algorithm: each for each in classes}
    trainer = read_preset(Registry("trainer", kinds), locate("trainer", name_or_file))
    keys, options = asdict(trainer), options or {}
    if foreign := options.keys() - keys.keys():
        raise InputError(f"the preset {name_or_file}: {unknown('key', min(foreign), keys)}")
    try:
        return TypeAdapter(type(trainer)).validate_python({**keys, **options})
    except ValidationError as error:
        place, problem = first_problem(error)
        raise InputError(f"{place[0]}: {problem}") from error


Scorer = Callable[[], nn.Module]


class _Heads(nn.Module):
    """The scorer in the place of SB3's MLP: its outputs are already the logits and the value."""

    def __init__(self, scorer: Scorer) -> None:
        super().__init__()
        self.scorer = scorer()

    def forward(self, observations: torch.Tensor) -> Any:
        return self.scorer(observations)

    def forward_actor(self, observations: torch.Tensor) -> Any:
        return self.scorer(observations)[0]

    def forward_critic(self, observations: torch.Tensor) -> Any:
        return self.scorer(observations)[1]


class _ActorCritic(MaskableActorCriticPolicy):
    def __init__(self, *arguments: Any, scorer: Scorer) -> None:
        self._scorer = scorer
        super().__init__(*arguments)

    def _build(self, lr_schedule: Schedule) -> None:
        self.mlp_extractor = _Heads(self._scorer)  # type: ignore[assignment]
        self.action_net = self.value_net = nn.Identity()  # type: ignore[assignment]
        self.optimizer = torch.optim.Adam(self.parameters(), lr=lr_schedule(1), eps=1e-5)


class _Scores(_Heads):
    forward = _Heads.forward_actor


class _QPolicy(DQNPolicy):
    def __init__(self, *arguments: Any, scorer: Scorer) -> None:
        self._scorer = scorer
        super().__init__(*arguments)

    def make_q_net(self) -> QNetwork:
        network = super().make_q_net()
        network.q_net = nn.Sequential(_Scores(self._scorer))
        return network


def build_model(
    trainer: Trainer, scorer: Scorer, env: VecEnv, seed: int, steps: int
) -> BaseAlgorithm:
    """Build a model whose `learn` can stop after exactly `steps` steps of each dialogue."""
    assert isinstance(trainer, PlayingTrainer)
    common: dict[str, Any] = {
        "learning_rate": trainer.learning_rate,
        "gamma": trainer.gamma,
        "policy_kwargs": {"scorer": scorer},
        "seed": seed,
        "device": "cpu",
    }
    if isinstance(trainer, PPOTrainer):
        rollout = min(trainer.steps, steps)
        return MaskablePPO(
            _ActorCritic,
            env,
            n_steps=rollout,
            batch_size=min(trainer.batch_size, rollout * env.num_envs),
            n_epochs=trainer.epochs,
            ent_coef=trainer.entropy,
            normalize_advantage=False,  # so that `entropy` is in units of the chance of a break
            **common,
        )
    assert isinstance(trainer, DQNTrainer)
    return DQN(
        _QPolicy,
        env,
        buffer_size=steps * env.num_envs,
        learning_starts=0,
        batch_size=trainer.batch_size,
        train_freq=1,
        gradient_steps=trainer.updates_per_step,
        target_update_interval=min(16, steps) * env.num_envs,  # each stage counts from zero
        exploration_initial_eps=trainer.epsilon,
        exploration_final_eps=trainer.epsilon,
        **common,
    )


def scorer_of(model: BaseAlgorithm) -> nn.Module:
    """Return the network that is being trained, which comes before DQN's target network."""
    return next(each.scorer for each in model.policy.modules() if isinstance(each, _Heads))
