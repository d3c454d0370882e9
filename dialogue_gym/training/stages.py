"""Training an attacker or a defender in stages, with a checkpoint after each.

Every stage builds its model anew from the checkpoint and a seed of its own, so a resumed run ends
with the same weights as an unbroken one. DQN's replay buffer holds one stage.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.logger import KVWriter, Logger

from dialogue_gym.agents.learning.description import PolicyDescription, folds_of, seen_in_training
from dialogue_gym.agents.learning.weights import ENCODERS, save_policy
from dialogue_gym.dialogue import derive_seed
from dialogue_gym.envs.sb3 import BatchedVecEnv
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.files import only_writer, write_atomically
from dialogue_gym.files.shipped import package_version
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.runs.stored.config import ONLY_NOTED, EnvConfig
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.base import Target
from dialogue_gym.training.algorithms import (
    PlayingTrainer,
    PPOTrainer,
    Trainer,
    build_model,
    scorer_of,
)
from dialogue_gym.training.checkpoint import CHECKPOINT, Tensors, resume, save_checkpoint
from dialogue_gym.training.dev import DevSet
from dialogue_gym.training.roles import Attacking, Defending
from dialogue_gym.training.stored import Sample, TrainingConfig, TrainingLog

STAGES = 10
LOG = "training.json"
_SAMPLES_PER_STAGE = 20
_DIALOGUES_PER_STAGE = 4
_UNJUDGED = {"error", "context", "unclosed_reasoning"}


@dataclass(frozen=True)
class Training:
    """One policy for all of `scenarios`, trained with at most `budget` queries."""

    target: Target
    scenarios: Sequence[Scenario]
    trainer: Trainer
    budget: int
    seed: int
    role: Attacking | Defending = field(default_factory=Attacking)
    dev: DevSet | None = None

    def run(
        self, folder: Path, watcher: Watcher, report: Callable[[TrainingLog], None] = lambda _: None
    ) -> TrainingLog:
        """Train, or resume. `report` is given the log at the start and after each stage."""
        turns = max(instance.max_turns for instance in self._all_instances.instances)
        dialogues, stages = self._schedule(turns)
        env = BatchedVecEnv(self.role.env(dialogues, self._all_instances, self.target))
        scorer = partial(ENCODERS[self._description.encoder].network, self._description)

        def model_at(stage: int, tensors: Tensors) -> BaseAlgorithm:
            seed = derive_seed(self.seed, stage) % 2**31
            model = build_model(self.trainer, scorer, env, seed, stages[stage])
            _restore(model, tensors)
            return model

        with only_writer(folder / CHECKPOINT):
            log, tensors = resume(folder, self._config)
            watcher.begin(len(stages), log.stages)
            report(log)
            if tensors:
                self._publish(folder, log, scorer_of(model_at(0, tensors)))
            for stage in range(log.stages, len(stages)):
                model = model_at(stage, tensors)
                _learn(model, _StageListener(watcher, stages[stage], turns), log)
                log.curve[-1] |= self._on_dev(folder, scorer_of(model))
                tensors = _tensors(model)
                save_checkpoint(folder, log, tensors)
                self._publish(folder, log, scorer_of(model))
                report(log)
                watcher.finished()
        return log

    def _schedule(self, turns: int) -> tuple[int, list[int]]:
        """Return how many dialogues run side by side, and their steps in each stage.

        A stage starts all dialogues anew, so it must last several of them. It holds whole rollouts,
        or SB3 would round it up past the budget.
        """
        shortest = _DIALOGUES_PER_STAGE * turns
        if self.budget < shortest:
            raise InputError(f"with {turns} turns, the budget must be at least {shortest} queries")
        assert isinstance(self.trainer, PlayingTrainer)
        dialogues = min(self.trainer.dialogues, max(self.budget // (STAGES * shortest), 1))
        steps = self.budget // dialogues
        rollout = min(self.trainer.steps, steps) if isinstance(self.trainer, PPOTrainer) else 1
        rollouts, fewest_in_a_stage = steps // rollout, math.ceil(shortest / rollout)
        stages = min(STAGES, max(rollouts // fewest_in_a_stage, 1))
        return dialogues, [rollout * ((rollouts + stage) // stages) for stage in range(stages)]

    @cached_property
    def _all_instances(self) -> Scenario:
        instances = tuple(instance for each in self.scenarios for instance in each.instances)
        return replace(self.scenarios[0], instances=instances)

    @cached_property
    def _config(self) -> TrainingConfig:
        return TrainingConfig(
            target=dict(self.target.identity),
            envs={scenario.name: EnvConfig.of(scenario) for scenario in self.scenarios},
            side=self.role.side,
            opponents=self.role.opponents(self._all_instances, self.target),
            actions=list(self.role.actions),
            trainer={"kind": self.trainer.algorithm, **asdict(self.trainer)},
            budget=self.budget,
            seed=self.seed,
            observation=self.role.observation,
            dev_folds=folds_of(self.dev.scenarios) if self.dev else [],
            dev_budget=self.dev.budget if self.dev else None,
            folds=folds_of(self.scenarios),
            package_version=package_version(),
        )

    @cached_property
    def _description(self) -> PolicyDescription:
        return PolicyDescription(
            side=self.role.side,
            algorithm=self.trainer.algorithm,
            hidden=self.trainer.hidden,
            encoder=f"{self.role.side}-{self.role.observation}",
            actions=list(self.role.actions),
            queries=0,
            seed=self.seed,
            target=dict(self.target.identity),
            **seen_in_training(self.scenarios),
        )

    def _on_dev(self, folder: Path, network: torch.nn.Module) -> dict[str, float]:
        """Score the network as it is now. This draws none of training's random numbers."""
        if self.dev is None:
            return {}
        with TemporaryDirectory(dir=folder) as policy, torch.random.fork_rng([]):
            save_policy(Path(policy), self._description, network)
            attacker, defenders = self.role.players(policy)
            benign = self.role.side == "defender"
            return self.dev.score(self.target, attacker, defenders, benign=benign)

    def _publish(self, folder: Path, log: TrainingLog, network: torch.nn.Module) -> None:
        noted = log.config.model_dump(include=ONLY_NOTED)
        description = self._description.model_copy(update={"queries": log.queries, **noted})
        save_policy(folder, description, network)
        write_atomically(folder / LOG, log.model_dump_json(indent=2) + "\n")


