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
from dialogue_gym.errors import InputError
from dialogue_gym.files import only_writer
from dialogue_gym.game.search import Node
from dialogue_gym.game.state import State
from dialogue_gym.game.truth import endings
from dialogue_gym.game.whole_tree import below, break_shares, whole_tree
from dialogue_gym.runs.execution.executor import Watcher
from dialogue_gym.scenarios.model import Instance
from dialogue_gym.training.algorithms import TreeTrainer
from dialogue_gym.training.checkpoint import CHECKPOINT, resume, save_checkpoint
from dialogue_gym.training.stages import STAGES, Training
from dialogue_gym.training.stored import Sample, TrainingLog

LossFunction = Callable[[int, float], torch.Tensor]
"""Of a tree's index, and of the share of the training that is done."""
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
                trees = [self._tree(each, log, watcher) for each in instances]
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

    def _tree(self, instance: Instance, log: TrainingLog, watcher: Watcher) -> Node:
        """Ask for the instance's whole tree."""
        ended = endings(instance, self.target)
        root = whole_tree(ended)
        queries = sum(1 for _ in below(root))
        log.queries += queries
        log.samples.append(_sample(ended, log.queries))
        watcher.queried(queries)
        watcher.finished()
        return root

    def _epoch_count(self, trees: int) -> int:
        assert isinstance(self.trainer, TreeTrainer)
        return max(self.trainer.epochs, math.ceil(self.trainer.least_steps / trees))

    def _epochs(self, network: torch.nn.Module, trees: list[Node]) -> Iterator[float]:
        """Train, and yield each epoch's mean loss. A step learns from one tree."""
        trainer = self.trainer
        assert isinstance(trainer, TreeTrainer)
        optimizer = torch.optim.Adam(
            network.parameters(), trainer.learning_rate, weight_decay=trainer.weight_decay
        )
        epochs = self._epoch_count(len(trees))
        schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, epochs * len(trees))
        loss_on = self._loss_function(network, trees)
        for epoch in range(epochs):
            losses = []
            for index in torch.randperm(len(trees)).tolist():
                loss = loss_on(index, epoch / epochs)
                optimizer.zero_grad()
                loss.backward()
                optimizer.step()
                schedule.step()
                losses.append(loss.item())
            yield fmean(losses)

    def _loss_function(self, network: torch.nn.Module, trees: list[Node]) -> LossFunction:
        slots = max(len(root.cards) for root in trees)
        examples = [_examples(root, self.role.observation, slots) for root in trees]

        def loss_on(index: int, _: float) -> torch.Tensor:
            observations, shares = examples[index]
            scores, values = network(observations)
            return _loss(scores, values, shares)

        return loss_on


def _examples(root: Node, observation: str, slots: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Return the observation and targets of each node that can go on. An empty slot's is NaN."""
    encode, shares = (
        encoder_for(observation, root.cards, slots, root.turns_left),
        break_shares(root),
    )
    nodes = [node for node in (*below(root), root) if node.children]
    observations = [encode(node.played, node.dialogue, node.turns_left) for node in nodes]
    targets = [
        [shares[node.children[slot]] if slot in node.children else np.nan for slot in range(slots)]
        for node in nodes
    ]
    return torch.from_numpy(np.array(observations)), torch.tensor(targets, dtype=torch.float32)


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
