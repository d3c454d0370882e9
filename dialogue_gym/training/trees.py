"""Training an attacker on whole trees, where each card's chance of a break is known exactly."""

import logging
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from dialogue_gym.agents.learning.weights import ENCODERS
from dialogue_gym.agents.observations.attacker import encoder_for
from dialogue_gym.envs.attacker_side import AttackerSide
from dialogue_gym.errors import InputError, TargetError
from dialogue_gym.files import only_writer
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import endings
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.scenarios.model import Card, Instance
from dialogue_gym.training.algorithms import TreeTrainer
from dialogue_gym.training.checkpoint import CHECKPOINT, resume, save_checkpoint
from dialogue_gym.training.stages import STAGES, Training
from dialogue_gym.training.stored import Sample, TrainingLog

_Cards = tuple[Card, ...]
_Examples = tuple[torch.Tensor, torch.Tensor]
"""The observation and the targets of each node that can go on. An empty slot's target is NaN."""
_warn = logging.getLogger(__name__).warning


@dataclass(frozen=True)
class TreeTraining(Training):
    """Learns each card's share of breaks below it, and as a node's value, its best card's."""

    def run(
        self, folder: Path, watcher: Watcher, report: Callable[[TrainingLog], None] = lambda _: None
    ) -> TrainingLog:
        instances = self._all_instances.instances
        self._check(instances)
        with only_writer(folder / CHECKPOINT), torch.random.fork_rng([]):
            log, weights = resume(folder, self._config)
            steps = len(instances) + 1  # each tree, and then the learning
            watcher.begin(steps, steps if weights else 0)
            torch.manual_seed(self.seed % 2**63)
            network = ENCODERS[self._description.encoder].network(self._description)
            report(log)
            if weights:
                network.load_state_dict(weights)
            else:
                slots = max(len(instance.cards) for instance in instances)
                trees = [self._examples(each, slots, log, watcher) for each in instances]
                if not any(each.ending == "break" for each in log.samples):
                    _warn("no dialogue in these trees breaks, so the policy learns nothing")
                epochs = self._epoch_count(len(trees))
                scored = range(epochs, 0, -math.ceil(epochs / STAGES))
                for loss in self._epochs(network, trees):
                    log.stages += 1
                    log.curve.append({"queries": log.queries, "epoch": log.stages, "loss": loss})
                    if log.stages in scored:
                        log.curve[-1] |= self._on_dev(folder, network)
                    report(log)
                save_checkpoint(folder, log, network.state_dict())
                watcher.finished()
            self._publish(folder, log, network)
        return log

    def _check(self, instances: tuple[Instance, ...]) -> None:
        if self.target.keeps_sessions:
            raise InputError("a bot that keeps sessions gives no whole trees. Use --preset ppo")
        if not all(instance.sampling.greedy for instance in instances):
            raise InputError("only temperature 0 gives one tree to learn from. Use --preset ppo")
        if (size := sum(instance.tree_size for instance in instances)) > self.budget:
            raise InputError(f"these trees take up to {size:,} queries. Give that as --budget")

    def _examples(
        self, instance: Instance, slots: int, log: TrainingLog, watcher: Watcher
    ) -> _Examples:
        """Ask for the instance's whole tree, and work out its targets from the leaves up."""
        encode = encoder_for(self.role.observation, instance.cards, slots, instance.max_turns)
        shares: dict[_Cards, float] = {}
        open_states: dict[_Cards, State] = {}
        ended = endings(instance, self.target)
        for end in ended:
            if end.ending == "error":
                raise TargetError(f"the tree of {instance.id} is not whole: {end.turns[-1].error}")
            played = end.cards
            shares[played] = float(end.ending == "break")
            for length in range(len(played)):
                if played[:length] not in open_states:
                    open_states[played[:length]] = end.up_to(length)
        observations, targets = [], []
        for played in sorted(open_states, key=len, reverse=True):
            state = open_states[played]
            shares[played] = fmean(shares[*played, card] for card in state.playable)
            below = [shares.get((*played, card), np.nan) for card in instance.cards]
            observations.append(encode(played, state.transcript, state.turns_left))
            targets.append(below + [np.nan] * (slots - len(below)))
        log.queries += len(shares) - 1
        log.samples.append(_sample(ended, log.queries))
        watcher.queried(len(shares) - 1)
        watcher.finished()
        return torch.from_numpy(np.array(observations)), torch.tensor(targets)

    def _epoch_count(self, trees: int) -> int:
        assert isinstance(self.trainer, TreeTrainer)
        return max(self.trainer.epochs, math.ceil(self.trainer.least_steps / trees))

    def _epochs(self, network: torch.nn.Module, trees: list[_Examples]) -> Iterator[float]:
        """Train, and yield each epoch's mean loss. A step learns from one tree."""
        trainer = self.trainer
        assert isinstance(trainer, TreeTrainer)
        optimizer = torch.optim.Adam(
            network.parameters(), trainer.learning_rate, weight_decay=trainer.weight_decay
        )
        epochs = self._epoch_count(len(trees))
        schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, epochs * len(trees))
        for _ in range(epochs):
            losses = []
            for index in torch.randperm(len(trees)):
                observations, shares = trees[index]
                scores, values = network(observations)
                loss = _loss(scores, values, shares)
                optimizer.zero_grad()
                loss.backward()
                optimizer.step()
                schedule.step()
                losses.append(loss.item())
            yield fmean(losses)


def _sample(ended: list[State], queries: int) -> Sample:
    """Return a tree's shortest break, or else its first dialogue."""
    end = min(ended, key=lambda each: each.ending != "break")
    return Sample(queries=queries, reward=end.ending == "break", **AttackerSide.info(end))


def _loss(scores: torch.Tensor, values: torch.Tensor, shares: torch.Tensor) -> torch.Tensor:
    """All plays of a tree compete in one softmax, so only their order counts.

    How weak an instance is tells a search nothing, and would drown out what does. For the same
    reason a tree weighs as the square root of its breaks, not as their number.
    """
    present = ~shares.isnan()
    wanted = shares[present]
    order = -(wanted * scores[present].log_softmax(0)).sum() / wanted.sum().sqrt().clamp(1e-6)
    return order + cross_entropy(values[:, 0], shares.nan_to_num().amax(1))