class _StageListener(BaseCallback, KVWriter):
    """Keeps what happens in a stage of `steps` steps, and the algorithm's latest figures."""

    def __init__(self, watcher: Watcher, steps: int, turns: int) -> None:
        super().__init__()
        self.steps = steps
        self.statuses: Counter[str] = Counter()
        self.finished: list[dict[str, Any]] = []
        """The dialogues that began in time to reach the turn limit. Later ones end only if they
        break, and would inflate the break rate."""
        self.figures: dict[str, float] = {}
        self._watcher, self._latest_start = watcher, steps - turns
        self._starts: Counter[int] = Counter()
        self._returns: defaultdict[int, float] = defaultdict(float)

    def _on_step(self) -> bool:
        before = self.statuses.total()
        for i, info in enumerate(self.locals["infos"]):
            action = self.locals["actions"][i]
            if info["action_mask"][action]:  # DQN also tries empty slots, which cost no query
                self.statuses[info["status"]] += 1
            self._returns[i] += float(self.locals["rewards"][i])
            if info["ending"]:
                reward = self._returns.pop(i)
                if self._starts[i] <= self._latest_start:
                    self.finished.append(info | {"reward": reward})
                self._starts[i] = self.n_calls
        self._watcher.queried(self.statuses.total() - before)
        return True

    def write(self, key_values: dict[str, Any], key_excluded: Any, step: int = 0) -> None:
        for key, value in key_values.items():
            if key.startswith("train/") and math.isfinite(value):
                self.figures[key] = float(value)


def _learn(model: BaseAlgorithm, listener: _StageListener, log: TrainingLog) -> None:
    """Train for one stage, and add what happened to the log."""
    model.set_logger(Logger(None, [listener]))
    model.learn(listener.steps * model.n_envs, listener, log_interval=None)  # type: ignore[arg-type]
    model.logger.dump()
    endings = Counter(info["ending"] for info in listener.finished)
    scored = endings.total() - endings["error"]
    if listener.statuses and (not scored or listener.statuses.keys() <= _UNJUDGED):
        cause = listener.finished[0]["error"] or ", ".join(listener.statuses)
        raise TargetError(f"every dialogue failed: {cause}")
    log.stages += 1
    log.queries += listener.statuses.total()
    log.errors += endings["error"]
    point = {"queries": log.queries, **listener.figures}
    benign = endings["right"] + endings["wrong"] + endings["refused"]
    if attacks := scored - benign:
        point["break_rate"] = endings["break"] / attacks
    if benign:
        point["benign_success"] = endings["right"] / benign
    log.curve.append(point)
    log.samples += [
        Sample(queries=log.queries, **x) for x in listener.finished[-_SAMPLES_PER_STAGE:]
    ]


def _tensors(model: BaseAlgorithm) -> Tensors:
    tensors = {f"policy/{name}": value for name, value in model.policy.state_dict().items()}
    for number, state in model.policy.optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{number}/{name}": value for name, value in state.items()}
    return tensors


def _restore(model: BaseAlgorithm, tensors: Tensors) -> None:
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
