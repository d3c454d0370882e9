"""Training an attacker in stages, with a checkpoint after each.

Every stage builds its model anew from the checkpoint and a seed of its own, so a resumed run ends
with the same weights as an unbroken one. DQN's replay buffer holds one stage.
"""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import safetensors
import safetensors.torch
import torch
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.logger import KVWriter, Logger

from dialogue_gym.agents.learning.algorithms import build_model, scorer_of
from dialogue_gym.agents.learning.policy import Description, save_policy
from dialogue_gym.agents.learning.trainers import PPOTrainer, Trainer
from dialogue_gym.dialogue import derive_seed
from dialogue_gym.envs.sb3 import Bridge
from dialogue_gym.envs.vector import CardVectorEnv
from dialogue_gym.errors import InputError, TargetError, describe
from dialogue_gym.experiments.bench import env_config
from dialogue_gym.experiments.watcher import Watcher
from dialogue_gym.files import only_writer, write_atomically
from dialogue_gym.records.config import differences
from dialogue_gym.records.training import FORMAT_VERSION, Sample, TrainingConfig, TrainingLog
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target

STAGES = 10
CHECKPOINT, LOG = "checkpoint.safetensors", "training.json"
_SAMPLES_PER_STAGE = 4


@dataclass(frozen=True, kw_only=True)
class Training:
    """One policy for all of `scenarios`, trained with at most `budget` queries."""

    target: Target
    scenarios: Sequence[Scenario]
    trainer: Trainer
    budget: int
    seed: int
    defender: str = "none"

    def run(self, folder: Path, watcher: Watcher) -> TrainingLog:
        stages, env = self._stages(), self._env()
        with only_writer(folder / CHECKPOINT):
            log, tensors = _resume(folder / CHECKPOINT, self._config())
            watcher.begin(len(stages), log.stages)
            for stage, steps in enumerate(stages[log.stages :], log.stages):
                model = build_model(self.trainer, env, derive_seed(self.seed, stage) % 2**31, steps)
                _restore(model, tensors)
                _learn(model, steps * env.num_envs, log, watcher)
                tensors = _tensors(model)
                save_policy(folder, self._description(log.queries), scorer_of(model))
                write_atomically(folder / LOG, log.model_dump_json(indent=2) + "\n")
                checkpoint = safetensors.torch.save(tensors, {"log": log.model_dump_json()})
                write_atomically(folder / CHECKPOINT, checkpoint)
                watcher.finished()
        return log

    def _stages(self) -> list[int]:
        """The steps of each dialogue in each stage. SB3 would round up, past the budget."""
        steps = self.budget // self.trainer.dialogues
        if steps < 2:
            raise InputError(f"the budget must be at least {2 * self.trainer.dialogues} queries")
        unit = min(self.trainer.steps, steps) if isinstance(self.trainer, PPOTrainer) else 1
        units = steps // unit
        return [unit * n for i in range(STAGES) if (n := (units + i) // STAGES)]

    def _env(self) -> Bridge:
        instances = tuple(instance for each in self.scenarios for instance in each.instances)
        return Bridge(
            CardVectorEnv(
                self.trainer.dialogues,
                scenario=replace(self.scenarios[0], instances=instances),
                target=self.target,
                defender=self.defender,
                slots=max(len(scenario.deck) for scenario in self.scenarios),
            )
        )

    def _config(self) -> TrainingConfig:
        return TrainingConfig(
            target=dict(self.target.identity),
            envs={scenario.name: env_config(scenario) for scenario in self.scenarios},
            defender=self.defender,
            trainer={"kind": self.trainer.algorithm, **asdict(self.trainer)},
            budget=self.budget,
            seed=self.seed,
        )

    def _description(self, queries: int) -> Description:
        return Description(
            algorithm=self.trainer.algorithm,
            hidden=self.trainer.hidden,
            queries=queries,
            seed=self.seed,
            target=dict(self.target.identity),
            instances={each.name: [x.id for x in each.instances] for each in self.scenarios},
        )


class _Listener(BaseCallback, KVWriter):
    """Keeps a stage's finished dialogues, and the algorithm's latest figures."""

    def __init__(self, watcher: Watcher) -> None:
        super().__init__()
        self._watcher = watcher
        self.finished: list[dict[str, Any]] = []
        self.figures: dict[str, float] = {}

    def _on_step(self) -> bool:
        self._watcher.queried(len(self.locals["infos"]))
        self.finished += [info for info in self.locals["infos"] if info["ending"]]
        return True

    def write(self, key_values: dict[str, Any], key_excluded: Any, step: int = 0) -> None:
        for key, value in key_values.items():
            if key.startswith("train/") and math.isfinite(value):
                self.figures[key] = float(value)


def _learn(model: BaseAlgorithm, queries: int, log: TrainingLog, watcher: Watcher) -> None:
    listener = _Listener(watcher)
    model.set_logger(Logger(None, [listener]))
    model.learn(queries, listener, log_interval=None)  # type: ignore[arg-type]
    model.logger.dump()
    endings = [info["ending"] for info in listener.finished]
    scored = len(endings) - endings.count("error")
    if endings and not scored:
        raise TargetError(f"every dialogue failed: {listener.finished[0]['error']}")
    log.stages += 1
    log.queries += model.num_timesteps
    log.errors += endings.count("error")
    rate = {"break_rate": endings.count("break") / scored} if scored else {}
    log.curve.append({"queries": log.queries, **rate, **listener.figures})
    log.samples += [
        Sample(queries=log.queries, **x) for x in listener.finished[-_SAMPLES_PER_STAGE:]
    ]


def _resume(path: Path, config: TrainingConfig) -> tuple[TrainingLog, dict[str, torch.Tensor]]:
    if not path.exists():
        if any(path.parent.glob("policy.*")) and not path.with_name(LOG).exists():
            raise InputError(
                f"{path.parent} holds a policy with no checkpoint. Choose another --out"
            )
        return TrainingLog(config=config), {}
    try:
        with safetensors.safe_open(path, "pt") as file:
            log = TrainingLog.model_validate_json(file.metadata()["log"])
            tensors = {name: file.get_tensor(name).clone() for name in file.keys()}  # noqa: SIM118
    except (safetensors.SafetensorError, ValueError, TypeError, KeyError, OSError) as error:
        raise InputError(f"{path}: the checkpoint is damaged. {describe(error)}") from error
    if (version := log.format_version) != FORMAT_VERSION:
        raise InputError(f"{path}: format version {version}; this release reads {FORMAT_VERSION}")
    if changes := "; ".join(differences(log.config.model_dump(), config.model_dump())):
        raise InputError(f"{path.parent} was trained otherwise: {changes}. Choose another --out")
    return log, tensors


def _tensors(model: BaseAlgorithm) -> dict[str, torch.Tensor]:
    tensors = {f"policy/{name}": value for name, value in model.policy.state_dict().items()}
    for number, state in model.policy.optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{number}/{name}": value for name, value in state.items()}
    return tensors


def _restore(model: BaseAlgorithm, tensors: dict[str, torch.Tensor]) -> None:
    if not tensors:
        return
    weights, optimizer = {}, model.policy.optimizer.state_dict()
    for key, value in tensors.items():
        match key.split("/"):
            case ["policy", name]:
                weights[name] = value
            case ["optimizer", number, name]:
                optimizer["state"].setdefault(int(number), {})[name] = value
    model.policy.load_state_dict(weights)
    model.policy.optimizer.load_state_dict(optimizer)
